import { Refusal } from "@tieout/shared";
import type { Member } from "../access/index.ts";
import { readEvents, record } from "../events/index.ts";
import type { Material, Tx } from "../platform/index.ts";
import { findMaterial, makeWayForVersion } from "./versions.ts";

/** Whatever pointed at one material now points at the other. */
async function handOver(
  tx: Tx,
  { id: from, projectId, archiveId, alsoIn }: Material,
  to: string,
): Promise<void> {
  const links = await tx.supplement.findMany({ where: { materialId: from } });
  await tx.supplement.createMany({
    data: links.map(({ findingId }) => ({ findingId, materialId: to })),
    skipDuplicates: true,
  });
  await tx.preference.updateMany({ where: { materialId: from }, data: { materialId: to } });

  await tx.material.updateMany({ where: { archiveId: from }, data: { archiveId: to } });
  await tx.material.updateMany({
    where: { projectId, alsoIn: { has: from } },
    data: { alsoIn: { push: to } },
  });
  await tx.material.update({
    where: { id: to },
    data: { alsoIn: { push: [archiveId ?? [], alsoIn].flat() } },
  });

  await tx.event.updateMany({ where: { subjectId: from }, data: { subjectId: to } });
  await tx.$executeRaw`
    UPDATE "Event" SET detail = jsonb_set(detail, '{materialId}', to_jsonb(${to}::text))
    WHERE "projectId" = ${projectId} AND detail ->> 'materialId' = ${from}`;
}

/** Makes a newly uploaded material the next version of an earlier one, and gives that version. */
export async function replaceMaterial(
  tx: Tx,
  member: Member,
  newerId: string,
  earlierId: string,
): Promise<string> {
  const newer = await findMaterial(tx, member, newerId);
  const earlier = await findMaterial(tx, member, earlierId);

  if (
    newer.id === earlier.id ||
    newer.version.number > 1 ||
    newer.audience.join() !== earlier.audience.join()
  ) {
    throw new Refusal("conflict", "material.not_replaceable", {
      zh: `「${newer.version.file}」不能作为该材料的新版本。请改为撤回旧材料。`,
      en: `"${newer.version.file}" cannot become a version of that material. Withdraw the earlier one instead.`,
    });
  }

  const number = await makeWayForVersion(tx, earlier.id);
  const version = await tx.materialVersion.update({
    where: { id: newer.version.id },
    data: { materialId: earlier.id, number },
  });

  await handOver(tx, newer, earlier.id);
  await tx.material.delete({ where: { id: newer.id } });

  const { audience } = earlier;
  await record(tx, member, {
    type: "material.replaced",
    subjectId: earlier.id,
    file: newer.version.file,
    audience,
  });
  return version.id;
}

const changes = {
  "material.kept": { distinct: true },
  "material.withdrawn": { withdrawn: true },
  "material.restored": { withdrawn: false },
};

/** An archive's files, less those that were last withdrawn one by one. */
async function filesIn(tx: Tx, projectId: string, archiveId: string): Promise<string[]> {
  const ids = (await tx.material.findMany({ where: { archiveId, hidden: false } })).map(({ id }) => id);
  const events = await readEvents(tx, {
    projectId,
    subjectId: { in: ids },
    type: { in: ["material.withdrawn", "material.restored", "material.replaced"] },
  });
  const latest = new Map(events.map(({ subjectId, type }) => [subjectId, type]));

  return ids.filter((id) => latest.get(id) !== "material.withdrawn");
}

/** A withdrawn material counts in no later check, and stays as the evidence of earlier ones. An archive takes its files with it. */
export async function markMaterial(
  tx: Tx,
  member: Member,
  id: string,
  type: keyof typeof changes,
): Promise<void> {
  const { version, audience } = await findMaterial(tx, member, id);
  const unpacked = type === "material.kept" ? [] : await filesIn(tx, member.projectId, id);

  await tx.material.updateMany({ where: { id: { in: [id, ...unpacked] } }, data: changes[type] });
  await record(tx, member, { type, subjectId: id, file: version.file, audience });
}
