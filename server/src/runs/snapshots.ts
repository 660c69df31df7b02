import { type Basis, basisOf, latestSubject, type Snapshot } from "@tieout/shared";
import { LRUCache } from "lru-cache";
import type { Db, FileStore, Tx } from "../platform/index.ts";

export interface OpenSnapshot {
  id: string;
  materials: Snapshot["materials"];
  basis: Basis;
}

/** A snapshot's content is a file, named by its hash, so an unchanged project takes no new one. */
export interface Snapshots {
  save(tx: Tx, projectId: string, snapshot: Snapshot): Promise<string>;
  /** Null unless it is one of this project's. */
  open(db: Db | Tx, projectId: string, id: string): Promise<OpenSnapshot | null>;
  /** The one behind the findings on the board. Null before the first check. */
  current(db: Db | Tx, projectId: string): Promise<OpenSnapshot | null>;
}

const cachedBytes = 64 * 1024 * 1024;

export function latestPublishedRun(db: Db | Tx, projectId: string) {
  return db.run.findFirst({
    where: { projectId, status: { in: ["completed", "partial"] } },
    orderBy: { number: "desc" },
  });
}

export function createSnapshots(files: FileStore): Snapshots {
  const contents = new LRUCache<string, Omit<OpenSnapshot, "id">>({
    maxSize: cachedBytes,
    ignoreFetchAbort: true,
    async fetchMethod(hash, _stale, { options }) {
      const json = await files.read(hash);
      options.size = Math.min(json.length, cachedBytes / 2);

      const snapshot = JSON.parse(json.toString()) as Snapshot;
      return { materials: snapshot.materials, basis: basisOf(snapshot) };
    },
  });

  async function open(db: Db | Tx, projectId: string, id: string): Promise<OpenSnapshot | null> {
    const row = await db.snapshot.findFirst({ where: { id, projectId } });
    return row && { id, ...(await contents.forceFetch(row.hash)) };
  }

  return {
    open,

    async save(tx, projectId, snapshot) {
      const { hash } = await files.put(Buffer.from(JSON.stringify(snapshot)));
      const { period } = latestSubject((await contents.forceFetch(hash)).basis);
      const { id } = await tx.snapshot.upsert({
        where: { projectId_hash: { projectId, hash } },
        create: { projectId, hash, period },
        update: {},
      });

      return id;
    },

    async current(db, projectId) {
      const run = await latestPublishedRun(db, projectId);
      return run?.snapshotId ? open(db, projectId, run.snapshotId) : null;
    },
  };
}
