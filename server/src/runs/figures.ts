import { derivationOf, latestSubject, referenceSchema } from "@tieout/shared";
import { z } from "zod";
import { found, projectProcedure, router } from "../access/index.ts";
import { type Packs, packNamed } from "../packs/index.ts";
import { keyFiguresOf } from "./key-figures.ts";
import type { Snapshots } from "./snapshots.ts";
import { evidenceShown } from "./stored-checks.ts";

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
