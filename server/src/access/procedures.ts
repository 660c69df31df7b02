import { type Action, type Localized, Refusal, type RefusalKind } from "@tieout/shared";
import { initTRPC, type TRPC_ERROR_CODE_KEY, TRPCError } from "@trpc/server";
import { z } from "zod";
import type { Db, User } from "../platform/index.ts";
import { type Actor, signedIn } from "./actor.ts";
import { authorise } from "./policy.ts";

export interface Context {
  db: Db;
  actor: Actor | null;
}

const codes: Record<RefusalKind, TRPC_ERROR_CODE_KEY> = {
  invalid: "BAD_REQUEST",
  unauthenticated: "UNAUTHORIZED",
  forbidden: "FORBIDDEN",
  not_found: "NOT_FOUND",
  conflict: "CONFLICT",
  too_large: "PAYLOAD_TOO_LARGE",
};

/** What a browser is told of an error. A fault's own message may hold SQL or paths, so it stays in the log. */
export function explain(error: unknown): { code: string; text: Localized } {
  if (error instanceof Refusal) return { code: error.code, text: error.text };

  if (error instanceof z.ZodError) {
    const fields = [...new Set(error.issues.map((issue) => issue.path.join(".")))].join(", ");
    return {
      code: "input.invalid",
      text: { zh: `输入有误，请检查：${fields}`, en: `Something entered is not valid. Check: ${fields}` },
    };
  }

  return {
    code: "server.fault",
    text: { zh: "服务器未能完成此操作，请重试。", en: "The server could not do this. Try again." },
  };
}

const trpc = initTRPC.context<Context>().create({
  isDev: false,
  errorFormatter({ shape, error }) {
    const refusal = explain(error.cause);
    return { ...shape, message: refusal.text.en, data: { ...shape.data, refusal } };
  },
});

export const router = trpc.router;

/** PostgreSQL stores neither a NUL nor half of a surrogate pair. */
function isStorable(input: unknown): boolean {
  if (typeof input === "string") return !input.includes("\0") && !/\p{Cs}/u.test(input);

  return typeof input !== "object" || input === null || Object.entries(input).flat().every(isStorable);
}

/** Every procedure asks this of its input. One that decodes a text must ask it of what comes out. */
export function demandStorable(input: unknown): void {
  if (isStorable(input)) return;

  const refusal = new Refusal("invalid", "input.unstorable", {
    zh: "输入中含有无法保存的不可见字符。请重新键入，不要粘贴。",
    en: "Something entered holds an invisible character that cannot be stored. Type it again instead of pasting it.",
  });
  throw withStatus(refusal);
}

/** Every procedure does this to what it throws. A subscription that has begun must do it itself. */
export function withStatus(error: unknown): unknown {
  return error instanceof Refusal ? new TRPCError({ code: codes[error.kind], cause: error }) : error;
}

export const publicProcedure = trpc.procedure.use(async ({ next, getRawInput }) => {
  demandStorable(await getRawInput());

  const result = await next();
  if (!result.ok && result.error.cause instanceof Refusal) throw withStatus(result.error.cause);

  return result;
});

export const signedInProcedure = publicProcedure.use(({ ctx, next }) =>
  next({ ctx: { actor: signedIn(ctx.actor) } }),
);

/** For a role in the organisation. A demo person may be a rule owner, of the demo alone, and is never an admin. */
export function organisationProcedure(role: User["roles"][number]) {
  return signedInProcedure.use(({ ctx, next }) => {
    const { domain, roles } = ctx.actor;
    if (roles.includes(role) && (domain === "real" || role === "rule_owner")) return next();

    throw new Refusal("forbidden", "access.organisation", {
      zh: "你的账号不能执行此操作，请联系管理员。",
      en: "Your account does not allow this. Ask an administrator.",
    });
  });
}

/** Takes a `projectId`, and gives the caller's membership if the policy allows them the action there. */
export function projectProcedure(action: Action) {
  return signedInProcedure.input(z.object({ projectId: z.string() })).use(async ({ ctx, input, next }) => {
    const member = await authorise(ctx.db, ctx.actor.id, input.projectId, action);
    return next({ ctx: { member } });
  });
}
