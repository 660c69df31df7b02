import { groupBy, type Localized, uniqueBy, type Verdict } from "@tieout/shared";
import { type CheckPair, type Comparison, differs } from "./compare.ts";
import type { TouchedRule } from "./policy.ts";
import type { Proposal } from "./proposal.ts";

/** How many cases must exercise each rule whose policy changes. */
export const leastCases = 3;

interface ReplayedRule extends TouchedRule {
  /** The cases in which it passed, failed or called for a person on some subject. Only a removed rule counts as it was. */
  exercised: number;
  isThin: boolean;
  /** How many checks went from each outcome to each. Null where there was no check. */
  moves: { from: Verdict | null; to: Verdict | null; count: number }[];
}

/** What a draft changes over the cases at hand, in counts alone, so that any rule owner may read it. */
export interface Replay {
  cases: number;
  leastCases: number;
  isPolicy: boolean;
  isProven: boolean;
  /** True when it, or a version before it, changed policy that no case can show. */
  isUnprovable: boolean;
  cancelsScheduled: boolean;
  isUnplanned: boolean;
  rules: ReplayedRule[];
  /** A template's sections that read differently, each with the number of cases in which it does. */
  sections: { title: Localized; cases: number }[];
  /** The rules and sections that could not be worked out on some case. */
  broken: Localized[];
}

const telling = new Set<Verdict>(["pass", "issue", "wanted", "forPerson"]);

function replayed(rule: TouchedRule, cases: CheckPair[][]): ReplayedRule {
  function tells({ before, after }: CheckPair): boolean {
    const side = rule.change === "removed" ? before : after;
    return side !== null && side.hasSubject && telling.has(side.outcome);
  }

  const exercised = cases.filter((checks) => checks.some(tells)).length;

  const moves = cases
    .flat()
    .map(({ before, after }) => ({ from: before?.outcome ?? null, to: after?.outcome ?? null }));

  return {
    ...rule,
    exercised,
    isThin: rule.change !== "reworded" && exercised < leastCases,
    moves: [...groupBy(moves, ({ from, to }) => `${from} ${to}`).values()].map((same) => ({
      ...same[0],
      count: same.length,
    })),
  };
}

/** The codes of the rules that too few cases exercised. */
export function thinRules(replay: Replay | null): string[] {
  return replay?.rules.filter(({ isThin }) => isThin).map(({ code }) => code) ?? [];
}

/** `earlier` is the replay of the version before. Rewording that version does not prove it. */
export function summarise(proposal: Proposal, comparisons: Comparison[], earlier: Replay | null): Replay {
  const touched = uniqueBy(
    [...comparisons.flatMap(({ rules }) => rules), ...proposal.touched],
    ({ code }) => code,
  );
  const byCode = comparisons.map(({ checks }) => groupBy(checks, ({ code }) => code));
  const rules = touched.map((rule) =>
    replayed(
      rule,
      byCode.map((checks) => checks.get(rule.code) ?? []),
    ),
  );

  const sections = comparisons.flatMap((comparison) => comparison.sections.filter(differs));
  const broken = [
    ...rules
      .filter(({ moves }) => moves.some(({ from, to }) => to === "error" && from !== "error"))
      .map(({ name }) => name),
    ...sections.filter(({ after }) => after?.fault).map(({ title }) => title),
  ];

  const { changesOtherPolicy, cancelsScheduled } = proposal;
  const altersRule = rules.some(({ change }) => change !== "reworded" && change !== "unproven");
  const isPolicy = altersRule || changesOtherPolicy || cancelsScheduled;

  // A rule that was removed unproven is in no later replay.
  const isOutOfReach = (code: string) => !rules.some((rule) => rule.code === code);
  const isUnprovable = changesOtherPolicy || earlier?.isUnprovable || thinRules(earlier).some(isOutOfReach);

  return {
    cases: comparisons.length,
    leastCases,
    isPolicy,
    isProven: !isUnprovable && !cancelsScheduled && !rules.some(({ isThin }) => isThin),
    isUnprovable,
    cancelsScheduled,
    isUnplanned: proposal.isUnplanned,
    rules,
    sections: [...groupBy(sections, ({ key }) => key).values()].map((same) => ({
      title: same[0].title,
      cases: same.length,
    })),
    broken: uniqueBy(broken, ({ en }) => en),
  };
}
