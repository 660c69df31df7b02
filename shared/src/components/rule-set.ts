import { z } from "zod";
import { severities } from "../findings.ts";
import { localizedSchema } from "../language.ts";
import { metricSchema, settingSchema } from "../snapshot.ts";
import { dottedNameSchema } from "./envelope.ts";

/** A material that rules need. Rules that lack the same one ask for it once. */
const needSchema = z.object({
  /** True when the project has it, for the check's subject. */
  has: z.string(),
  /** A pattern, in words that suit a letter to the customer. */
  what: localizedSchema,
});
export type Need = z.infer<typeof needSchema>;

/** Its title and detail are patterns: each `{formula}` in them is filled in for the check's subject. */
const rule = z.object({
  code: dottedNameSchema,
  severity: z.enum(severities),
  /** What is checked, in words that suit any result. */
  name: localizedSchema,
  /** Lists what to check. Without it the rule is applied once, to the company's latest period. */
  each: z.string().optional(),
  /** The result when that list is empty. */
  whenNone: z.enum(["pass", "not_applicable"]).default("not_applicable"),
  applies: z.string().optional(),
  title: localizedSchema,
  detail: localizedSchema,
  advice: localizedSchema,
  /** True when its first two pieces of evidence are to be compared. */
  sideBySide: z.boolean().default(false),
  /** Needs of its own rule set, or of one that it depends on. A check that does not pass asks for those it lacks. */
  needs: z.array(z.string()).default([]),
  /** A pattern: the material that would settle its finding. */
  asksFor: localizedSchema.optional(),
});

/** Formulas whose evidence is laid before whoever judges. */
const gathers = z.array(z.string()).default([]);

const ruleSchema = z.discriminatedUnion("kind", [
  rule.extend({
    kind: z.literal("hard"),
    holds: z.string(),
    /** True when an issue only means that a material is missing. It joins that list, and raises no finding. */
    listedOnly: z.boolean().default(false),
    /** Where this is true, another check's finding already tells of the issue, and it raises none of its own. */
    covered: z.string().optional(),
  }),
  /** A model answers the question, following the skill if one is named. With no model it is not run. */
  rule.extend({ kind: z.literal("semantic"), question: z.string(), skill: z.string().optional(), gathers }),
  /** Where it applies, its finding goes straight to a reviewer. Only a person closes it. */
  rule.extend({ kind: z.literal("expert"), gathers }),
  /** Where it applies, it raises something to verify, until a person closes it or `until` is true. */
  rule.extend({ kind: z.literal("reminder"), gathers, until: z.string().optional() }),
]);
export type Rule = z.infer<typeof ruleSchema>;

const nameSchema = z.string().regex(/^[a-z][a-z0-9_]*$/);

export const ruleSetSchema = z.object({
  settings: z.record(nameSchema, settingSchema).default({}),
  metrics: z.record(nameSchema, metricSchema).default({}),
  needs: z.record(nameSchema, needSchema).default({}),
  rules: z.array(ruleSchema).max(500),
});
export type RuleSet = z.infer<typeof ruleSetSchema>;
