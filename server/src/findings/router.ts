import { findingStatuses, outcomes, severities, viewSchema } from "@tieout/shared";
import { z } from "zod";
import { projectProcedure, router } from "../access/index.ts";
import { decide } from "../events/index.ts";
import type { StartRun } from "../runs/index.ts";
import { cardsFor, openFinding } from "./cards.ts";
import { missingIn } from "./missing.ts";
import { shareFinding } from "./share.ts";
import { linkSupplements } from "./supply.ts";
import { answerFinding, assignFinding, moveFinding, rateFinding } from "./work.ts";
import { rewriteFinding, wordsSchema, writeFinding, writtenSchema } from "./written.ts";

const seenSchema = z.object({ findingId: z.string(), revision: z.int() });
const idsSchema = z.array(z.string()).min(1).max(100);

export function findingsRouter(startRun: StartRun) {
  const read = projectProcedure("project.read");
  const work = projectProcedure("finding.work");

  return router({
    list: read.query(({ ctx }) => cardsFor(ctx.db, ctx.member)),

    get: read
      .input(z.object({ findingId: z.string() }))
      .query(({ ctx, input }) => openFinding(ctx.db, ctx.member, input.findingId)),

    missing: read.query(({ ctx, input }) => missingIn(ctx.db, input.projectId)),

    write: work.input(writtenSchema).mutation(({ ctx, input }) => writeFinding(ctx.db, ctx.member, input)),

    rewrite: work
      .input(seenSchema.extend(wordsSchema.shape))
      .mutation(({ ctx, input }) => rewriteFinding(ctx.db, ctx.member, input, input)),

    move: work
      .input(
        seenSchema.extend({
          to: z.enum(findingStatuses),
          reason: z.string().trim().max(2000).optional(),
          outcome: z.enum(outcomes).exclude(["not_applicable"]).optional(),
        }),
      )
      .mutation(({ ctx, input }) => moveFinding(ctx.db, ctx.member, input, input)),

    answer: work
      .input(seenSchema.extend({ answer: z.string().trim().min(1).max(4000) }))
      .mutation(({ ctx, input }) => answerFinding(ctx.db, ctx.member, input, input.answer)),

    assign: work
      .input(seenSchema.extend({ ownerId: z.string().nullable() }))
      .mutation(({ ctx, input }) => assignFinding(ctx.db, ctx.member, input, input.ownerId)),

    rate: projectProcedure("finding.close")
      .input(seenSchema.extend({ severity: z.enum(severities) }))
      .mutation(({ ctx, input }) => rateFinding(ctx.db, ctx.member, input, input.severity)),

    share: projectProcedure("audience.set")
      .input(seenSchema.extend({ view: viewSchema }))
      .mutation(({ ctx, input }) => shareFinding(ctx.db, ctx.member, input, input.view)),

    /** Links materials that are already in the project to findings, and checks again. Gives that run. */
    supply: work
      .input(z.object({ findingIds: idsSchema, materialIds: idsSchema }))
      .mutation(async ({ ctx: { db, member }, input }) => {
        await decide(db, member.projectId, (tx) =>
          linkSupplements(tx, member, input.findingIds, input.materialIds),
        );

        const { id, number } = await startRun(member, { supplements: true });
        return { id, number };
      }),
  });
}
