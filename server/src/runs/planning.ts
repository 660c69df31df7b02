import { type Localized, type Terms } from "@tieout/shared";
import { z } from "zod";
import { found, projectProcedure, router } from "../access/index.ts";
import { componentsInForce } from "../components/index.ts";
import { decide, record } from "../events/index.ts";
import {
  demandTerms,
  filledProfile,
  type Pack,
  type Packs,
  packNamed,
  termFieldsOf,
} from "../packs/index.ts";
import { type Db, fromJson, type Project, type Tx } from "../platform/index.ts";
import type { Downstream } from "./executors/executor.ts";
import { defaultPlan, lineUp } from "./line-up.ts";

export interface Planner {
  packs: Packs;
  downstream: Pick<Downstream, "adoptedTerms">;
}

/** A project's profile and its adopted terms, which formulas and scopes read alike. */
export async function choicesOf(
  db: Db | Tx,
  { id, profile, createdAt }: Project,
  pack: Pack,
  downstream: Planner["downstream"],
): Promise<Terms> {
  return { ...filledProfile(pack, fromJson(profile), createdAt), ...(await downstream.adoptedTerms(db, id)) };
}

async function optionsFor(db: Db | Tx, { packs, downstream }: Planner, projectId: string) {
  const project = await db.project.findUniqueOrThrow({ where: { id: projectId } });
  const pack = packNamed(packs, project.pack);

  return {
    project,
    pack,
    choices: await choicesOf(db, project, pack, downstream),
    inForce: await componentsInForce(db, project),
  };
}

/** What a run that started now would work from. */
export async function lineUpFor(db: Db | Tx, planner: Planner, projectId: string) {
  const { project, pack, choices, inForce } = await optionsFor(db, planner, projectId);
  const { steps, ...rest } = lineUp(inForce, pack, choices, project.planKey);

  // A link outlasts its card, and must then fail where people can see it. Asking for links would betray one for reviewers.
  const where = { domain: project.domain, pack: pack.id, kind: "data_card" } as const;
  const mayHaveLinks = (await db.component.count({ where })) > 0;

  return { ...rest, steps: steps.filter(({ executor }) => executor !== "read_sources" || mayHaveLinks) };
}

export function planningRouter(planner: Planner) {
  return router({
    /** The project's profile, the plans that it may follow, and the one that suits it. */
    get: projectProcedure("project.read").query(async ({ ctx: { db }, input: { projectId } }) => {
      const { project, pack, choices, inForce } = await optionsFor(db, planner, projectId);
      const plans = inForce.filter(({ kind }) => kind === "plan");

      return {
        profile: filledProfile(pack, fromJson(project.profile), project.createdAt),
        plans: plans.map(({ key, title }) => ({ key, title: fromJson<Localized>(title) })),
        defaultKey: defaultPlan(plans, pack, choices)?.key ?? null,
        /** Null while it follows the default. */
        planKey: plans.find(({ key }) => key === project.planKey)?.key ?? null,
      };
    }),

    set: projectProcedure("project.change")
      .input(z.object({ profile: z.record(z.string(), z.string().max(100)), planKey: z.string().nullable() }))
      .mutation(({ ctx: { db, member }, input: { projectId, planKey, profile: typed } }) =>
        decide(db, projectId, async (tx) => {
          const { pack, inForce } = await optionsFor(tx, planner, projectId);
          const profile = demandTerms(termFieldsOf(pack, "profile"), typed);
          if (planKey !== null) found(inForce.find(({ key, kind }) => kind === "plan" && key === planKey));

          await tx.project.update({ where: { id: projectId }, data: { profile, planKey } });
          await record(tx, member, { type: "project.profiled", subjectId: projectId, profile, planKey });
        }),
      ),
  });
}
