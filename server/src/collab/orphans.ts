import * as Y from "yjs";
import type { Db } from "../platform/index.ts";
import type { DecodedUpdate } from "./inspect.ts";
import { replayEntry } from "./update-log.ts";

/** Text that vanished with its block, because whoever deleted the block had not seen it. */
export interface OrphanedText {
  documentId: string;
  authorId: string;
  /** It may have several lines. */
  text: string;
}

/** The clocks of characters, by the Yjs client that typed them. */
export type Characters = Map<number, Set<number>>;

function isText(struct: unknown): struct is Y.Item & { content: Y.ContentString } {
  return struct instanceof Y.Item && struct.content instanceof Y.ContentString;
}

/**
 * Applies an update, and gives the characters that died of it without being deleted by it: its own, if their block
 * was already gone, and other people's, if it deletes their block. An update names all that its sender saw go.
 */
export function applyAndFindOrphans(
  doc: Y.Doc,
  update: Uint8Array,
  { structs, ds }: DecodedUpdate,
  origin: unknown,
): Characters {
  const orphans: Characters = new Map();

  function examine(client: number, from: number, to: number) {
    for (let clock = from; clock < Math.min(to, Y.getState(doc.store, client)); clock++) {
      const id = Y.createID(client, clock);
      if (!Y.getItem(doc.store, id).deleted || Y.isDeleted(ds, id)) continue;

      orphans.set(client, (orphans.get(client) ?? new Set<number>()).add(clock));
    }
  }

  const arriving = structs.filter(isText).map(({ id, length }) => ({
    client: id.client,
    from: Math.max(id.clock, Y.getState(doc.store, id.client)),
    to: id.clock + length,
  }));

  // Deleted text is still readable inside the transaction.
  doc.transact((transaction) => {
    Y.applyUpdate(doc, update);

    for (const { client, from, to } of arriving) examine(client, from, to);
    Y.iterateDeletedStructs(transaction, transaction.deleteSet, (struct) => {
      if (isText(struct)) examine(struct.id.client, struct.id.clock, struct.id.clock + struct.length);
    });
  }, origin);

  return orphans;
}

/** One client's orphaned characters in the order that they stood, with a line for each place. */
function spell(history: Y.Doc, client: number, clocks: Set<number>): string {
  const runs = new Set(
    [...clocks].map((clock) => Y.getItem(history.store, Y.createID(client, clock)).parent),
  );
  let text = "";

  for (const run of runs) {
    for (let item = run instanceof Y.AbstractType ? run._start : null; item; item = item.right) {
      if (!isText(item)) continue;

      const { id, content } = item;
      const units = content.str.split("");
      text += id.client === client ? units.filter((_, index) => clocks.has(id.clock + index)).join("") : "\n";
    }
    text += "\n";
  }

  return text.replace(/\n+/g, "\n").trim();
}

/** Replays the whole log with nothing discarded, which alone says what the characters were and who typed them. */
export async function readOrphans(db: Db, documentId: string, orphans: Characters): Promise<OrphanedText[]> {
  const entries = await db.documentUpdate.findMany({ where: { documentId }, orderBy: { number: "asc" } });
  const history = new Y.Doc({ gc: false });
  const authors = new Map<number, string | null>();

  for (const { update, authorId } of entries) {
    replayEntry(history, update);

    for (const client of orphans.keys()) {
      if (!authors.has(client) && Y.getState(history.store, client) > 0) authors.set(client, authorId);
    }
  }

  return [...orphans].flatMap(([client, clocks]) => {
    const authorId = authors.get(client);
    const text = spell(history, client, clocks);

    return authorId && text ? [{ documentId, authorId, text }] : [];
  });
}
