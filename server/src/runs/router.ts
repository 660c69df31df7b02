import { z } from "zod";
import { found, peopleById, projectProcedure, router, viewFor } from "../access/index.ts";
import { hasChangedSince } from "./changes.ts";
import type { Engine } from "./execute.ts";
import { cancelRun } from "./finish.ts";
import { checksOf, evidenceOfCheck, progressOf, recordOf, withSteps } from "./record.ts";
import { latestPublishedRun } from "./snapshots.ts";
import type { StartRun } from "./start.ts";

const runsInPage = 50;

export function runsRouter(startRun: StartRun, engine: Engine) {
  const read = projectProcedure("project.read");
  const start = projectProcedure("run.start");

  return router({
    /** A request that is sent again with the same `key` gets the same run. */
    start: start
      .input(z.object({ key: z.string().min(1).max(100).optional() }))
      .mutation(async ({ ctx, input }) => {
        const { id, number } = await startRun(ctx.member, { key: input.key });
        return { id, number };
      }),

    cancel: start.input(z.object({ runId: z.string() })).mutation(async ({ ctx, input: { runId } }) => {
      await cancelRun(ctx.db, ctx.member, runId);
      engine.interrupt(runId);
    }),

    /** The latest run with its steps, and the data behind what the project shows. */
    status: read.query(async ({ ctx: { db, member }, input: { projectId } }) => {
      const run = await db.run.findFirst({
        where: { projectId },
        orderBy: { number: "desc" },
        include: withSteps,
      });
      const published = !run || run.published ? run : await latestPublishedRun(db, projectId);
      const snapshot =
        published && (await db.snapshot.findUnique({ where: { id: found(published.snapshotId) } }));

      return {
        run: run && (await progressOf(db, member, run)),
        /** Null before the first check has finished. `outdated` means that materials or terms changed since. */
        data: published && {
          runId: published.id,
          period: snapshot?.period ?? null,
          checkedAt: published.finishedAt,
          outdated: await hasChangedSince(db, published, viewFor(member)),
        },
      };
    }),

    /** The newest first. */
    list: read
      .input(z.object({ cursor: z.int().positive().nullish() }))
      .query(async ({ ctx: { db }, input }) => {
        const runs = await db.run.findMany({
          where: { projectId: input.projectId, ...(input.cursor && { number: { lt: input.cursor } }) },
          orderBy: { number: "desc" },
          take: runsInPage,
          select: { id: true, number: true, status: true, createdAt: true, startedById: true },
        });
        const person = await peopleById(
          db,
          runs.map(({ startedById }) => startedById),
        );

        return {
          runs: runs.map(({ startedById, ...run }) => ({ ...run, startedBy: person(startedById) })),
          nextCursor: runs[runsInPage - 1]?.number ?? null,
        };
      }),

    get: read
      .input(z.object({ runId: z.string() }))
      .query(({ ctx, input }) => recordOf(ctx.db, ctx.member, input.runId)),

    /** Every result of the run that last updated the board. */
    checks: read.query(async ({ ctx: { db, member }, input: { projectId } }) => {
      const run = await latestPublishedRun(db, projectId);
      return { checks: run ? await checksOf(db, member, run.id) : [] };
    }),

    evidence: read
      .input(z.object({ checkId: z.string() }))
      .query(({ ctx, input }) => evidenceOfCheck(ctx.db, ctx.member, input.checkId)),
  });
}
