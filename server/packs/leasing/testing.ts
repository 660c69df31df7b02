import type { Fact } from "@tieout/shared";
import { templateSchema } from "@tieout/shared/components";
import { describe, expect, test } from "vitest";
import { basisWith, fact, row } from "../../../shared/src/testing.ts";
import { loadInstalledPacks } from "../../src/installed-packs.ts";
import { applyRule, type EarlierSubject } from "../../src/runs/apply-rule.ts";
import { glossaryOf, needsOf, type Part, ruleSetOf, shippedParts } from "../../src/runs/line-up.ts";
import { wordCheck } from "../../src/runs/wording.ts";

export { fact };

export const pack = (await loadInstalledPacks()).leasing!;
export const parts = shippedParts(pack);

type Given = Parameters<typeof basisWith>[0];

/** A component, and all that it depends on. */
function familyOf(key: string): Part[] {
  const part = parts.find((each) => each.key === key)!;
  return [...new Set([part, ...part.dependencies.flatMap(familyOf)])];
}

const standard = familyOf("leasing.review");

export const rules = standard
  .filter(({ kind }) => kind === "rule_set")
  .flatMap((part) => ruleSetOf(part).rules);
export const needs = needsOf(standard);
export const template = templateSchema.parse(parts.find(({ kind }) => kind === "template")!.body);

export function leasingBasis(given: Given, family = standard) {
  return basisWith({
    terms: { amount: "1000", currency: "CNY" },
    glossary: glossaryOf(pack, family),
    ...given,
  });
}

const terms = { amount: "1000", currency: "CNY", term_months: "36", review_date: "2026-03-20" };

/** One shipped rule, with only the names that its own rule set can see. */
export function checksOf(ruleSet: string, code: string) {
  const family = familyOf(ruleSet);
  const rule = ruleSetOf(family[0]!).rules.find((each) => each.code === code)!;

  const apply = (given: Given, earlier?: EarlierSubject[]) =>
    applyRule(rule, {
      basis: leasingBasis({ terms, ...given }, family),
      needs: needsOf(family),
      earlier,
    }).map((check) => ({
      ...check,
      ...wordCheck(rule, check),
    }));

  return {
    rule,
    apply,
    results: (given: Given, earlier?: EarlierSubject[]) => apply(given, earlier).map(({ result }) => result),
  };
}

/**
 * `judged` is for a reviewer or a model, and `unknown` is for want of an input. "never" stands for a rule that even an
 * empty project decides.
 */
type Outcome = "issue" | "pass" | "unknown" | "judged" | "not_applicable";
type Cases = Partial<Record<Outcome, Record<string, Given> | "never">>;

const outcomesOfKind: Record<string, Outcome[]> = {
  hard: ["issue", "pass", "unknown"],
  expert: ["judged", "not_applicable"],
  reminder: ["judged", "not_applicable"],
  semantic: ["judged", "not_applicable"],
};

/** Tests each rule of a set on its named cases, by the first check that it gives. No rule may lack an outcome. */
export function testRules(ruleSet: string, table: Record<string, Cases>): void {
  describe.each(ruleSetOf(familyOf(ruleSet)[0]!).rules)(`${ruleSet} $code`, ({ code, kind }) => {
    const { apply } = checksOf(ruleSet, code);
    const cases = Object.entries(table[code] ?? {});
    const outcomeOf = ({ result, raises, forModel }: ReturnType<typeof apply>[number]) =>
      result === "unknown" && (raises || forModel) ? "judged" : result;

    test("has a case for each outcome of its kind", () => {
      const covered = cases.flatMap(([outcome, named]) => (Object.keys(named).length > 0 ? outcome : []));
      expect(covered).toEqual(expect.arrayContaining(outcomesOfKind[kind]!));
    });

    for (const [outcome, named] of cases) {
      if (named === "never") {
        test(`is never ${outcome}`, () => expect(apply({ terms: {} }).map(outcomeOf)).not.toContain(outcome));
        continue;
      }

      test.each(Object.entries(named))(`${outcome}: %s`, (_name, given) => {
        const [check] = apply(given);

        expect(outcomeOf(check!), check!.detail.en).toBe(outcome);
        expect(JSON.stringify([check!.title, check!.detail, check!.asks])).not.toMatch(
          /not available|待补充/,
        );
      });
    }
  });
}

/** Lines of the statements for one period, each printed to the fen. */
export function lines(amounts: Record<string, number>, rest: Parameters<typeof fact>[2] = {}): Fact[] {
  return Object.entries(amounts).map(([item, value]) => fact(item, String(value), rest));
}

export function balanceSheet(assets: string, liabilities: string, equity: string, rest = {}) {
  return [
    fact("total_assets", assets, rest),
    fact("total_liabilities", liabilities, rest),
    fact("total_equity", equity, rest),
  ];
}

/** Each is a serial number and an appraised value. */
export function machines(...listed: [string, string][]) {
  return listed.map(([serial, value], index) => row("assets", serial, { appraised_value: value }, index + 1));
}
