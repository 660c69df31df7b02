import { basisOf, type Snapshot } from "@tieout/shared";
import type { Pack } from "../packs/index.ts";
import { applyRule } from "./apply-rule.ts";
import { glossaryOf, lineUp, needsOf, type Part, ruleSetOf } from "./line-up.ts";
import { wordCheck } from "./wording.ts";

/** All that a run with these components would find in this data. It writes nothing, and asks no model. */
export function review(
  data: Omit<Snapshot, "glossary">,
  pack: Pack,
  inForce: Part[],
  planKey: string | null = null,
) {
  const { plan, parts, steps } = lineUp(inForce, pack, data.terms, planKey);
  const basis = basisOf({ ...data, glossary: glossaryOf(pack, parts) });
  const needs = needsOf(parts);

  const checks = steps
    .flatMap((step) => parts.filter(({ key }) => step.executor === "apply_rules" && key === step.ruleSet))
    .flatMap((part) => ruleSetOf(part).rules)
    .flatMap((rule) =>
      applyRule(rule, { basis, needs }).map((check) => ({ ...check, ...wordCheck(rule, check), rule })),
    );

  return { plan, basis, checks };
}

export type Reviewed = ReturnType<typeof review>;
