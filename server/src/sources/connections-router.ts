import { type DataSource, sourceNameSchema } from "@tieout/shared/components";
import { z } from "zod";
import { organisationProcedure, router } from "../access/index.ts";
import { fromJson } from "../platform/index.ts";
import { type Connections, draftSchema } from "./connections.ts";
import { Failure } from "./failures.ts";
import type { Tested } from "./source.ts";

const named = z.object({ name: sourceNameSchema });

/** `closing` is aborted when the server shuts down. */
export function connectionsRouter(connections: Connections, closing: AbortSignal) {
  const admin = organisationProcedure("admin");
  const ruleOwner = organisationProcedure("rule_owner");

  return router({
    list: admin.query(({ ctx }) => connections.list(ctx.actor.domain)),

    save: admin
      .input(draftSchema.extend({ isNew: z.boolean() }))
      .mutation(({ ctx, input }) => connections.save(input, input.isNew, ctx.actor.id)),

    /** Tries a connection as it is typed, and saves nothing. It gives the names of columns, and no record. */
    test: admin.input(draftSchema).mutation(async ({ input }): Promise<Tested[]> => {
      const source = await connections.preview(input, closing);

      return source.test().catch((error: unknown) => {
        if (!(error instanceof Failure)) throw error;
        return input.settings.views.map((view) => ({ view, text: error.text, detail: error.detail }));
      });
    }),

    /** What was imported through it stays. */
    remove: admin.input(named).mutation(async ({ ctx, input }) => {
      await ctx.db.connection.deleteMany({ where: input });
    }),

    /** All that a rule owner learns of connections, with the ids of the published data sources that use each. */
    offered: ruleOwner.query(async ({ ctx: { db, actor } }) => {
      const published = await db.component.findMany({
        where: { domain: actor.domain, kind: "data_source", status: "published" },
        orderBy: [{ key: "asc" }, { version: "desc" }],
        distinct: "key",
      });

      return (await connections.list(actor.domain)).map(({ name, settings: { views } }) => ({
        name,
        views,
        sources: published.flatMap(({ key, body }) =>
          fromJson<DataSource>(body).connection === name ? key : [],
        ),
      }));
    }),

    describe: ruleOwner.input(named.extend({ view: sourceNameSchema })).query(async ({ ctx, input }) => {
      const source = await connections.open(ctx.actor.domain, input.name, closing);
      return source.describe({ view: input.view });
    }),
  });
}
