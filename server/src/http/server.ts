import websocket from "@fastify/websocket";
import { Refusal, type RefusalKind } from "@tieout/shared";
import { type FastifyTRPCPluginOptions, fastifyTRPCPlugin } from "@trpc/server/adapters/fastify";
import { type FastifyError, type FastifyInstance, fastify } from "fastify";
import type { Logger } from "pino";
import { ZodError } from "zod";
import { explain } from "../access/index.ts";
import { keptSecret } from "../access/secret.ts";
import { openSessions } from "../access/sessions.ts";
import type { App, AppRouter } from "../app.ts";
import type { Settings } from "../platform/index.ts";
import { authRoutes } from "./auth.ts";
import { fileRoutes } from "./files.ts";
import { demandOwnOrigin } from "./origin.ts";
import { pageRoutes, securityHeaders } from "./page.ts";
import { SessionSockets, socketRoutes } from "./sockets.ts";

/** For a command or a socket message. The largest is a section's whole state, sent to be recovered. */
const largestMessageBytes = 16 * 1024 * 1024;

const statuses: Record<RefusalKind, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
};

function statusOf(error: FastifyError | Refusal | ZodError): number {
  if (error instanceof Refusal) return statuses[error.kind];
  return error instanceof ZodError ? 400 : (error.statusCode ?? 500);
}

/** The page, tRPC, files and both sockets, on one port. */
export async function createHttp(
  app: App,
  settings: Settings,
  webFolder: string,
  log: Logger,
): Promise<FastifyInstance> {
  const { db, key, enterDemo } = app;
  const { publicUrl } = settings;
  const sockets = new SessionSockets();
  const secret = await keptSecret(settings.dataFolder, "cookie-secret");
  const sessions = openSessions({
    db,
    log,
    secret,
    publicUrl,
    key,
    enterDemo,
    onEnded: (id) => sockets.end(id),
  });

  const http = fastify({
    bodyLimit: largestMessageBytes,
    forceCloseConnections: true,
    routerOptions: { maxParamLength: 5000 },
  });

  http.setErrorHandler<FastifyError | Refusal | ZodError>((error, request, reply) => {
    const status = statusOf(error);
    if (status >= 500 && !request.raw.readableAborted)
      log.error({ err: error, route: request.routeOptions.url }, "A request failed");

    return reply.code(status).send({ refusal: explain(error) });
  });

  await securityHeaders(http, publicUrl?.startsWith("https:") ?? false);
  await http.register(websocket, {
    options: { maxPayload: largestMessageBytes },
    // A polite close waits 30 s for a sleeping laptop. Clients send again whatever was not acknowledged.
    preClose(done) {
      for (const socket of this.websocketServer.clients) socket.terminate();
      done();
    },
  });
  http.addHook("onRequest", async (request) => demandOwnOrigin(request, publicUrl));
  await pageRoutes(http, webFolder);

  http.get("/healthz", async () => {
    await db.$queryRaw`SELECT 1`;
    return { status: "ok" };
  });
  authRoutes(http, sessions);
  socketRoutes(http, app, sessions, sockets);
  await http.register(async (scope) => fileRoutes(scope, app, sessions));

  await http.register(fastifyTRPCPlugin, {
    prefix: "/trpc",
    trpcOptions: {
      router: app.router,
      allowMethodOverride: true,
      createContext: async ({ req }) => ({
        db,
        actor: (await sessions.sessionOf(req.headers))?.actor ?? null,
      }),
      onError({ error, path }) {
        if (error.code === "INTERNAL_SERVER_ERROR")
          log.error({ err: error.cause ?? error, path }, "A call failed");
      },
    },
  } satisfies FastifyTRPCPluginOptions<AppRouter>);

  return http;
}
