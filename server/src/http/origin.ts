import { Refusal } from "@tieout/shared";
import type { FastifyRequest } from "fastify";

/**
 * A browser sends our cookie with requests from any page on the same host, whatever its port, and with every
 * socket. So a write or a socket that names another origin is refused. Programs name none.
 */
export function demandOwnOrigin({ method, headers }: FastifyRequest, publicUrl: string | undefined): void {
  const onlyReads = (method === "GET" || method === "HEAD") && !headers.upgrade;
  const own = [`http://${headers.host}`, publicUrl && new URL(publicUrl).origin];
  if (onlyReads || headers.origin === undefined || own.includes(headers.origin)) return;

  throw new Refusal("forbidden", "access.origin", {
    zh: "请求来自其他网站，已被拒绝。如果 Tieout 位于代理之后，请将 TIEOUT_URL 设为其公开地址。",
    en: "This request came from another site, and was refused. If Tieout is behind a proxy, set TIEOUT_URL to its public address.",
  });
}
