import type { Fact } from "@tieout/shared";
import { lines } from "../testing.ts";

type Lines = Record<string, number>;

const usual = {
  cash: 200,
  accounts_receivable: 200,
  inventory: 150,
  fixed_assets: 450,
  short_term_borrowings: 150,
  accounts_payable: 200,
  long_term_borrowings: 100,
  revenue: 1000,
  cost_of_sales: 800,
  finance_costs: 20,
  total_profit: 80,
  net_profit: 60,
  operating_cash_flow: 70,
};

/** A sound company's three statements, with some lines changed. Its subtotals follow, and nil lines are left blank. */
export function books(changes: Lines = {}, rest: Partial<Fact> = {}): Fact[] {
  const all: Lines = { ...usual, ...changes };
  const sum = (...items: string[]) => items.reduce((total, item) => total + (all[item] ?? 0), 0);

  all.current_assets = sum(
    "cash",
    "accounts_receivable",
    "other_receivables",
    "inventory",
    "contract_assets",
  );
  all.non_current_assets = sum("fixed_assets");
  all.total_assets = sum("current_assets", "non_current_assets");
  all.current_liabilities = sum("short_term_borrowings", "accounts_payable");
  all.non_current_liabilities = sum("long_term_borrowings");
  all.total_liabilities = sum("current_liabilities", "non_current_liabilities");
  all.total_equity = all.total_assets - all.total_liabilities;

  return lines(Object.fromEntries(Object.entries(all).filter(([, value]) => value !== 0)), rest);
}

/** 2025, and the year before it. */
export function twoYears(changes: Lines = {}, earlier: Lines = {}) {
  return { facts: [...books(changes), ...books(earlier, { period: "2024-12-31" })] };
}

export function without({ facts }: { facts: Fact[] }, ...items: string[]) {
  return { facts: facts.filter(({ item }) => !items.includes(item)) };
}
