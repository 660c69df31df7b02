import { found, type Member, visibleTo } from "../access/index.ts";
import { decide, record } from "../events/index.ts";
import type { Db, FileStore, Queue, Tx } from "../platform/index.ts";

export const readQueue = "read";

export interface Shelf {
  db: Db;
  files: FileStore;
  queue: Queue;
  maxBytes: number;
}

export interface Upload {
  file: string;
  bytes: Uint8Array | AsyncIterable<Uint8Array>;
  /** The material of which this is the next version. */
  replaces?: string | undefined;
}

export interface Added {
  materialId: string;
  versionId: string;
  /** True when the project already had these very bytes, and nothing was added. */
  unchanged: boolean;
}

export async function findMaterial(tx: Tx, member: Member, id: string) {
  const { versions, ...material } = found(
    await tx.material.findFirst({
      where: { id, projectId: member.projectId, ...visibleTo(member) },
      include: { versions: { where: { current: true } } },
    }),
  );

  return { ...material, version: found(versions[0]) };
}

/** Retires the material's current version, and gives the number of its next. Old evidence keeps its version. */
export async function makeWayForVersion(tx: Tx, materialId: string): Promise<number> {
  await tx.material.update({ where: { id: materialId }, data: { withdrawn: false } });
  const { count } = await tx.materialVersion.updateMany({ where: { materialId }, data: { current: false } });
  return count + 1;
}

/** Keeps the file, and queues it to be read. The demo's files come this way too. */
export async function addMaterial(
  shelf: Shelf,
  member: Member,
  { file, bytes, replaces }: Upload,
): Promise<Added> {
  const { projectId, userId } = member;
  const { hash, size } = await shelf.files.put(bytes, { maxBytes: shelf.maxBytes });

  const added = await decide(shelf.db, projectId, async (tx) => {
    const replaced = replaces ? await findMaterial(tx, member, replaces) : undefined;

    // Two empty files have the same bytes and are still two mistakes, each listed by its name. A new
    // version may differ in its name alone, which can say whose it is.
    const same = await tx.materialVersion.findFirst({
      where: {
        hash,
        current: true,
        ...(replaced ? { file } : { OR: [{ file }, { status: { in: ["read", "partial"] } }] }),
        material: { id: replaced?.id, projectId, withdrawn: false, ...visibleTo(member) },
      },
    });
    if (same) return { materialId: same.materialId, versionId: same.id, unchanged: true };

    const { id: materialId, audience } = replaced ?? (await tx.material.create({ data: { projectId } }));
    const number = await makeWayForVersion(tx, materialId);
    const version = await tx.materialVersion.create({
      data: { materialId, number, file, size, hash, uploadedById: userId },
    });

    const type = replaced ? "material.replaced" : "material.added";
    await record(tx, member, { type, subjectId: materialId, file, audience });
    return { materialId, versionId: version.id, unchanged: false };
  });

  if (!added.unchanged) await shelf.queue.enqueue(readQueue, added.versionId);
  return added;
}
