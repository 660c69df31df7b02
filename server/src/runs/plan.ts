import { localizedSchema } from "@tieout/shared";
import { z } from "zod";

const step = z.object({ key: z.string(), title: localizedSchema });

/** A plan names executors that the server has. It holds no code. */
export const planSchema = z.object({
  steps: z.array(
    z.discriminatedUnion("executor", [
      step.extend({ executor: z.enum(["read_materials", "take_snapshot", "publish_findings"]) }),
      step.extend({ executor: z.literal("apply_rules"), ruleSet: z.string() }),
    ]),
  ),
});
export type PlanStep = z.infer<typeof planSchema>["steps"][number];
