import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import type { WebSocketLike } from "@hocuspocus/server";
import type { WebSocket } from "ws";

/** A client that falls this far behind is dropped, and catches up when it reconnects. */
const maxUnsentBytes = 32 * 1024 * 1024;

const serviceRestart = 1012;

/** One person's socket, which carries all of the documents that they have open in one tab. */
export class Peer implements WebSocketLike {
  readonly userId: string;
  /** Its tab was opened by someone else, who has since signed out. Their edits must not be saved as this user's. */
  readonly mistaken: boolean;
  /** The projects whose documents it has asked for. */
  readonly projectIds = new Set<string>();

  readonly #socket: WebSocket;
  readonly #stream: Socket;
  readonly #early: Uint8Array[] = [];
  #onMessage = (message: Uint8Array): void => void this.#early.push(message);

  /** Messages are held until `listen` is called. */
  constructor(socket: WebSocket, request: IncomingMessage, userId: string) {
    const expected = new URL(request.url ?? "", "http://localhost").searchParams.get("user");

    this.userId = userId;
    this.mistaken = expected !== null && expected !== userId;
    this.#socket = socket;
    this.#stream = request.socket;

    socket.pause();
    socket.on("error", () => socket.terminate());
    socket.on("message", (data: Buffer) => {
      // Copied out of Node's shared pool, which a message that overstates its length could otherwise read into.
      if (socket.readyState === socket.OPEN) this.#onMessage(new Uint8Array(data));
    });
  }

  get readyState(): number {
    return this.#socket.readyState;
  }

  listen(onMessage: (message: Uint8Array) => void, onClose: () => void): void {
    if (this.readyState !== this.#socket.OPEN) {
      onClose();
      return;
    }

    this.#onMessage = onMessage;
    this.#socket.once("close", onClose);

    for (const message of this.#early.splice(0)) onMessage(message);
    this.#socket.resume();
  }

  /** What is sent in one turn of the event loop leaves in one write. Writes are most of the cost of an edit. */
  send(message: Uint8Array): void {
    if (this.#socket.bufferedAmount > maxUnsentBytes) {
      this.#socket.terminate();
      return;
    }

    if (!this.#stream.writableCorked) {
      this.#stream.cork();
      setImmediate(() => this.#stream.uncork());
    }

    this.#socket.send(message);
  }

  close(code?: number, reason?: string): void {
    // A paused socket would never read the client's reply.
    this.#socket.resume();
    this.#socket.close(code, reason);
  }

  /** Makes the client connect again, and so be authorised and synchronised afresh. */
  reset(): void {
    this.close(serviceRestart);
  }
}
