import { type HocuspocusProvider, WebSocketStatus } from "@hocuspocus/provider";
import { type DocumentRefusal, documentRefusalSchema } from "@tieout/shared";
import { IndexeddbPersistence } from "y-indexeddb";
import * as Y from "yjs";
import { addMark, copyName, marksOn, removeMarks } from "./local-copies.ts";
import { provide } from "./socket.ts";

export interface DocumentState {
  /** Set once there is content to show, from the server or from the local copy. */
  provider: HocuspocusProvider | null;
  connected: boolean;
  /** It holds an edit that the server has not said it committed. */
  unsaved: boolean;
  refusal: DocumentRefusal | null;
}

/** Loads the stored copy into the document and keeps it up to date. Null where the browser allows no storage. */
export async function openCopy(name: string, doc: Y.Doc): Promise<IndexeddbPersistence | null> {
  try {
    const copy = new IndexeddbPersistence(name, doc);
    await copy._db;

    return await copy.whenSynced;
  } catch {
    return null;
  }
}

/** One Yjs document as this tab holds it: in memory, in a local copy, and on the socket. */
export class SharedDocument {
  readonly userId: string;
  readonly id: string;
  readonly doc = new Y.Doc();
  state: DocumentState = { provider: null, connected: true, unsaved: false, refusal: null };

  readonly #writes: boolean;
  readonly #onChange: () => void;
  #provider: HocuspocusProvider | null = null;
  #marks: string[] = [];
  #ownMark: string | null = null;

  /** A reader gets no local copy, having nothing to lose. */
  constructor(userId: string, id: string, writes: boolean, onChange: () => void) {
    this.userId = userId;
    this.id = id;
    this.#writes = writes;
    this.#onChange = onChange;

    void this.#open();
  }

  /** Asks again after a refusal. */
  rejoin(): void {
    this.#provider?.destroy();
    this.#set({ provider: null, refusal: null });
    this.#join();
  }

  destroy(): void {
    this.#provider?.destroy();
    this.doc.destroy();
  }

  async #open(): Promise<void> {
    if (this.#writes) {
      const name = copyName(this.userId, this.id);

      // Edits that an earlier visit left unsaved are in the copy, and are saved along with this one's.
      this.#marks = marksOn(name);
      await openCopy(name, this.doc);
      this.#set({ unsaved: this.#marks.length > 0 });
    }

    if (!this.doc.isDestroyed) this.#join();
  }

  #join(): void {
    const provider = provide(this.userId, this.id, this.doc);
    this.#provider = provider;

    provider.on("synced", () => this.#set({ provider, connected: true }));
    provider.on("status", ({ status }: { status: WebSocketStatus }) => {
      if (status === WebSocketStatus.Disconnected) this.#set({ connected: false });
    });
    provider.on("authenticated", () => this.#set({ refusal: null }));
    provider.on("authenticationFailed", ({ reason }: { reason: string }) => this.#refused(reason));
    provider.on("close", ({ event }: { event: { reason: string } }) => this.#refused(event.reason));
    provider.on("unsyncedChanges", ({ number }: { number: number }) => {
      if (number === 0) this.#saved();
    });

    this.doc.off("update", this.#updated);
    this.doc.on("update", this.#updated);

    if (this.doc.store.clients.size > 0) this.#set({ provider });
  }

  readonly #updated = (_update: Uint8Array, origin: unknown): void => {
    if (!this.#writes || origin === this.#provider || origin instanceof IndexeddbPersistence) return;

    // Another tab removes the marks that it found on loading, so each edit needs a mark that it cannot have seen.
    if (this.#ownMark) removeMarks([this.#ownMark]);
    this.#ownMark = addMark(copyName(this.userId, this.id));
    this.#set({ unsaved: true });
  };

  #saved(): void {
    removeMarks([...this.#marks.splice(0), ...(this.#ownMark ? [this.#ownMark] : [])]);
    this.#ownMark = null;
    this.#set({ unsaved: false });
  }

  #refused(reason: string): void {
    const refusal = documentRefusalSchema.safeParse(reason).data;

    if (refusal) this.#set({ refusal, connected: true });
  }

  #set(change: Partial<DocumentState>): void {
    const keys = Object.keys(change) as (keyof DocumentState)[];
    if (keys.every((key) => change[key] === this.state[key])) return;

    this.state = { ...this.state, ...change };
    this.#onChange();
  }
}
