import { type View, viewOf } from "@tieout/shared";
import type { Member } from "../access/index.ts";
import { record } from "../events/index.ts";
import type { Db, Tx } from "../platform/index.ts";
import { findMaterial, partsOf } from "./versions.ts";

/** The ids of every version, old ones too, that some members may not see. */
export async function restrictedVersions(db: Db | Tx, projectId: string): Promise<string[]> {
  const versions = await db.materialVersion.findMany({
    where: { material: { projectId, NOT: { audience: { has: "members" } } } },
    select: { id: true },
  });

  return versions.map(({ id }) => id);
}

/** An archive holds its files' bytes, and joined photos their pages', so each of these families has one audience. */
async function familyOf(
  tx: Tx,
  { id, projectId, archiveId }: { id: string; projectId: string; archiveId: string | null },
) {
  const root = archiveId ?? id;
  const unpacked = await tx.material.findMany({
    where: { projectId, OR: [{ id: root }, { archiveId: root }] },
    include: { versions: { select: { parts: true } } },
  });
  const photos = unpacked.flatMap(({ versions }) => versions.flatMap(partsOf));

  return [...unpacked.map((material) => material.id), ...photos.map(({ materialId }) => materialId)];
}

/** Says whom a material is for. Its history is narrowed with it, and stays so if it is shared again. */
export async function shareMaterial(tx: Tx, member: Member, id: string, view: View): Promise<void> {
  const material = await findMaterial(tx, member, id);
  if (viewOf(material) === view) return;

  const ids = await familyOf(tx, material);
  const data = { audience: [view] };
  await tx.material.updateMany({ where: { id: { in: ids } }, data });
  if (view === "reviewers") await tx.event.updateMany({ where: { subjectId: { in: ids } }, data });

  // Every member's page must drop or gain it, so this event names no file.
  await record(tx, member, { type: "material.shared", subjectId: id, view });
}
