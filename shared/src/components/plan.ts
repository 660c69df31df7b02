import { z } from "zod";
import { localizedSchema } from "../language.ts";

const step = z.object({ key: z.string().min(1), title: localizedSchema });

/** A step names one of the executors that the server has. A plan holds no code. */
const stepSchema = z.discriminatedUnion("executor", [
  step.extend({ executor: z.enum(["read_sources", "read_materials", "take_snapshot", "publish_findings"]) }),
  /** Left out of a run whose project is not in the rule set's scope. */
  step.extend({ executor: z.literal("apply_rules"), ruleSet: z.string() }),
  /** Unless the formula is true, the run stops here and waits. The next material starts its child. */
  step.extend({ executor: z.literal("wait_for_input"), until: z.string(), waitsFor: localizedSchema }),
]);
export type PlanStep = z.infer<typeof stepSchema>;

/** What a run may spend on sources, rules and models. Reading files has limits of its own. */
const budgetSchema = z.object({
  seconds: z.int().min(1).max(86_400).default(600),
  modelCalls: z.int().min(0).max(10_000).default(50),
});
export type Budget = z.infer<typeof budgetSchema>;

export const planSchema = z.object({
  budget: budgetSchema.prefault({}),
  steps: z.array(stepSchema).max(100),
});
export type Plan = z.infer<typeof planSchema>;
