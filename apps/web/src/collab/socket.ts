import { HocuspocusProvider, HocuspocusProviderWebsocket } from "@hocuspocus/provider";
import { schemaVersion } from "@tieout/editor/version";
import type * as Y from "yjs";

/**
 * A provider counts the updates that await acknowledgement, and starts that count again with each handshake. An
 * update from before the handshake would be acknowledged too, and "saved" would show one commit early. The
 * handshake carries all such updates anyway, so the two classes below drop them.
 */
class Socket extends HocuspocusProviderWebsocket {
  override send(message: Uint8Array): void {
    if (this.webSocket?.readyState === WebSocket.OPEN) super.send(message);
  }

  /** A socket takes half a minute to notice by itself that the network has gone. */
  readonly restart = () => this.emit("close", { event: { code: 1001, reason: "" } });
}

const compositionPollMs = 30;

export class Provider extends HocuspocusProvider {
  #isComposing = () => false;
  #waiting: MessageEvent[] = [];
  #retry: number | undefined;

  /**
   * Keeps back what the server sends while an input method is in the middle of a word. Redrawing its paragraph then
   * would leave the pinyin in the text.
   */
  holdWhile(isComposing: () => boolean): void {
    this.#isComposing = isComposing;
  }

  override onMessage(event: MessageEvent): void {
    this.#waiting.push(event);
    this.#deliver();
  }

  /** The next handshake brings again whatever was waiting. */
  override onClose(): void {
    this.#waiting = [];
    super.onClose();
  }

  override destroy(): void {
    clearTimeout(this.#retry);
    super.destroy();
  }

  override startSync(): void {
    this.onClose();
    this.#renewPresence();
    super.startSync();
  }

  #deliver(): void {
    clearTimeout(this.#retry);

    if (this.#isComposing()) this.#retry = window.setTimeout(() => this.#deliver(), compositionPollMs);
    else for (const event of this.#waiting.splice(0)) super.onMessage(event);
  }

  /** A state with a clock that was seen before is ignored, which would hide everyone for a while after a reconnect. */
  #renewPresence(): void {
    const { awareness } = this;
    if (!awareness) return;

    for (const client of awareness.meta.keys()) {
      if (client !== awareness.clientID) awareness.meta.delete(client);
    }
    awareness.setLocalState(awareness.getLocalState());
  }
}

const sockets = new Map<string, Socket>();

function openSocket(userId: string): Socket {
  // Naming the user keeps one person's edits from being saved as the next person to sign in on this browser.
  const url = new URL(
    `/collab?${new URLSearchParams({ user: userId })}`,
    location.origin.replace(/^http/, "ws"),
  );
  const socket = new Socket({ url: url.href, delay: 500, minDelay: 500, maxDelay: 4000 });

  addEventListener("offline", socket.restart);
  sockets.set(userId, socket);

  return socket;
}

/** Joins a document on this tab's one socket, which closes when its last provider is destroyed. */
export function provide(userId: string, documentId: string, doc: Y.Doc): Provider {
  const socket = sockets.get(userId) ?? openSocket(userId);
  const provider = new Provider({
    name: documentId,
    document: doc,
    websocketProvider: socket,
    token: String(schemaVersion),
    flushDelay: 30,
    // Late messages of a provider that was just destroyed must not reach its successor.
    sessionAwareness: true,
  });

  provider.on("destroy", () =>
    queueMicrotask(() => {
      if (socket.configuration.providerMap.size > 0 || sockets.get(userId) !== socket) return;

      removeEventListener("offline", socket.restart);
      sockets.delete(userId);
      socket.destroy();
    }),
  );
  provider.attach();

  return provider;
}
