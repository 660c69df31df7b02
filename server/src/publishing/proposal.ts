import type { Terms } from "@tieout/shared";
import type { Content } from "../components/index.ts";
import type { Pack } from "../packs/index.ts";
import { lineUp } from "../runs/index.ts";
import { familyOf, ofKind, type Sound, soundAmong } from "./bodies.ts";
import { firstDayOf, inForceOn } from "./library.ts";
import { type Prints, printsOf, type TouchedRule, touchedRules } from "./policy.ts";

/** A draft, with the components in force on its first day, without it and with it. */
export interface Proposal {
  pack: Pack;
  old: Sound | undefined;
  draft: Sound;
  before: Sound[];
  after: Sound[];
  /** True for a rule set that no plan applies yet. It is tried as if every plan did. */
  isUnplanned: boolean;
  /** The rules that it alters in some rule set, whether or not any project meets them. */
  touched: TouchedRule[];
  /** Those that differ for a project with these choices. */
  touchedFor(choices: Terms, planKey: string | null): TouchedRule[];
}

function applying(ruleSet: Sound, component: Sound): Sound {
  if (component.kind !== "plan") return component;

  const step = {
    key: ruleSet.id,
    title: ruleSet.title,
    executor: "apply_rules",
    ruleSet: ruleSet.id,
  } as const;
  return {
    ...component,
    dependencies: [...component.dependencies, ruleSet.id],
    body: { ...component.body, steps: [...component.body.steps, step] },
  };
}

function isPlanned({ id }: Sound, library: Sound[]): boolean {
  return ofKind(library, "plan").some(({ body }) =>
    body.steps.some((step) => step.executor === "apply_rules" && step.ruleSet === id),
  );
}

/** Projects that follow the same steps share their prints. */
function printer(library: Sound[], pack: Pack) {
  const printed = new Map<string, Prints>();

  return (choices: Terms, planKey: string | null): Prints => {
    const { plan, parts, steps } = lineUp(library, pack, choices, planKey);
    const applied = steps.flatMap((step) => (step.executor === "apply_rules" ? step.ruleSet : []));
    const rules = ofKind(parts, "rule_set").flatMap(({ id, body }) =>
      applied.includes(id) ? body.rules : [],
    );

    const key = [plan.id, ...applied].join();
    const prints = printed.get(key) ?? printsOf(rules, parts, pack);
    printed.set(key, prints);
    return prints;
  };
}

/** Of the rule sets that are the draft, or depend on it. */
function printsAround({ id }: Sound, library: Sound[], pack: Pack): Prints {
  return new Map(
    ofKind(library, "rule_set").flatMap((ruleSet) => {
      const family = familyOf(ruleSet, library);
      return family.some((each) => each.id === id) ? [...printsOf(ruleSet.body.rules, family, pack)] : [];
    }),
  );
}

/** `standing` are the published versions, the oldest first. `owed` are the codes of rules that have yet to be proved. */
export function propose(draft: Sound, standing: Content[], pack: Pack, owed: string[] = []): Proposal {
  const inForce = soundAmong(inForceOn(firstDayOf(draft), standing));
  const old = inForce.find(({ id }) => id === draft.id);

  const isUnplanned = draft.kind === "rule_set" && !isPlanned(draft, inForce);
  const others = inForce
    .filter((each) => each !== old)
    .map((each) => (isUnplanned ? applying(draft, each) : each));
  const [before, after] = [old ? [...others, old] : others, [...others, draft]];
  const [printBefore, printAfter] = [printer(before, pack), printer(after, pack)];

  return {
    pack,
    old,
    draft,
    before,
    after,
    isUnplanned,
    touched: touchedRules(printsAround(draft, before, pack), printsAround(draft, after, pack), owed),
    touchedFor: (choices, planKey) =>
      touchedRules(printBefore(choices, planKey), printAfter(choices, planKey), owed),
  };
}
