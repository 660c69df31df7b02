import { type View, viewOf } from "@tieout/shared";
import { demand, heldIn, type Member } from "../access/index.ts";
import { decide, record } from "../events/index.ts";
import type { Db, FileStore, Material, Queue, StoredFile, Tx } from "../platform/index.ts";
import { findMaterial, makeWayForVersion } from "./versions.ts";

export const readQueue = "read";

export interface Shelf {
  db: Db;
  files: FileStore;
  queue: Queue;
  maxBytes: number;
  /** Begins reading at once, where this process reads. The queued job then finds it done, or carries on after a crash. */
  beginReading?(versionId: string): void;
}

export interface Upload {
  /** With the folders that it was in, divided by slashes. Their names can say whose it is. */
  file: string;
  bytes: Uint8Array | AsyncIterable<Uint8Array>;
  /** The material of which this is the next version. */
  replaces?: string | undefined;
  /** Whom it is for. By default, whom the material that it replaces is for, or else all members. */
  view?: View | undefined;
  /** Done in the same transaction, so that the file is added with it or not at all. */
  alongWith?: ((tx: Tx, added: Added) => Promise<void>) | undefined;
}

export interface Added {
  materialId: string;
  versionId: string;
  /** True when the project already had these very bytes, and nothing was added. */
  unchanged: boolean;
}

interface Placing {
  /** Whom it is for. The same bytes count as a repeat only in that view. */
  view: View;
  replaced?: Material | undefined;
  archive?: Material;
}

/** Makes a stored file a material, or the next version of one. It is left waiting to be read. */
export async function shelve(
  tx: Tx,
  agent: Pick<Member, "projectId" | "userId">,
  { file, hash, size }: StoredFile & { file: string },
  { view, replaced, archive }: Placing,
): Promise<Added> {
  const { projectId, userId } = agent;

  // Two empty files have the same bytes and are still two mistakes, each listed by its name. A new
  // version may differ in its name alone, which can say whose it is.
  const same = await tx.materialVersion.findFirst({
    where: {
      hash,
      current: true,
      ...(replaced ? { file } : { OR: [{ file }, { status: { not: "unreadable" }, size: { gt: 0 } }] }),
      material: { id: replaced?.id, projectId, withdrawn: false, ...heldIn(view) },
    },
    include: { material: true },
  });

  // A file that two archives hold must outlast the withdrawal of either.
  if (same && archive && same.material.archiveId !== archive.id && viewOf(same.material) === view) {
    const holders = [same.material.archiveId ?? [], archive.id].flat();
    await tx.material.update({
      where: { id: same.materialId },
      data: { archiveId: null, alsoIn: { push: holders } },
    });
  }
  if (same) return { materialId: same.materialId, versionId: same.id, unchanged: true };

  const { id: materialId, audience } =
    replaced ??
    (await tx.material.create({
      data: { projectId, archiveId: archive?.id, audience: [view], withdrawn: archive?.withdrawn },
    }));
  const number = await makeWayForVersion(tx, materialId);
  const version = await tx.materialVersion.create({
    data: { materialId, number, file, size, hash, uploadedById: userId },
  });

  const type = replaced ? "material.replaced" : "material.added";
  await record(tx, agent, { type, subjectId: materialId, file, audience });
  return { materialId, versionId: version.id, unchanged: false };
}

/** Keeps the file, and queues it to be read. The demo's files come this way too. */
export async function addMaterial(
  shelf: Shelf,
  member: Member,
  { file, bytes, replaces, view: asked, alongWith }: Upload,
): Promise<Added> {
  if (asked === "reviewers") demand(member, "audience.set");
  const stored = await shelf.files.put(bytes, { maxBytes: shelf.maxBytes });

  const added = await decide(shelf.db, member.projectId, async (tx) => {
    const earlier = replaces ? await findMaterial(tx, member, replaces) : undefined;
    const view = asked ?? (earlier ? viewOf(earlier) : "members");

    // A file for other readers stands beside the earlier one, which its own readers keep.
    const replaced = earlier && viewOf(earlier) === view ? earlier : undefined;
    const shelved = await shelve(tx, member, { file, ...stored }, { view, replaced });

    await alongWith?.(tx, shelved);
    return shelved;
  });

  if (added.unchanged) return added;

  shelf.beginReading?.(added.versionId);
  await shelf.queue.enqueue(readQueue, added.versionId);
  return added;
}
