import { fromNodeHeaders } from "better-auth/node";
import type { FastifyInstance } from "fastify";
import { addressHeader, type Sessions } from "../access/sessions.ts";

/** The parts of better-auth that Tieout uses. Its other endpoints are not served. */
const endpoints = [
  ["POST", "sign-in/email"],
  ["POST", "sign-in/demo"],
  ["POST", "sign-out"],
  ["POST", "change-password"],
  // Asking for the session also renews it.
  ["GET", "get-session"],
] as const;

export function authRoutes(http: FastifyInstance, sessions: Sessions): void {
  for (const [method, path] of endpoints) {
    http.route({
      method,
      url: `/api/auth/${path}`,
      bodyLimit: 4096,
      handler: (request) =>
        sessions.handle(
          new Request(new URL(request.url, `http://${request.host}`), {
            method,
            headers: fromNodeHeaders({
              ...request.headers,
              "content-type": "application/json",
              [addressHeader]: request.ip,
            }),
            ...(method === "POST" && { body: JSON.stringify(request.body ?? {}) }),
          }),
        ),
    });
  }
}
