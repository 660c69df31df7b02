import { fromBase64, toBase64 } from "lib0/buffer";
import { IndexeddbPersistence } from "y-indexeddb";
import * as Y from "yjs";
import { addMark, deleteCopy, keystrokesIn, marksOn, removeMarks } from "./local-copies.ts";

/** localStorage is small, so a large paste is left to IndexedDB alone. */
const maxMarkedBytes = 64 * 1024;

/** A document's local copy, kept up to date for as long as the document lives. */
export class StoredCopy {
  readonly #name: string;
  readonly #database: IndexeddbPersistence;
  /** The marks of earlier visits, whose edits are saved along with this one's. */
  readonly #inherited: string[];
  readonly #unstored = new Set<Uint8Array>();
  #mark: string | null = null;

  private constructor(name: string, doc: Y.Doc) {
    this.#name = name;
    this.#inherited = marksOn(name);
    this.#database = new IndexeddbPersistence(name, doc);
  }

  /** Loads into the document whatever this browser has kept of it. */
  static async open(name: string, doc: Y.Doc): Promise<StoredCopy> {
    const copy = new StoredCopy(name, doc);
    const keystrokes = copy.#inherited.map(keystrokesIn).filter(Boolean);

    // Where IndexedDB cannot be opened, the marks alone keep what is typed.
    await copy.#database._db.then(
      () => copy.#database.whenSynced,
      () => {},
    );
    for (const encoded of keystrokes) Y.applyUpdate(doc, fromBase64(encoded));

    return copy;
  }

  get unsaved(): boolean {
    return this.#inherited.length > 0 || this.#mark !== null;
  }

  noteEdit(update: Uint8Array): void {
    this.#unstored.add(update);
    const latest = Y.mergeUpdates([...this.#unstored]);

    // Another tab removes the marks that it found on loading, so each edit needs one that it cannot have seen.
    const previous = this.#mark;
    this.#mark = addMark(this.#name, latest.length > maxMarkedBytes ? "" : toBase64(latest));
    if (previous) removeMarks([previous]);

    // Transactions on a store finish in order, so when this one does, the update is in it.
    const barrier = this.#database.db?.transaction("updates").objectStore("updates").getKey(0);
    barrier?.addEventListener("success", () => this.#unstored.delete(update));
  }

  noteSaved(): void {
    removeMarks([...this.#inherited.splice(0), ...(this.#mark ? [this.#mark] : [])]);
    this.#mark = null;
  }

  async close(): Promise<void> {
    if (this.#database.db) await this.#database.destroy();
  }
}

/** Sends all that any tab has kept of a closed document, and forgets it only once `send` has succeeded. */
export async function handOver<Result>(
  name: string,
  send: (state: string) => Promise<Result>,
): Promise<Result> {
  const doc = new Y.Doc();
  await (await StoredCopy.open(name, doc)).close();

  const result = await send(toBase64(Y.encodeStateAsUpdate(doc)));
  await deleteCopy(name);

  return result;
}
