import { groupBy, Refusal, type View, viewOf } from "@tieout/shared";
import type { Member } from "../access/index.ts";
import { record } from "../events/index.ts";
import type { Db, Material, Tx } from "../platform/index.ts";
import { findMaterial, partsOf } from "./versions.ts";

/** The ids of every version, old ones too, that some members may not see. */
export async function restrictedVersions(db: Db | Tx, projectId: string): Promise<string[]> {
  const versions = await db.materialVersion.findMany({
    where: { material: { projectId, NOT: { audience: { has: "members" } } } },
    select: { id: true },
  });

  return versions.map(({ id }) => id);
}

/**
 * An archive holds its files' bytes, and joined photos their pages', so each of these families has one audience. To keep
 * a file back, every other archive that holds it must go too.
 */
async function familyOf(tx: Tx, { id, projectId }: Material, view: View): Promise<string[]> {
  const all = await tx.material.findMany({
    where: { projectId },
    include: { versions: { select: { parts: true } } },
  });
  const byId = new Map(all.map((material) => [material.id, material]));
  const byArchive = groupBy(all, ({ archiveId }) => archiveId);
  const pages = all.flatMap((whole) =>
    whole.versions.flatMap(partsOf).map(({ materialId }) => ({ materialId, whole })),
  );
  const byPhoto = groupBy(pages, ({ materialId }) => materialId);
  const family = new Set([id]);

  for (const relative of family) {
    const { archiveId = null, alsoIn = [], versions = [] } = byId.get(relative) ?? {};
    const kin = [
      archiveId ?? [],
      view === "reviewers" ? alsoIn : [],
      (byArchive.get(relative) ?? []).map((file) => file.id),
      versions.flatMap(partsOf).map(({ materialId }) => materialId),
      (byPhoto.get(relative) ?? []).map(({ whole }) => whole.id),
    ];
    for (const each of kin.flat()) family.add(each);
  }

  return [...family];
}

/** Whoever may download an archive has every file in it. */
async function demandNothingHeldBack(tx: Tx, { projectId }: Member, ids: string[]): Promise<void> {
  const held = await tx.materialVersion.findFirst({
    where: {
      material: {
        projectId,
        id: { notIn: ids },
        alsoIn: { hasSome: ids },
        NOT: { audience: { has: "members" } },
      },
    },
  });
  if (!held) return;

  throw new Refusal("conflict", "material.held_back", {
    zh: `压缩包中还有仅主审员可见的「${held.file}」。请先公开该文件，或把要公开的文件单独上传。`,
    en: `Its archive also holds "${held.file}", which is for reviewers only. Share that first, or add this file by itself.`,
  });
}

/** Says whom a material is for. Its history is narrowed with it, and stays so if it is shared again. */
export async function shareMaterial(tx: Tx, member: Member, id: string, view: View): Promise<void> {
  const material = await findMaterial(tx, member, id);
  if (viewOf(material) === view) return;

  const ids = await familyOf(tx, material, view);
  if (view === "members") await demandNothingHeldBack(tx, member, ids);

  const data = { audience: [view] };
  await tx.material.updateMany({ where: { id: { in: ids } }, data });
  if (view === "reviewers") {
    const supplied = ids.map((materialId) => ({
      type: "finding.supplied",
      detail: { path: ["materialId"], equals: materialId },
    }));
    await tx.event.updateMany({
      where: { projectId: member.projectId, OR: [{ subjectId: { in: ids } }, ...supplied] },
      data,
    });
  }

  // Every member's page must drop or gain it, so this event names no file.
  await record(tx, member, { type: "material.shared", subjectId: id, view });
}
