import type { IncomingMessage } from "node:http";
import type { WebSocket } from "ws";
import type { Tx } from "../platform/index.ts";
import { Peer } from "./peer.ts";
import type { CollabOptions, Rooms } from "./rooms.ts";
import { type Documents, documentsIn, type Effect } from "./transact.ts";

export interface Collab {
  /** Commits a decision together with its edits. Clients hear of the edits only afterwards. */
  transact<Result>(work: (tx: Tx, documents: Documents) => Promise<Result>): Promise<Result>;
  /** Takes over a socket whose user is known. Call it before the socket can emit a message. */
  connect(socket: WebSocket, request: IncomingMessage, userId: string): void;
  /** Call it once a change to this person's access has committed. They reconnect, and are authorised again. */
  reauthorise(projectId: string, userId: string): void;
  close(): Promise<void>;
}

export function createCollab(options: CollabOptions): Collab {
  const peers = new Set<Peer>();
  let closed = false;

  // Hocuspocus is loaded by the first client, so that it does not delay a start.
  let rooms: Promise<Rooms> | undefined;

  return {
    async transact(work) {
      const effects: Effect[] = [];
      const result = await options.db.$transaction((tx) => work(tx, documentsIn(tx, effects)));

      for (const effect of effects) await (await rooms)?.publish(effect);

      return result;
    },

    connect(socket, request, userId) {
      const peer = new Peer(socket, request, userId);
      if (closed) {
        peer.reset();
        return;
      }

      peers.add(peer);
      socket.once("close", () => peers.delete(peer));

      rooms ??= import("./rooms.ts").then((loaded) => new loaded.Rooms(options));
      rooms
        .then((ready) => ready.admit(peer))
        .catch((err: unknown) => {
          options.log.error({ err }, "A socket could not be admitted");
          peer.reset();
        });
    },

    reauthorise(projectId, userId) {
      for (const peer of peers) {
        if (peer.userId === userId && peer.projectIds.has(projectId)) peer.reset();
      }
    },

    async close() {
      closed = true;
      for (const peer of peers) peer.reset();

      await (await rooms)?.idle();
    },
  };
}
