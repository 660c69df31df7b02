import type { Evidence } from "@tieout/shared";
import { z } from "zod";
import { found, type Person, peopleById, projectProcedure, router, visibleTo } from "../access/index.ts";
import { readEvents } from "../events/index.ts";
import { fromJson } from "../platform/index.ts";
import { briefly, evidenceShown, latestPublishedRun, wordingOf } from "../runs/index.ts";
import { type ListedFinding, listFindings } from "./list.ts";
import { assignFinding, moveFinding } from "./work.ts";

const seenSchema = z.object({ findingId: z.string(), revision: z.int() });

function cardOf({ id, number, status, open, revision, reason, check }: ListedFinding, owner: Person | null) {
  const { code, title, detail, rule } = check;
  return { id, number, status, open, revision, reason, owner, code, title, detail, severity: rule.severity };
}

export function findingsRouter() {
  return router({
    list: projectProcedure("project.read").query(async ({ ctx: { db, member } }) => {
      const findings = await listFindings(db, { projectId: member.projectId, ...visibleTo(member) });
      const person = await peopleById(
        db,
        findings.map(({ ownerId }) => ownerId),
      );

      return findings.map((finding) => cardOf(finding, person(finding.ownerId)));
    }),

    /** For a conflict, the first two pieces of evidence are the value in use and the one furthest from it. */
    get: projectProcedure("project.read")
      .input(z.object({ findingId: z.string() }))
      .query(async ({ ctx: { db, member }, input: { projectId, findingId } }) => {
        const finding = found(
          (await listFindings(db, { id: findingId, projectId, ...visibleTo(member) }))[0],
        );
        const raising = await db.check.findUniqueOrThrow({ where: { id: finding.checkId } });
        const evidence = fromJson<Evidence[]>(raising.evidence);

        const run = found(await latestPublishedRun(db, projectId));
        const latest = await db.check.findMany({
          where: { runId: run.id, identity: finding.identity },
          omit: briefly,
        });
        const [latestCheck] = latest.map(await wordingOf(db, latest));

        const history = await readEvents(db, { projectId, subjectId: findingId, ...visibleTo(member) });
        const person = await peopleById(db, [finding.ownerId, ...history.map(({ actorId }) => actorId)]);

        return {
          ...cardOf(finding, person(finding.ownerId)),
          advice: finding.check.rule.advice,
          sideBySide: finding.check.rule.sideBySide,
          evidence: evidence.slice(0, evidenceShown),
          evidenceCount: evidence.length,
          /** The machine's latest result, which is apart from what people decided. */
          latestCheck: latestCheck
            ? {
                run: run.number,
                result: latestCheck.result,
                title: latestCheck.title,
                detail: latestCheck.detail,
              }
            : null,
          history: history.map((event) => ({ ...event, actor: person(event.actorId) })),
        };
      }),

    move: projectProcedure("finding.work")
      .input(
        seenSchema.extend({
          to: z.enum(["todo", "awaiting_material", "to_review", "resolved", "not_applicable"]),
          reason: z.string().trim().max(2000).optional(),
        }),
      )
      .mutation(({ ctx, input }) => moveFinding(ctx.db, ctx.member, input, input.to, input.reason)),

    assign: projectProcedure("finding.work")
      .input(seenSchema.extend({ ownerId: z.string().nullable() }))
      .mutation(({ ctx, input }) => assignFinding(ctx.db, ctx.member, input, input.ownerId)),
  });
}
