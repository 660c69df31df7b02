import { evaluate, latestSubject, showValue } from "@tieout/shared";
import { describe, expect, test } from "vitest";
import { applyRule } from "../../../src/runs/apply-rule.ts";
import { wordCheck } from "../../../src/runs/wording.ts";
import { checksOf, leasingBasis, testRules } from "../testing.ts";
import { books, twoYears, without } from "./testing.ts";

const sound = { "a sound company": twoYears() };

testRules("leasing.ratios", {
  "ratio.debt_to_assets": {
    issue: {
      "just above": twoYears({ long_term_borrowings: 400.01 }),
      insolvent: twoYears({ long_term_borrowings: 900 }),
    },
    pass: { "at the limit": twoYears({ long_term_borrowings: 400 }) },
    unknown: { "no total": without(twoYears(), "total_liabilities") },
  },
  "ratio.current": {
    issue: { "below one": twoYears({ accounts_payable: 401 }) },
    pass: { one: twoYears({ accounts_payable: 400 }) },
    unknown: { "no subtotal": without(twoYears(), "current_assets") },
  },
  "ratio.quick": {
    issue: { "nearly all inventory": twoYears({ cash: 50, accounts_receivable: 50, inventory: 900 }) },
    pass: { ...sound, "a blank line in a section that adds up": twoYears({ inventory: 0 }) },
    unknown: { "a line that was not read": without(twoYears(), "inventory") },
  },
  "ratio.cash_to_short_term_debt": {
    issue: { "little cash": twoYears({ cash: 44 }) },
    pass: { ...sound, "no debt": twoYears({ cash: 1, short_term_borrowings: 0 }) },
    unknown: { "debt that was not read": without(twoYears(), "short_term_borrowings") },
  },
  "ratio.interest_cover": {
    issue: { "thin profit": twoYears({ total_profit: 9 }), "a loss": twoYears({ total_profit: -90 }) },
    pass: { ...sound, "net interest income": twoYears({ finance_costs: -5 }) },
    unknown: {
      "no interest": without(twoYears(), "finance_costs"),
      "a borrower at a loss, whose interest is netted off": twoYears({
        finance_costs: -5,
        total_profit: -90,
      }),
    },
  },
  "ratio.gross_margin": {
    issue: { "selling at cost": twoYears({ cost_of_sales: 990 }) },
    pass: sound,
    unknown: {
      "no costs": without(twoYears(), "cost_of_sales"),
      "negative revenue": twoYears({ revenue: -10 }),
    },
  },
  "ratio.net_margin": {
    issue: {
      "a loss": twoYears({ net_profit: -1 }),
      "a year's loss, before a good quarter": {
        facts: [...books({ net_profit: -50 }), ...books({}, { period: "2026-03-31" })],
      },
    },
    pass: { ...sound, "a loss the year before": twoYears({}, { net_profit: -50 }) },
    unknown: { "no profit": without(twoYears(), "net_profit"), nothing: {} },
  },
  "ratio.receivable_days": {
    issue: { "201 days": twoYears({ accounts_receivable: 900 }) },
    pass: { "179 days": twoYears({ accounts_receivable: 780 }) },
    unknown: { "no opening balance": { facts: books() } },
  },
  "ratio.inventory_days": {
    issue: { "285 days": twoYears({ inventory: 1100 }) },
    pass: { ...sound, "no inventory": twoYears({ inventory: 0 }, { inventory: 0 }) },
    unknown: { "no opening balance": { facts: books() } },
  },
});

function shown(formula, format, facts) {
  const basis = leasingBasis({ facts });
  return showValue(evaluate(formula, basis, latestSubject(basis)), format, "en");
}

describe("an interim period", () => {
  const half = books({ revenue: 500, net_profit: 30 }, { period: "2026-06-30" });

  test("marks a ratio of its flows, and none of its balances", () => {
    expect(shown("net_margin", "percent", half)).toBe("6.00% (part of a year)");
    expect(shown("debt_to_assets", "percent", half)).toBe("45.00%");
  });

  test("turns over in about the same days as a year at the same pace", () => {
    expect(shown("receivable_days", "integer", twoYears().facts)).toBe("73");
    expect(shown("receivable_days", "integer", [...half, ...books()])).toBe("72 (part of a year)");
  });

  test("is not a financial year that ends in June", () => {
    expect(shown("net_margin", "percent", [...half, ...books({}, { period: "2025-06-30" })])).toBe("6.00%");
    expect(shown("receivable_days", "integer", [...half, ...books({}, { period: "2025-06-30" })])).toBe(
      "146",
    );
  });
});

test("a negative denominator is marked, and passes no limit", () => {
  const { facts } = twoYears({ long_term_borrowings: 750 });
  const { rule } = checksOf("leasing.ratios", "ratio.debt_to_assets");
  const gearing = { ...rule, holds: "total_liabilities / total_equity <= 3" };

  expect(shown("total_liabilities / total_equity", "ratio", facts)).toBe("-11.00 (negative denominator)");
  expect(applyRule({ ...gearing, needs: [] }, { basis: leasingBasis({ facts }) })).toMatchObject([
    { result: "unknown", missing: [{ en: "A denominator above zero" }] },
  ]);
});

test("a threshold is called an example until a rule owner makes it their own", () => {
  const { rule, apply } = checksOf("leasing.ratios", "ratio.debt_to_assets");
  const given = twoYears({ long_term_borrowings: 450 });
  const { glossary } = leasingBasis({});
  const own = { ...glossary.settings.most_debt_to_assets, value: "0.7", example: false };
  const [check] = apply({ ...given, glossary: { ...glossary, settings: { most_debt_to_assets: own } } });

  expect(apply(given)[0].detail.en).toMatch(/give 80.00%, above 75.00% \(an example threshold\)\.$/);
  expect(wordCheck(rule, check).detail.en).toMatch(/give 80.00%, above 70.00%\.$/);
});
