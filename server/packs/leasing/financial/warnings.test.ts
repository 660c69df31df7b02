import { expect, test } from "vitest";
import { register, stated } from "../deal/testing.ts";
import { checksOf, testRules } from "../testing.ts";
import { books, twoYears, without } from "./testing.ts";

const sound = { "a sound company": twoYears() };
const oneYear = { "no year before": { facts: books() } };
const audited = (...opinions) => ({ rows: register("audit_opinions", ...opinions) });
const clean = { year: "2025", audit_opinion: "unmodified" };

testRules("leasing.warnings", {
  "warning.cash_beside_debt": {
    issue: { "both high": twoYears({ cash: 600, long_term_borrowings: 400 }) },
    pass: {
      "cash alone": twoYears({ cash: 600 }),
      "debt alone": twoYears({ long_term_borrowings: 400 }),
      "no long-term liabilities at all": twoYears({ cash: 600, long_term_borrowings: 0 }),
    },
    unknown: { "debt that was not read": without(twoYears({ cash: 600 }), "long_term_borrowings") },
  },
  "warning.profit_without_cash": {
    issue: { "an outflow": twoYears({ operating_cash_flow: -10 }) },
    pass: {
      ...sound,
      "a seasonal quarter": {
        facts: [...books(), ...books({ operating_cash_flow: -90 }, { period: "2026-03-31" })],
      },
    },
    unknown: { "no cash flow statement": without(twoYears(), "operating_cash_flow") },
    not_applicable: { "no profit to doubt": twoYears({ net_profit: -5, operating_cash_flow: -10 }) },
  },
  "warning.receivables_growth": {
    issue: {
      "up by half on flat sales": twoYears({ accounts_receivable: 300 }),
      "from nothing": twoYears({}, { accounts_receivable: 0 }),
    },
    pass: {
      "up by half with sales": twoYears({ accounts_receivable: 300, revenue: 1400 }),
      "trebled, and still small": twoYears({ accounts_receivable: 30 }, { accounts_receivable: 10 }),
      "falling more slowly than sales": twoYears({ accounts_receivable: 190, revenue: 500 }),
    },
    unknown: oneYear,
  },
  "warning.inventory_growth": {
    issue: { doubled: twoYears({ inventory: 300 }) },
    pass: { ...sound, "none at all": twoYears({ inventory: 0 }, { inventory: 0 }) },
    unknown: oneYear,
  },
  "warning.other_receivables": {
    issue: { "a sixth of the assets": twoYears({ other_receivables: 200 }) },
    pass: { small: twoYears({ other_receivables: 20 }), "a blank line": twoYears() },
    unknown: {
      "a line that was not read": without(twoYears({ other_receivables: 200 }), "other_receivables"),
    },
  },
  "warning.short_debt_long_assets": {
    issue: { "a plant on an overdraft": twoYears({ short_term_borrowings: 600 }) },
    pass: { ...sound, "funded by suppliers": twoYears({ short_term_borrowings: 0, accounts_payable: 800 }) },
    unknown: { "no subtotals": without(twoYears(), "current_assets", "current_liabilities") },
  },
  "warning.audit_opinion": {
    issue: {
      "qualified the year before": audited(clean, { year: "2024", audit_opinion: "qualified" }),
      "a disclaimer": audited({ year: "2025", audit_opinion: "disclaimer" }),
    },
    pass: { unmodified: audited(clean), "with an emphasis": audited({ ...clean, audit_emphasis: "other" }) },
    unknown: { "on somebody's word": { rows: stated(audited(clean).rows) } },
    not_applicable: { "no audit": twoYears() },
  },
  "warning.audit_emphasis": {
    judged: { "going concern": audited({ ...clean, audit_emphasis: "going_concern" }) },
    not_applicable: { "a standard report": audited(clean), "no audit": {} },
  },
  "warning.contingencies": { judged: sound, not_applicable: { "no statements": {} } },
});

testRules("leasing.construction", {
  "construction.unpaid_work": {
    issue: { "more than a year's work": twoYears({ contract_assets: 900 }) },
    pass: sound,
    unknown: { "no revenue": without(twoYears(), "revenue") },
  },
});

test("a modified opinion is named with its year, and cites the auditor's words", () => {
  const given = audited(clean, { year: "2024", audit_opinion: "qualified" });
  const [{ detail, evidence }] = checksOf("leasing.warnings", "warning.audit_opinion").apply(given);

  expect(detail.zh).toBe("审计师对 2024 年度财务报表发表了保留意见。");
  expect(evidence).toEqual([given.rows[1].fields.audit_opinion.evidence]);
});
