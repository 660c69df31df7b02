import type { Terms } from "@tieout/shared";
import type { Content } from "../components/index.ts";
import type { Pack } from "../packs/index.ts";
import { lineUp } from "../runs/index.ts";
import { familyOf, ofKind, ruleSetsAppliedBy, type Sound, soundAmong } from "./bodies.ts";
import { firstDayOf, inForceOn } from "./library.ts";
import { changesOtherPolicy, type Side } from "./other-policy.ts";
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
  /** True when it changes policy that is no rule's, such as a scope or a budget. */
  changesOtherPolicy: boolean;
  /** True when it would keep a scheduled change of policy from ever taking effect. */
  cancelsScheduled: boolean;
  /** The rules that it alters, adds or drops, whether or not any project meets them. */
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

/** Of the rule sets that a plan applies, or else of those that are this component or depend on it. */
function printsAround(component: Sound, library: Sound[], pack: Pack): Prints {
  const applied = ruleSetsAppliedBy(component);

  return new Map(
    ofKind(library, "rule_set").flatMap((ruleSet) => {
      const family = familyOf(ruleSet, library);
      const isAround = applied.includes(ruleSet.id) || family.includes(component);
      return isAround ? [...printsOf(ruleSet.body.rules, family, pack)] : [];
    }),
  );
}

function differInPolicy(before: Side, after: Side & { version: Sound }, pack: Pack): boolean {
  const rules = touchedRules(before.prints, after.prints, []);
  return rules.some(({ change }) => change !== "reworded") || changesOtherPolicy(before, after, pack);
}

/** The versions that would take effect after this draft's first day, were it not published over them. */
function overtakenBy(draft: Sound, standing: Content[]): Sound[] {
  const versions = standing.filter(({ id }) => id === draft.id);
  const days = versions.map(({ effectiveFrom }) => effectiveFrom).filter((day) => day > firstDayOf(draft));

  return soundAmong(days.flatMap((day) => inForceOn(day, versions)));
}

/** `standing` are the published versions, the oldest first. `owed` are the codes of rules that have yet to be proved. */
export function propose(draft: Sound, standing: Content[], pack: Pack, owed: string[] = []): Proposal {
  const inForce = soundAmong(inForceOn(firstDayOf(draft), standing));
  const old = inForce.find(({ id }) => id === draft.id);

  const isUnplanned = draft.kind === "rule_set" && !inForce.flatMap(ruleSetsAppliedBy).includes(draft.id);
  const others = inForce
    .filter((each) => each !== old)
    .map((each) => (isUnplanned ? applying(draft, each) : each));

  function sideWith(version: Sound) {
    const library = [...others, version];
    return { version, library, prints: printsAround(version, library, pack) };
  }

  const before: Side = old ? sideWith(old) : { version: undefined, library: others, prints: new Map() };
  const after = sideWith(draft);
  const [printBefore, printAfter] = [printer(before.library, pack), printer(after.library, pack)];

  return {
    pack,
    old,
    draft,
    before: before.library,
    after: after.library,
    isUnplanned,
    changesOtherPolicy: changesOtherPolicy(before, after, pack),
    cancelsScheduled: overtakenBy(draft, standing)
      .map(sideWith)
      .some((scheduled) => differInPolicy(before, scheduled, pack) && differInPolicy(scheduled, after, pack)),
    // A new plan takes its projects from other plans, so only a project can say which rules are new to it.
    touched: draft.kind === "plan" && !old ? [] : touchedRules(before.prints, after.prints, owed),
    touchedFor: (choices, planKey) =>
      touchedRules(printBefore(choices, planKey), printAfter(choices, planKey), owed),
  };
}
