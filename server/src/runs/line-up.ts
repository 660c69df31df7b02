import { type Glossary, mapValues, Refusal, type Terms } from "@tieout/shared";
import {
  type ComponentKind,
  componentScopeSchema,
  type Need,
  type Plan,
  type PlanStep,
  planSchema,
  type RuleSet,
  ruleSetSchema,
  suits,
} from "@tieout/shared/components";
import { found } from "../access/index.ts";
import { inflowFields } from "../facts/index.ts";
import { columnsOf, labelsOf, type Pack, termFieldsOf } from "../packs/index.ts";

/** One version of a component, from the database or from a file. */
export interface Part {
  key: string;
  kind: ComponentKind;
  scope: unknown;
  dependencies: string[];
  body: unknown;
}

/** What a run works from. */
export interface LineUp<Version extends Part = Part> {
  plan: Version;
  /** The plan, the data cards that suit, and all that these depend on, directly or not. */
  parts: Version[];
  /** Without those whose rule set does not suit the project. */
  steps: PlanStep[];
}

const parsedRuleSets = new WeakMap<Part, RuleSet>();

export function ruleSetOf(part: Part): RuleSet {
  const ruleSet = parsedRuleSets.get(part) ?? ruleSetSchema.parse(part.body);
  parsedRuleSets.set(part, ruleSet);
  return ruleSet;
}

/** The plan among a run's components. */
export function planIn(parts: Part[]): Plan {
  return planSchema.parse(found(parts.find(({ kind }) => kind === "plan")).body);
}

export function plannedStep({ steps }: Plan, key: string): PlanStep {
  return found(steps.find((step) => step.key === key));
}

function scopeOf({ scope }: Part) {
  return componentScopeSchema.parse(scope);
}

/** Of the plans that suit, the one whose scope names the pack's earliest choice, then its next, and so on. */
export function defaultPlan<Version extends Part>(
  inForce: Version[],
  pack: Pack,
  choices: Terms,
): Version | undefined {
  const names = [...pack.profile, ...pack.terms].map(({ name }) => name);
  const rank = (plan: Part) =>
    names.map((name) => Number(!Object.hasOwn(scopeOf(plan), name))).join("") + plan.key;

  return inForce
    .filter((part) => part.kind === "plan" && suits(scopeOf(part), choices))
    .toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1))[0];
}

/** `inForce` holds one version of each component, and `choices` are the project's profile and terms. */
export function lineUp<Version extends Part>(
  inForce: Version[],
  pack: Pack,
  choices: Terms,
  planKey: string | null = null,
): LineUp<Version> {
  const byKey = new Map(inForce.map((part) => [part.key, part]));
  const plan = byKey.get(planKey ?? "") ?? defaultPlan(inForce, pack, choices);
  if (!plan) {
    throw new Refusal("conflict", "plan.none", {
      zh: "没有适用于本项目的评审计划，请联系规则负责人。",
      en: "No review plan suits this project. Ask a rule owner.",
    });
  }

  // Every card that suits is frozen, linked or not, so that a run's line-up tells nothing of a link for reviewers.
  const cards = inForce.filter((part) => part.kind === "data_card" && suits(scopeOf(part), choices));
  const parts = new Set([plan, ...cards]);
  for (const key of dependenciesIn(parts)) {
    const part = byKey.get(key);
    if (part) parts.add(part);
  }

  // A step whose rule set is not in force stays, and fails where people can see it.
  const steps = planSchema.parse(plan.body).steps.filter((step) => {
    const ruleSet = step.executor === "apply_rules" ? byKey.get(step.ruleSet) : undefined;
    return !ruleSet || suits(scopeOf(ruleSet), choices);
  });

  return { plan, parts: [...parts], steps };
}

/** A set's iterator goes on to what is added meanwhile. */
function* dependenciesIn(parts: Set<Part>): Generator<string> {
  for (const { dependencies } of parts) yield* dependencies;
}

function ruleSetsIn(parts: Part[]): RuleSet[] {
  return parts
    .filter(({ kind }) => kind === "rule_set")
    .toSorted((a, b) => (a.key < b.key ? -1 : 1))
    .map(ruleSetOf);
}

export function needsOf(parts: Part[]): Record<string, Need> {
  return Object.fromEntries(ruleSetsIn(parts).flatMap(({ needs }) => Object.entries(needs)));
}

/** Every name that the pack and these components give to formulas. */
export function glossaryOf(pack: Pack, parts: Part[]): Glossary {
  const { items, statements, registers, inflows } = pack.vocabulary;
  const gathered = Object.fromEntries(Object.entries(registers).filter(([, { identity }]) => identity));
  const ruleSets = ruleSetsIn(parts);

  return {
    items: mapValues(items, ({ label, statement }) => ({ label, statement })),
    statements: labelsOf(statements),
    kinds: labelsOf(pack.vocabulary.kinds),
    sums: pack.vocabulary.sums,
    registers: {
      ...mapValues(gathered, ({ label, fields }) => ({ label, fields: columnsOf(fields) })),
      ...(inflows && { [inflows.register]: { label: inflows.label, fields: inflowFields } }),
    },
    terms: { ...termFieldsOf(pack, "profile"), ...termFieldsOf(pack) },
    settings: Object.fromEntries(ruleSets.flatMap(({ settings }) => Object.entries(settings))),
    metrics: Object.fromEntries(ruleSets.flatMap(({ metrics }) => Object.entries(metrics))),
  };
}

/** A pack's own files as components in force. */
export function shippedParts({ components }: Pack): Part[] {
  return components.map(({ id, ...part }) => ({ ...part, key: id }));
}
