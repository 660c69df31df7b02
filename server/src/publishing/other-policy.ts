import { canonical, namesIn } from "@tieout/shared";
import type { Pack } from "../packs/index.ts";
import { glossaryOf } from "../runs/index.ts";
import { familyOf, ofKind, ruleSetsAppliedBy, type Sound } from "./bodies.ts";
import { throughMetrics } from "./formulas.ts";
import { meaningOf, type Prints } from "./policy.ts";

/** One version of a component, among the components in force with it. */
export interface Side {
  version: Sound | undefined;
  library: Sound[];
  /** Of the rules that it bears on. */
  prints: Prints;
}

/** What a version decides apart from its rules. A step that its `rival` lacks is told by the rules that it brings. */
function frameOf(version: Sound, rival: Sound): unknown {
  const { kind, scope } = version;
  if (kind === "rule_set") return scope;
  if (kind !== "plan") return { scope, body: version.body };

  const steps = version.body.steps
    .filter((step) => step.executor !== "apply_rules" || ruleSetsAppliedBy(rival).includes(step.ruleSet))
    .map((step) => ({ ...step, key: null, title: null, waitsFor: null }));
  return { scope, budget: version.body.budget, steps };
}

/** True when a threshold or a metric has a new meaning, and no rule shows that, or a plan waits on it. */
function redefinesUnseen(before: Side, after: Side, pack: Pack): boolean {
  const glossaryOn = ({ version, library }: Side) =>
    glossaryOf(pack, version ? familyOf(version, library) : []);
  const [was, is] = [glossaryOn(before), glossaryOn(after)];

  const shown = new Set([...after.prints.values()].flatMap(({ uses }) => uses));
  const conditions = ofKind(after.library, "plan")
    .flatMap(({ body }) => body.steps)
    .flatMap((step) => (step.executor === "wait_for_input" ? namesIn(step.until).names : []));
  const awaited = throughMetrics(conditions, glossaryOf(pack, after.library));

  return Object.keys({ ...was.settings, ...was.metrics })
    .filter((name) => !shown.has(name) || awaited.has(name))
    .some((name) => ![undefined, meaningOf(name, was)].includes(meaningOf(name, is)));
}

/** True for a change of policy that is no rule's, and which no replay can therefore prove. */
export function changesOtherPolicy(before: Side, after: Side & { version: Sound }, pack: Pack): boolean {
  const [old, draft] = [before.version, after.version];
  if (draft.kind === "template") return false;
  if (!old) return draft.kind !== "rule_set";

  const isReframed = canonical(frameOf(old, draft)) !== canonical(frameOf(draft, old));
  return isReframed || redefinesUnseen(before, after, pack);
}
