import type { IncomingMessage } from "node:http";
import { getWSConnectionHandler } from "@trpc/server/adapters/ws";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { WebSocket } from "ws";
import { found, signedIn } from "../access/index.ts";
import type { Session, Sessions } from "../access/sessions.ts";
import type { App } from "../app.ts";

/** The open sockets of each session, so that none outlives it. */
export class SessionSockets {
  readonly #sessions = new Map<WebSocket, string>();

  add(socket: WebSocket, session: Session): void {
    // A client whose session was renewed in the meantime reconnects, and is admitted again.
    const expiry = setTimeout(() => socket.terminate(), session.expiresAt.getTime() - Date.now());

    this.#sessions.set(socket, session.id);
    socket.once("close", () => {
      clearTimeout(expiry);
      this.#sessions.delete(socket);
    });
  }

  end(sessionId: string): void {
    for (const [socket, id] of this.#sessions) if (id === sessionId) socket.terminate();
  }
}

/** `/events` carries tRPC subscriptions, and `/collab` the documents. Both know their user before they upgrade. */
export function socketRoutes(
  http: FastifyInstance,
  app: App,
  sessions: Sessions,
  sockets: SessionSockets,
): void {
  const admitted = new WeakMap<IncomingMessage, Session>();

  function route(
    path: string,
    connect: (socket: WebSocket, request: IncomingMessage, session: Session) => void,
  ) {
    const preValidation = async ({ raw, headers }: FastifyRequest) => {
      admitted.set(raw, signedIn(await sessions.sessionOf(headers)));
    };

    http.get(path, { websocket: true, preValidation }, (socket, { raw }) => {
      const session = found(admitted.get(raw));
      sockets.add(socket, session);
      connect(socket, raw, session);
    });
  }

  route("/collab", (socket, request, { actor }) => app.collab.connect(socket, request, actor.id));

  route(
    "/events",
    getWSConnectionHandler({
      wss: http.websocketServer,
      router: app.router,
      createContext: ({ req }) => ({ db: app.db, actor: admitted.get(req)?.actor ?? null }),
      keepAlive: { enabled: true },
    }),
  );
}
