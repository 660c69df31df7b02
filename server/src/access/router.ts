import type { Localized } from "@tieout/shared";
import { z } from "zod";
import {
  createAccount,
  createFirstAccount,
  hasRealAccount,
  newAccountSchema,
  setRuleOwner,
} from "./accounts.ts";
import type { StartKey } from "./key.ts";
import { organisationProcedure, publicProcedure, router, signedInProcedure } from "./procedures.ts";

export interface Persona {
  persona: string;
  name: string;
  title: Localized;
  does: Localized;
}

export function accessRouter(key: StartKey, personas: Persona[]) {
  const keyed = publicProcedure.input(z.object({ key: z.string() })).use(({ input, next }) => {
    key.demand(input.key);
    return next();
  });

  return router({
    /** Null when signed out. */
    me: publicProcedure.query(({ ctx }) => ctx.actor),

    /** What the holder of the printed link may do. The demo is entered by `POST /api/auth/sign-in/demo`. */
    welcome: keyed.query(async ({ ctx }) => ({
      personas,
      needsFirstAccount: !(await hasRealAccount(ctx.db)),
    })),

    createFirstAccount: keyed
      .input(newAccountSchema)
      .mutation(({ ctx, input }) => createFirstAccount(ctx.db, input)),

    createAccount: organisationProcedure("admin")
      .input(newAccountSchema)
      .mutation(({ ctx, input }) => createAccount(ctx.db, input)),

    setRuleOwner: organisationProcedure("admin")
      .input(z.object({ userId: z.string(), isRuleOwner: z.boolean() }))
      .mutation(({ ctx, input }) => setRuleOwner(ctx.db, input.userId, input.isRuleOwner)),

    /** The first 200 colleagues whose name or address holds the search. */
    people: signedInProcedure
      .input(z.object({ search: z.string().max(80).default("") }))
      .query(({ ctx, input }) => {
        const holds = { contains: input.search.replaceAll(/[\\%_]/g, "\\$&"), mode: "insensitive" } as const;

        return ctx.db.user.findMany({
          where: { domain: ctx.actor.domain, OR: [{ name: holds }, { email: holds }] },
          select: { id: true, name: true, email: true, roles: true },
          orderBy: { name: "asc" },
          take: 200,
        });
      }),
  });
}
