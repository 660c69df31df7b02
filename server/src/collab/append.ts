import { setTimeout as sleep } from "node:timers/promises";
import type { DocumentRefusal } from "@tieout/shared";
import type { Logger } from "pino";
import { can, membersOf } from "../access/index.ts";
import type { Db, Tx } from "../platform/index.ts";
import { type DecodedUpdate, inspect, maxUpdateBytes } from "./inspect.ts";
import { compact, type LogEntry, lockFreeDocuments, writeEntries } from "./update-log.ts";

/** Commits begin at least this far apart, so that busy typists share them. A lone update waits for nothing. */
const commitIntervalMs = 20;

export const updatesPerCompaction = 500;

export interface ClientUpdate {
  documentId: string;
  authorId: string;
  update: Uint8Array;
}

export type Appended =
  | { committed: true; decoded: DecodedUpdate; audience: string[] }
  | { committed: false; reason: DocumentRefusal };

/** An update that was written comes with its document's audience at that moment. */
type Verdict = { audience: string[] } | "busy" | "closed" | "forbidden";

interface Waiting extends ClientUpdate {
  settle: (verdict: Exclude<Verdict, "busy">) => void;
  fail: (error: unknown) => void;
}

/** Judges each update under its document's lock, so that a closing or a removal falls wholly before or after it. */
async function writeBatch(tx: Tx, batch: ClientUpdate[]) {
  const rows = await lockFreeDocuments(tx, [...new Set(batch.map((entry) => entry.documentId))]);
  const members = await membersOf(
    tx,
    batch.flatMap(({ documentId, authorId }) => {
      const row = rows.get(documentId);
      return row ? [{ projectId: row.projectId, userId: authorId }] : [];
    }),
  );
  const memberOf = new Map(members.map((member) => [`${member.projectId} ${member.userId}`, member]));

  const entries: LogEntry[] = [];
  const verdicts = batch.map(({ documentId, authorId, update }): Verdict => {
    const row = rows.get(documentId);
    if (row === null) return "busy";
    if (!row || !can(memberOf.get(`${row.projectId} ${authorId}`), "document.write", row)) return "forbidden";
    if (row.closed) return "closed";

    row.lastUpdate += 1;
    entries.push({ documentId, number: row.lastUpdate, update, authorId });
    return { audience: row.audience };
  });
  await writeEntries(tx, entries);

  const longLogs = [...rows.values()].flatMap((row) =>
    row && row.lastUpdate - row.compactedTo >= updatesPerCompaction ? [row.id] : [],
  );

  return { verdicts, longLogs };
}

/** Commits clients' updates to the log, in groups across all documents. */
export class Appender {
  readonly #db: Db;
  readonly #log: Logger;
  readonly #compactions = new Map<string, Promise<void>>();
  #waiting: Waiting[] = [];
  #committing: Promise<void> | null = null;

  constructor(db: Db, log: Logger) {
    this.#db = db;
    this.#log = log;
  }

  /** Resolves once the update is committed or refused. It rejects if the commit failed, or may have. */
  async append(entry: ClientUpdate): Promise<Appended> {
    if (entry.update.length > maxUpdateBytes) return { committed: false, reason: "too_large" };

    const decoded = inspect(entry.update);
    if (!decoded) return { committed: false, reason: "malformed" };

    const verdict = await new Promise<Exclude<Verdict, "busy">>((settle, fail) => {
      this.#waiting.push({ ...entry, settle, fail });
      this.#committing ??= this.#commitAll();
    });

    return typeof verdict === "string"
      ? { committed: false, reason: verdict }
      : { committed: true, decoded, ...verdict };
  }

  /** Resolves when nothing is left to write. */
  async idle(): Promise<void> {
    await this.#committing;
    await Promise.all(this.#compactions.values());
  }

  async #commitAll(): Promise<void> {
    while (this.#waiting.length > 0) {
      await Promise.all([this.#commit(this.#waiting.splice(0)), sleep(commitIntervalMs)]);
    }

    this.#committing = null;
  }

  async #commit(batch: Waiting[]): Promise<void> {
    try {
      const { verdicts, longLogs } = await this.#db.$transaction((tx) => writeBatch(tx, batch));

      this.#waiting = [...batch.filter((_, index) => verdicts[index] === "busy"), ...this.#waiting];
      verdicts.forEach((verdict, index) => {
        if (verdict !== "busy") batch[index]?.settle(verdict);
      });

      for (const id of longLogs) this.#compact(id);
    } catch (error) {
      for (const entry of batch) entry.fail(error);
    }
  }

  #compact(documentId: string): void {
    if (this.#compactions.has(documentId)) return;

    const compaction = compact(this.#db, documentId)
      .catch((err: unknown) => this.#log.error({ err, documentId }, "A document could not be compacted"))
      .finally(() => this.#compactions.delete(documentId));

    this.#compactions.set(documentId, compaction);
  }
}
