import type { Terms } from "@tieout/shared";
import { z } from "zod";
import { peopleById, projectProcedure, router, visibleTo } from "../access/index.ts";
import { decide } from "../events/index.ts";
import { demandTerms, type Packs, packNamed, termFieldsOf } from "../packs/index.ts";
import { fromJson } from "../platform/index.ts";
import { latestPublishedRun, type StartRun } from "../runs/index.ts";
import { adoptTerms } from "./adopt.ts";

export function scenariosRouter(packs: Packs, startRun: StartRun) {
  return router({
    /** Every version of the adopted terms. The first is in force. */
    adoptions: projectProcedure("project.read").query(async ({ ctx: { db, member } }) => {
      const adoptions = await db.adoption.findMany({
        where: { projectId: member.projectId, scenario: visibleTo(member) },
        orderBy: { version: "desc" },
      });
      const person = await peopleById(
        db,
        adoptions.map(({ adoptedById }) => adoptedById),
      );

      return adoptions.map(({ version, terms, adoptedAt, adoptedById }) => ({
        version,
        terms: fromJson<Terms>(terms),
        adoptedAt,
        adoptedBy: person(adoptedById),
      }));
    }),

    /** Takes the terms as they were typed. A project that has been checked is checked again. */
    adopt: projectProcedure("terms.adopt")
      .input(z.object({ terms: z.record(z.string(), z.string().max(100)), seenVersion: z.int() }))
      .mutation(async ({ ctx: { db, member }, input }) => {
        const { projectId } = member;
        const { pack } = await db.project.findUniqueOrThrow({ where: { id: projectId } });
        const terms = demandTerms(termFieldsOf(packNamed(packs, pack)), input.terms);

        await decide(db, projectId, (tx) => adoptTerms(tx, member, terms, input.seenVersion));
        if (await latestPublishedRun(db, projectId)) await startRun(member);
      }),
  });
}
