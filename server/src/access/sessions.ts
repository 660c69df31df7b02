import type { IncomingHttpHeaders } from "node:http";
import { Refusal } from "@tieout/shared";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { APIError, createAuthEndpoint } from "better-auth/api";
import { setSessionCookie } from "better-auth/cookies";
import { betterAuth } from "better-auth/minimal";
import { fromNodeHeaders } from "better-auth/node";
import type { Logger } from "pino";
import { z } from "zod";
import type { Db } from "../platform/index.ts";
import { shortestPassword } from "./accounts.ts";
import type { Actor } from "./actor.ts";
import type { StartKey } from "./key.ts";

/** The HTTP layer sets this itself, so a client cannot choose whose rate limit it spends. */
export const addressHeader = "x-tieout-address";

export interface Session {
  id: string;
  expiresAt: Date;
  actor: Actor;
}

export interface Sessions {
  /** Answers `/api/auth/*`: signing in and out, and changing a password. */
  handle(request: Request): Promise<Response>;
  sessionOf(headers: IncomingHttpHeaders): Promise<Session | null>;
}

interface Options {
  db: Db;
  log: Logger;
  secret: string;
  publicUrl: string | undefined;
  key: StartKey;
  /** Gives the id of one of the demo's people. */
  enterDemo(persona: string): Promise<string>;
  onEnded(sessionId: string): void;
}

function demoSignIn(options: Options) {
  const body = z.object({ key: z.string(), persona: z.string() });

  async function admit({ key, persona }: z.infer<typeof body>): Promise<string> {
    try {
      options.key.demand(key);
      return await options.enterDemo(persona);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new APIError("FORBIDDEN", { code: error.code, message: error.message, text: error.text });
    }
  }

  return createAuthEndpoint("/sign-in/demo", { method: "POST", body }, async (call) => {
    const user = await options.db.user.findUniqueOrThrow({
      where: { id: await admit(call.body), domain: "demo" },
    });
    const session = await call.context.internalAdapter.createSession(user.id);

    await setSessionCookie(call, { session, user });
    return call.json({ userId: user.id });
  });
}

export function openSessions(options: Options): Sessions {
  const { db, log, publicUrl } = options;

  const auth = betterAuth({
    secret: options.secret,
    baseURL: publicUrl,
    database: prismaAdapter(db, { provider: "postgresql" }),
    emailAndPassword: { enabled: true, disableSignUp: true, minPasswordLength: shortestPassword },
    plugins: [{ id: "demo", endpoints: { signInToDemo: demoSignIn(options) } }],
    databaseHooks: { session: { delete: { after: async ({ id }) => options.onEnded(id) } } },
    rateLimit: {
      enabled: true,
      customRules: { "/sign-in/*": { window: 60, max: 20 }, "/get-session": false },
    },
    // Every request asks for its session, so that is one query.
    user: {
      additionalFields: {
        domain: { type: ["demo", "real"], input: false },
        roles: { type: "string[]", input: false },
      },
    },
    advanced: {
      database: { joins: true },
      cookiePrefix: "tieout",
      useSecureCookies: publicUrl?.startsWith("https:") ?? false,
      ipAddress: { ipAddressHeaders: [addressHeader] },
    },
    telemetry: { enabled: false },
    logger: { level: "error", log: (_level, message) => log.info({ from: "better-auth" }, message) },
  });

  return {
    handle: auth.handler,

    async sessionOf(headers) {
      const current = await auth.api.getSession({
        headers: fromNodeHeaders(headers),
        query: { disableRefresh: true },
      });
      if (!current) return null;

      const { id, name, email, domain, roles } = current.user;
      const actor = { id, name, email, domain, roles } as Actor;
      return { id: current.session.id, expiresAt: current.session.expiresAt, actor };
    },
  };
}
