import { localizedSchema, metricSchema, settingSchema } from "@tieout/shared";
import { z } from "zod";

/** Its title and detail are patterns: each `{formula}` in them is filled in for the check's subject. */
const ruleSchema = z.object({
  code: z.string().regex(/^[a-z][a-z0-9_.]*$/),
  kind: z.literal("hard"),
  severity: z.enum(["high", "medium", "low"]),
  /** What is checked, in words that suit any result. */
  name: localizedSchema,
  /** Lists what to check. Without it the rule is applied once, to the company's latest period. */
  each: z.string().optional(),
  /** The result when that list is empty. */
  whenNone: z.enum(["pass", "not_applicable"]).default("not_applicable"),
  applies: z.string().optional(),
  holds: z.string(),
  title: localizedSchema,
  detail: localizedSchema,
  advice: localizedSchema,
  /** True when its first two pieces of evidence are to be compared. */
  sideBySide: z.boolean().default(false),
  /** The material that would settle an issue. */
  asksFor: localizedSchema.optional(),
});
export type Rule = z.infer<typeof ruleSchema>;

export const ruleSetSchema = z.object({
  settings: z.record(z.string(), settingSchema).default({}),
  metrics: z.record(z.string(), metricSchema).default({}),
  rules: z.array(ruleSchema),
});
export type RuleSet = z.infer<typeof ruleSetSchema>;
