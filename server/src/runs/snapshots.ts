import { type Basis, basisOf, latestSubject, type Snapshot, type View } from "@tieout/shared";
import { LRUCache } from "lru-cache";
import { restrictedVersions } from "../materials/index.ts";
import type { Db, FileStore, Tx } from "../platform/index.ts";

export interface OpenSnapshot {
  id: string;
  content: Snapshot;
  basis: Basis;
}

/** A snapshot's content is a file, named by its hash, so an unchanged project takes no new one. */
export interface Snapshots {
  /** Writes the file, and gives the write that makes it one of a project's snapshots. */
  store(snapshot: Snapshot): Promise<(tx: Tx, projectId: string, view: View) => Promise<string>>;
  /**
   * Null unless it is one of this project's, and in the view. The members' view of it leaves out any material that has
   * since been kept for reviewers.
   */
  open(db: Db | Tx, projectId: string, id: string, view?: View): Promise<OpenSnapshot | null>;
  /** The members' one behind the findings on the board. Null before the first check. */
  current(db: Db | Tx, projectId: string): Promise<OpenSnapshot | null>;
}

const cachedBytes = 64 * 1024 * 1024;

export function latestPublishedRun(db: Db | Tx, projectId: string) {
  return db.run.findFirst({ where: { projectId, published: true }, orderBy: { number: "desc" } });
}

function without(snapshot: Snapshot, versionIds: string[]): Snapshot {
  const isKept = ({ versionId }: { versionId: string }) => !versionIds.includes(versionId);

  return {
    ...snapshot,
    materials: snapshot.materials.filter(isKept),
    emptyRegisters: snapshot.emptyRegisters?.filter(({ evidence }) => isKept(evidence)),
    facts: snapshot.facts.filter(({ evidence }) => isKept(evidence)),
    rows: snapshot.rows.filter(({ fields }) =>
      Object.values(fields).every(({ evidence }) => isKept(evidence)),
    ),
  };
}

export function createSnapshots(files: FileStore): Snapshots {
  const sizeOf = (json: Buffer) => Math.min(json.length, cachedBytes / 2);

  // A key is a file's hash, then any versions to leave out.
  const contents = new LRUCache<string, Omit<OpenSnapshot, "id">>({
    maxSize: cachedBytes,
    ignoreFetchAbort: true,
    async fetchMethod(key, _stale, { options }) {
      const [hash = "", ...hidden] = key.split(" ");
      const json = await files.read(hash);
      options.size = sizeOf(json);

      const whole = JSON.parse(json.toString()) as Snapshot;
      const content = hidden.length > 0 ? without(whole, hidden) : whole;
      return { content, basis: basisOf(content) };
    },
  });

  async function open(db: Db | Tx, projectId: string, id: string, view: View = "members") {
    const row = await db.snapshot.findFirst({ where: { id, projectId, view: { in: ["members", view] } } });
    if (!row) return null;

    const whole = await contents.forceFetch(row.hash);
    const restricted = new Set(view === "members" ? await restrictedVersions(db, projectId) : []);
    const hidden = whole.content.materials
      .map(({ versionId }) => versionId)
      .concat(whole.content.formerVersions ?? [])
      .filter((each) => restricted.has(each));

    return { id, ...(await contents.forceFetch([row.hash, ...hidden].join(" "))) };
  }

  return {
    open,

    async store(content) {
      const json = Buffer.from(JSON.stringify(content));
      const { hash } = await files.put(json);
      const { basis } = contents.get(hash) ?? { basis: basisOf(content) };
      contents.set(hash, { content, basis }, { size: sizeOf(json) });

      return async (tx, projectId, view) => {
        const { id } = await tx.snapshot.upsert({
          where: { projectId_hash: { projectId, hash } },
          create: { projectId, hash, view, period: latestSubject(basis).period },
          update: view === "members" ? { view } : {},
        });
        return id;
      };
    },

    async current(db, projectId) {
      const run = await latestPublishedRun(db, projectId);
      return run?.snapshotId ? open(db, projectId, run.snapshotId) : null;
    },
  };
}
