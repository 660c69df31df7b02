import { WebSocketStatus } from "@hocuspocus/provider";
import { type DocumentRefusal, documentRefusalSchema } from "@tieout/shared";
import { IndexeddbPersistence } from "y-indexeddb";
import * as Y from "yjs";
import { copyName } from "./local-copies.ts";
import { type Provider, provide } from "./socket.ts";
import { StoredCopy } from "./stored-copy.ts";

export interface DocumentState {
  /** Set once there is content to show, from the server or from the local copy. */
  provider: Provider | null;
  connected: boolean;
  /** It holds an edit that the server has not said it committed. */
  unsaved: boolean;
  refusal: DocumentRefusal | null;
}

/** One Yjs document as this tab holds it: in memory, in a local copy, and on the socket. */
export class SharedDocument {
  readonly userId: string;
  readonly id: string;
  readonly doc = new Y.Doc();
  state: DocumentState = { provider: null, connected: true, unsaved: false, refusal: null };

  readonly #writes: boolean;
  readonly #onChange: () => void;
  #provider: Provider | null = null;
  #copy: StoredCopy | null = null;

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
      this.#copy = await StoredCopy.open(copyName(this.userId, this.id), this.doc);
      this.doc.on("update", (update, origin) => this.#updated(update, origin));
      this.#set({ unsaved: this.#copy.unsaved });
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

    if (this.doc.store.clients.size > 0) this.#set({ provider });
  }

  #updated(update: Uint8Array, origin: unknown): void {
    if (origin === this.#provider || origin instanceof IndexeddbPersistence) return;

    this.#set({ unsaved: true });
    this.#copy?.noteEdit(update);
  }

  #saved(): void {
    this.#copy?.noteSaved();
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
