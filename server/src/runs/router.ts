import { z } from "zod";
import { found, type Member, peopleById, projectProcedure, router, viewFor } from "../access/index.ts";
import type { Db } from "../platform/index.ts";
import { hasChangedSince } from "./changes.ts";
import { evidenceOfCheck } from "./evidence.ts";
import type { Engine } from "./execute.ts";
import { cancelRun } from "./finish.ts";
import { withSteps } from "./progress.ts";
import { checksOf, progressOf, recordOf } from "./record.ts";
import { latestPublishedRun, type Snapshots } from "./snapshots.ts";
import type { StartRun } from "./start.ts";
import { evidenceShown } from "./stored-checks.ts";

const runsInPage = 50;

async function latestRun(db: Db, member: Member) {
  const where = { projectId: member.projectId };
  const run = await db.run.findFirst({ where, orderBy: { number: "desc" }, include: withSteps });

  return run && progressOf(db, member, run);
}

/** Null before the first check has finished. `outdated` means that materials or terms changed since. */
async function checkedData(db: Db, member: Member) {
  const run = await latestPublishedRun(db, member.projectId);
  if (!run) return null;

  const [{ period }, outdated] = await Promise.all([
    db.snapshot.findUniqueOrThrow({ where: { id: found(run.snapshotId) } }),
    hasChangedSince(db, run, viewFor(member)),
  ]);
  return { runId: run.id, period, checkedAt: run.finishedAt, outdated };
}

export function runsRouter(startRun: StartRun, engine: Engine, snapshots: Snapshots) {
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
    status: read.query(async ({ ctx: { db, member } }) => {
      const [run, data] = await Promise.all([latestRun(db, member), checkedData(db, member)]);
      return { run, data };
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

    /** How many checks of the run behind the board reached no conclusion. Null before the first. */
    undecided: read.query(async ({ ctx: { db, member }, input: { projectId } }) => {
      const run = await latestPublishedRun(db, projectId);
      if (!run) return null;

      const checks = await checksOf(db, member, run.id, {
        raises: false,
        result: { in: ["unknown", "error"] },
      });
      const notRun = checks.filter((check) => check.notRun).length;
      return { notRun, couldNotTell: checks.length - notRun };
    }),

    evidence: read
      .input(z.object({ checkId: z.string() }))
      .query(async ({ ctx, input }) =>
        (await evidenceOfCheck(ctx.db, snapshots, ctx.member, input.checkId)).slice(0, evidenceShown),
      ),
  });
}
