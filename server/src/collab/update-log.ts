import * as Y from "yjs";
import type { Db, Document, Tx } from "../platform/index.ts";
import { inspect } from "./inspect.ts";

export interface LogEntry {
  documentId: string;
  /** Counts from 1 in each document, with no gaps. */
  number: number;
  update: Uint8Array;
  authorId: string | null;
}

export interface NewDocument {
  id: string;
  projectId: string;
  audience: string[];
  state?: Uint8Array;
  authorId?: string | null;
}

export type DocumentRow = Omit<Document, "compacted">;

export async function createDocument(tx: Tx, { state, authorId = null, ...row }: NewDocument): Promise<void> {
  await tx.document.create({ data: row, select: { id: true } });

  if (state) await writeEntries(tx, [{ documentId: row.id, number: 1, update: state, authorId }]);
}

/** The only way into the log. The caller holds the lock on each document's row. */
export async function writeEntries(tx: Tx, entries: LogEntry[]): Promise<void> {
  if (entries.length === 0) return;

  await tx.$executeRaw`
    WITH written AS (
      INSERT INTO "DocumentUpdate" ("documentId", number, update, "authorId")
      SELECT document, number, decode(encoded, 'base64'), nullif(author, '')
      FROM unnest(
        ${entries.map((entry) => entry.documentId)}::text[],
        ${entries.map((entry) => entry.number)}::int[],
        ${entries.map((entry) => Buffer.from(entry.update).toString("base64"))}::text[],
        ${entries.map((entry) => entry.authorId ?? "")}::text[]
      ) AS entry (document, number, encoded, author)
      RETURNING "documentId", number
    )
    UPDATE "Document" SET "lastUpdate" = latest.number
    FROM (SELECT "documentId", max(number) AS number FROM written GROUP BY "documentId") AS latest
    WHERE id = latest."documentId"`;
}

/** Waits for the document's row, and holds it until the transaction ends. */
export async function lockDocument(tx: Tx, id: string): Promise<DocumentRow> {
  const [row] = await tx.$queryRaw<DocumentRow[]>`
    SELECT id, "projectId", audience, closed, "lastUpdate", "compactedTo"
    FROM "Document" WHERE id = ${id} FOR NO KEY UPDATE`;
  if (!row) throw new Error(`There is no document ${id}`);

  return row;
}

/**
 * Locks the rows that nobody else holds, and gives null for the others. Since it never waits, it cannot deadlock
 * with a command that takes several documents in another order, and one long command stalls no other document.
 */
export async function lockFreeDocuments(tx: Tx, ids: string[]): Promise<Map<string, DocumentRow | null>> {
  const rows = await tx.$queryRaw<({ wanted: string } & (DocumentRow | { id: null }))[]>`
    WITH locked AS (
      SELECT id, "projectId", audience, closed, "lastUpdate", "compactedTo"
      FROM "Document" WHERE id = ANY(${ids}::text[]) ORDER BY id FOR NO KEY UPDATE SKIP LOCKED
    )
    SELECT document.id AS wanted, locked.*
    FROM "Document" AS document LEFT JOIN locked USING (id)
    WHERE document.id = ANY(${ids}::text[])`;

  return new Map(rows.map((row) => [row.wanted, row.id === null ? null : row]));
}

/**
 * An entry that forges another client's ids can make Yjs throw, on itself or on a later one. The live document then
 * kept what it had integrated and acknowledged nothing, so a replay does the same and the document still loads.
 */
export function replayEntry(doc: Y.Doc, update: Uint8Array): void {
  try {
    Y.applyUpdate(doc, update);
  } catch (error) {
    if (!inspect(update)) throw error;
  }
}

interface Replayed {
  doc: Y.Doc;
  /** The number of the last update that it holds. */
  number: number;
}

async function replay(db: Db | Tx, ids: string[]): Promise<Map<string, Replayed>> {
  const rows = await db.$queryRaw<{ id: string; number: number; update: Uint8Array | null }[]>`
    SELECT id, "compactedTo" AS number, compacted AS update FROM "Document" WHERE id = ANY(${ids}::text[])
    UNION ALL
    SELECT id, number, update
    FROM "Document" JOIN "DocumentUpdate" ON "documentId" = id AND number > "compactedTo"
    WHERE id = ANY(${ids}::text[])
    ORDER BY number`;

  const documents = new Map<string, Replayed>();
  for (const { id, number, update } of rows) {
    const doc = documents.get(id)?.doc ?? new Y.Doc();
    if (update) replayEntry(doc, update);
    documents.set(id, { doc, number });
  }

  return documents;
}

/** Private copies, built from the log. An id that names no document is left out. */
export async function loadDocuments(db: Db | Tx, ids: string[]): Promise<Map<string, Y.Doc>> {
  return new Map([...(await replay(db, ids))].map(([id, { doc }]) => [id, doc]));
}

export async function loadDocument(db: Db | Tx, id: string): Promise<Y.Doc> {
  const doc = (await loadDocuments(db, [id])).get(id);
  if (!doc) throw new Error(`There is no document ${id}`);

  return doc;
}

/**
 * Saves later loads from replaying the log so far. The entries stay, since they say who wrote what, and as they
 * never change, only the last step needs the row.
 */
export async function compact(db: Db, id: string): Promise<void> {
  const replayed = (await replay(db, [id])).get(id);
  if (!replayed) return;

  await db.document.updateMany({
    where: { id, compactedTo: { lt: replayed.number } },
    data: { compacted: new Uint8Array(Y.encodeStateAsUpdate(replayed.doc)), compactedTo: replayed.number },
  });
}
