import type { PlanStep } from "@tieout/shared/components";
import { applyRules } from "./apply-rules.ts";
import type { Executor } from "./executor.ts";
import { publishFindings } from "./publish-findings.ts";
import { readMaterials } from "./read-materials.ts";
import { readSources } from "./read-sources.ts";
import { takeSnapshot } from "./take-snapshot.ts";
import { waitForInput } from "./wait-for-input.ts";

type Name = PlanStep["executor"];

/** All the code that a plan can run. */
const registry: { [Each in Name]: Executor<Each> } = {
  read_sources: readSources,
  read_materials: readMaterials,
  take_snapshot: takeSnapshot,
  apply_rules: applyRules,
  publish_findings: publishFindings,
  wait_for_input: waitForInput,
};

export function executorOf({ executor }: PlanStep): Executor<Name> {
  return registry[executor];
}
