import { expect, test } from "vitest";
import { balanceSheet, checksOf, fact, lines, testRules } from "../testing.ts";

const before = { period: "2024-12-31" };
const broughtForward = { ...before, comparative: true };
const given = (...facts) => ({ facts: facts.flat() });

const sheet = balanceSheet("100", "60", "40");
const current = { cash: 30, inventory: 20, prepayments: 7, current_assets: 57 };
const currentBefore = lines({ cash: 10, inventory: 15, current_assets: 25 }, broughtForward);
const otherSections = {
  fixed_assets: 40,
  goodwill: 3,
  non_current_assets: 43,
  accounts_payable: 11,
  taxes_payable: 2,
  current_liabilities: 13,
};
const flows = { operating_cash_flow: 50, investing_cash_flow: -30, financing_cash_flow: -8 };

/** A year in which 100 was earned and 10 of it reserved. */
const earnings = (retained_earnings, rest = {}) =>
  given(
    lines({ retained_earnings: 500, surplus_reserve: 50, paid_in_capital: 400, other_payables: 5 }, before),
    lines({ retained_earnings, surplus_reserve: 60, paid_in_capital: 400, other_payables: 5, ...rest }),
    lines({ net_profit: 100, total_equity: 1000 }),
  );

testRules("leasing.financial", {
  "financial.balance": {
    issue: {
      "a difference": given(balanceSheet("90", "60", "40")),
      "more than the mezzanine": given(balanceSheet("110", "60", "40"), lines({ mezzanine_equity: 7 })),
    },
    pass: {
      "a balanced sheet": given(sheet),
      "mezzanine equity between the two": given(
        balanceSheet("107", "60", "40"),
        lines({ mezzanine_equity: 7 }),
      ),
      "mezzanine equity within one": given(sheet, lines({ mezzanine_equity: 7 })),
    },
    unknown: { "no sheet": {}, "a form of zeros is unfilled": given(balanceSheet("0", "0", "0")) },
  },
  "financial.source_conflict": {
    issue: { "two values": given(sheet, fact("total_assets", "90", { file: "other.xlsx" })) },
    pass: { "one value": given(sheet, fact("total_assets", "100", { file: "other.xlsx" })) },
    unknown: {
      "two currencies": given(sheet, fact("total_assets", "9", { file: "b.xlsx", currency: "USD" })),
    },
  },
  "financial.cash_flow_missing": {
    issue: { "a balance sheet alone": given(sheet) },
    pass: { "its statement": given(sheet, lines(flows)) },
    unknown: "never",
  },
  "financial.statements_missing": {
    issue: {
      "no income statement": given(sheet),
      "only last year's": given(sheet, lines({ revenue: 9 }, before)),
    },
    pass: { both: given(sheet, lines({ revenue: 9 })) },
    unknown: "never",
  },
  "financial.subtotals": {
    issue: {
      "two sections that miss their total": given(
        lines({ current_assets: 57, non_current_assets: 43, total_assets: 101 }),
      ),
      "a raised total, where last year's adds up": given(
        lines({ ...current, current_assets: 68 }),
        currentBefore,
      ),
      "a wrong total of liabilities and equity": given(sheet, lines({ total_liabilities_and_equity: 109 })),
      "a wrong sum beside an imbalance of another size": given(
        balanceSheet("90", "60", "40"),
        lines({ current_assets: 50, non_current_assets: 43 }),
      ),
      "a raised line": given(lines({ ...current, cash: 41 }), currentBefore),
      "one column, whose other sections add up": given(
        lines({ ...current, current_assets: 68, ...otherSections }),
      ),
      "equity with no line for the owners' share": given(
        lines({ paid_in_capital: 50, retained_earnings: 20, total_equity: 83 }),
        lines({ paid_in_capital: 50, retained_earnings: 12, total_equity: 62 }, broughtForward),
      ),
      "a section of one line": given(
        lines({ long_term_borrowings: 50, non_current_liabilities: 40 }),
        lines({ long_term_borrowings: 30, non_current_liabilities: 30 }, broughtForward),
      ),
      "tax that does not lead to the profit": given(
        lines({ total_profit: 100, income_tax: 25, net_profit: 80 }),
      ),
    },
    pass: {
      "every line": given(lines(current)),
      "rounding to the printed unit": given(lines({ ...current, current_assets: 58 }, { precision: "1" })),
      "a line that is part of another": given(
        lines({ cash: 30, other_receivables: 9, interest_receivable: 4, current_assets: 39 }),
      ),
      "each file apart": given(
        lines(current),
        lines({ notes_receivable: 5, current_assets: 57 }, { file: "b.xlsx" }),
      ),
      "a line supplied from another file": given(
        lines({ cash: 30, inventory: 20, current_assets: 57 }),
        currentBefore,
        lines({ prepayments: 7 }, { file: "b.xlsx" }),
      ),
    },
    unknown: {
      "no statement": {},
      "a digit in doubt": given(
        lines({ total_profit: 100, income_tax: 25 }),
        fact("net_profit", "80", { status: "needs_confirmation" }),
      ),
    },
    not_applicable: {
      "only some lines are printed": given(lines({ cash: 30, inventory: 20, current_assets: 57 })),
      "only some, in both years": given(
        lines({ cash: 30, inventory: 20, current_assets: 57 }),
        lines({ cash: 10, inventory: 15, current_assets: 31 }, broughtForward),
      ),
      "a line that the vocabulary lacks": given(
        lines({ cash: 30, inventory: 20 }),
        fact("current_assets", "57", { footed: true }),
        currentBefore,
      ),
      "an export that drops a line in one year": given(
        lines({ cash: 30, prepayments: 7, current_assets: 57 }),
        currentBefore,
      ),
      "a loss that is printed with the other sign": given(
        lines({ total_profit: 100, income_tax: -25, net_profit: 75 }),
      ),
      "the total that unbalances the sheet": given(
        balanceSheet("90", "60", "40"),
        lines({ current_assets: 57, non_current_assets: 43 }),
      ),
      "the balance, which has its own check": given(balanceSheet("90", "60", "40")),
    },
  },
  "financial.cash_change": {
    issue: {
      "flows that miss the change": given(lines({ ...flows, net_change_in_cash: 15 })),
      "a change that misses the closing cash": given(
        lines({ net_change_in_cash: 12, opening_cash: 5, closing_cash: 20 }),
      ),
    },
    pass: {
      "exchange effects in the change": given(
        lines({ ...flows, exchange_effect: 3, net_change_in_cash: 15 }),
      ),
      "exchange effects after it": given(
        lines({ ...flows, net_change_in_cash: 12, exchange_effect: 3, opening_cash: 5, closing_cash: 20 }),
      ),
    },
    unknown: { "no cash flow statement": given(sheet) },
  },
  "financial.opening_balances": {
    issue: {
      "two sheets of one workbook": given(lines({ cash: 10 }, before), lines({ cash: 12 }, broughtForward)),
    },
    pass: {
      "the same": given(
        lines({ cash: 10 }, before),
        lines({ cash: 10 }, { ...broughtForward, file: "b.xlsx" }),
      ),
    },
    unknown: { "no balance sheet": {} },
    not_applicable: {
      "it was restated": given(
        lines({ cash: 10 }, before),
        lines({ cash: 12 }, { ...broughtForward, restated: true }),
      ),
      "two files, which is a conflict": given(
        lines({ cash: 10 }, before),
        lines({ cash: 12 }, { ...broughtForward, file: "b.xlsx" }),
      ),
      "only the comparative": given(sheet, currentBefore),
    },
  },
  "financial.opening_cash": {
    issue: { "a difference": given(lines({ opening_cash: 12 }), lines({ closing_cash: 10 }, before)) },
    pass: {
      "an interim period": given(
        lines({ opening_cash: 10 }, { period: "2025-06-30" }),
        lines({ closing_cash: 10 }, before),
      ),
    },
    unknown: { "no cash flow statement": given(sheet) },
    not_applicable: {
      "the files differ on last year, which is a conflict": given(
        lines({ opening_cash: 12 }),
        lines({ closing_cash: 10 }, { ...before, file: "2024.xlsx" }),
        lines({ closing_cash: 12 }, broughtForward),
      ),
    },
  },
  "financial.retained_earnings": {
    issue: {
      "more than was earned": earnings(650),
      "less, with too little paid out": earnings(500, { dividends_and_interest_paid: 20 }),
    },
    pass: {
      "profit less reserves": earnings(590),
      "a difference within the tolerance": earnings(600),
      "profit that is kept on another line": given(earnings(500).facts, lines({ total_equity: 900 }, before)),
      "a dividend": earnings(500, { dividends_and_interest_paid: 95 }),
      "a dividend still owed": earnings(500, { dividends_and_interest_paid: 0, other_payables: 95 }),
      "a bonus issue": earnings(500, { dividends_and_interest_paid: 0, paid_in_capital: 490 }),
      "the owners' share of a group's profit": earnings(560, { parent_net_profit: 70 }),
    },
    unknown: { "less, with no word on dividends": earnings(500) },
  },
});

test("a subtotal that fails names its line, and cites the total and then its parts", () => {
  const [{ detail, evidence }] = checksOf("leasing.financial", "financial.subtotals").apply(
    given(lines({ ...current, cash: 41 }), currentBefore),
  );

  expect(detail.zh).toBe("流动资产合计列示为 57.00 元，而明细相加为 68.00 元。");
  expect(evidence).toHaveLength(4);
});

test("a subtotal's finding is resolved by a corrected statement that now names its scope", () => {
  const { apply } = checksOf("leasing.financial", "financial.subtotals");
  const [{ subject, identity }] = apply(given(lines({ ...current, cash: 41 }), currentBefore));
  const corrected = given(lines(current, { scope: "consolidated" }));

  expect(apply(corrected, [{ subject, open: true }]).at(-1)).toMatchObject({ identity, result: "pass" });
});
