import { derivationOf, type Localized, latestSubject, referenceSchema, uniqueBy } from "@tieout/shared";
import { z } from "zod";
import { found, peopleById, projectProcedure, router } from "../access/index.ts";
import { type Packs, packNamed } from "../packs/index.ts";
import { fromJson, type Queue } from "../platform/index.ts";
import type { Summary } from "./executors.ts";
import { keyFiguresOf } from "./key-figures.ts";
import { latestPublishedRun, type Snapshots } from "./snapshots.ts";
import { hasChangedSince, startRun } from "./start.ts";
import { briefly, evidenceShown, wordingOf } from "./stored-checks.ts";

export function runsRouter(queue: Queue) {
  return router({
    start: projectProcedure("run.start").mutation(async ({ ctx }) => {
      const { id, number } = await startRun(ctx.db, queue, ctx.member);
      return { id, number };
    }),

    /** The latest run with its steps, and the data behind what the project shows. */
    status: projectProcedure("project.read").query(async ({ ctx: { db }, input: { projectId } }) => {
      const run = await db.run.findFirst({
        where: { projectId },
        orderBy: { number: "desc" },
        include: { steps: { orderBy: { position: "asc" } } },
      });
      const published = await latestPublishedRun(db, projectId);
      const snapshot =
        published && (await db.snapshot.findUnique({ where: { id: found(published.snapshotId) } }));
      const person = await peopleById(db, [run?.startedById]);

      return {
        run: run && {
          id: run.id,
          number: run.number,
          status: run.status,
          startedBy: person(run.startedById),
          createdAt: run.createdAt,
          finishedAt: run.finishedAt,
          summary: fromJson<Summary | null>(run.summary),
          steps: run.steps.map(({ key, status, startedAt, finishedAt, title, note }) => ({
            key,
            status,
            startedAt,
            finishedAt,
            title: fromJson<Localized>(title),
            note: fromJson<Localized | null>(note),
          })),
        },
        /** Null before the first check has finished. `outdated` means that materials or terms changed since. */
        data: published && {
          period: snapshot?.period ?? null,
          checkedAt: published.finishedAt,
          outdated: await hasChangedSince(db, published),
        },
      };
    }),

    /** Every result of the latest finished run, and what would have to be supplied. */
    checks: projectProcedure("project.read").query(async ({ ctx: { db }, input: { projectId } }) => {
      const run = await latestPublishedRun(db, projectId);
      const rows = run
        ? await db.check.findMany({ where: { runId: run.id }, orderBy: { position: "asc" }, omit: briefly })
        : [];
      const word = await wordingOf(db, rows);

      const checks = rows.map((row) => ({ id: row.id, ...word(row) }));
      const missing = checks.flatMap((check) => (check.result === "error" ? [] : check.missing));

      return {
        checks: checks.map(({ id, code, result, title, detail }) => ({ id, code, result, title, detail })),
        missing: uniqueBy(missing, ({ en }) => en),
      };
    }),
  });
}

export function figuresRouter(snapshots: Snapshots, packs: Packs) {
  return router({
    /** Null before the first check. */
    overview: projectProcedure("project.read").query(async ({ ctx: { db }, input: { projectId } }) => {
      const snapshot = await snapshots.current(db, projectId);
      if (!snapshot) return null;

      const { pack } = await db.project.findUniqueOrThrow({ where: { id: projectId } });
      const figures = keyFiguresOf(snapshot, packNamed(packs, pack).keyFigures);
      return { snapshotId: snapshot.id, scope: latestSubject(snapshot.basis).scope, figures };
    }),

    /** How a figure came about in the snapshot that gave it, and what it would show now if that differs. */
    explain: projectProcedure("project.read")
      .input(z.object({ reference: referenceSchema, snapshotId: z.string() }))
      .query(async ({ ctx: { db }, input: { projectId, reference, snapshotId } }) => {
        const snapshot = found(await snapshots.open(db, projectId, snapshotId));
        const current = (await snapshots.current(db, projectId)) ?? snapshot;

        const { value: _value, evidence, ...derivation } = derivationOf(reference, snapshot.basis);
        const { shown } = derivationOf(reference, current.basis);

        return {
          ...derivation,
          evidence: evidence.slice(0, evidenceShown),
          evidenceCount: evidence.length,
          now: shown.zh === derivation.shown.zh ? null : shown,
        };
      }),
  });
}
