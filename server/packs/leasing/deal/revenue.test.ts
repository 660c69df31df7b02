import { describe, expect, test } from "vitest";
import { checksOf, fact, register } from "./testing.ts";

const revenue = fact("revenue", "1200");
const group = fact("revenue", "9000", { scope: "consolidated" });
const parent = { ...revenue, scope: "parent" as const };
const quarter = fact("revenue", "300", { period: "2026-03-31" });

describe("revenue.cash_received", () => {
  const { one, result } = checksOf("revenue.cash_received");
  const received = (value, ...others) => ({ facts: [revenue, fact("cash_from_sales", value), ...others] });

  test("allows for VAT", () => {
    expect(result(received("813.60"))).toBe("pass");
    expect(one(received("800")).detail.en).toContain(
      "With VAT assumed at 13.00%, that is 59.00%, below 60.00%",
    );
  });

  test("goes by the last full year, not by a slow quarter", () => {
    const slow = fact("cash_from_sales", "10", { period: quarter.period });
    expect(result(received("1300", quarter, slow))).toBe("pass");
  });

  test("cannot tell with no cash flow statement", () => {
    expect(result({ facts: [revenue] })).toBe("unknown");
  });
});

describe("revenue.tax_return", () => {
  const { asks, result } = checksOf("revenue.tax_return");
  const declared = (value, item = "vat_general_sales", rest = {}) =>
    fact(item, value, { standing: "summary", file: "return.pdf", ...rest });

  test("is an issue in either direction, and counts exports", () => {
    expect(result({ facts: [revenue, declared("959")] })).toBe("issue");
    expect(result({ facts: [revenue, declared("1441")] })).toBe("issue");
    expect(result({ facts: [revenue, declared("460"), declared("500", "vat_export_sales")] })).toBe("pass");
  });

  test("does not compare a year with a return for a part of it", () => {
    const facts = [revenue, declared("600", "vat_general_sales", { period: "2025-06-30" })];

    expect(result({ facts })).toBe("unknown");
    expect(asks({ facts })).toContain("last VAT return");
  });

  test("never compares one company's return with its group's revenue", () => {
    expect(result({ facts: [group, parent, declared("1200")] })).toBe("pass");
    expect(result({ facts: [group, declared("1200")] })).toBe("unknown");
    expect(asks({ facts: [group, declared("1200")] })).toMatch(/^The company's own/);
  });
});

describe("revenue.bank_receipts", () => {
  const { asks, one, result } = checksOf("revenue.bank_receipts");

  /** An account that shows these receipts in each of the year's first months. */
  function banked(receipts, { months = 12, year = 2025, currency = "CNY" } = {}) {
    const rows = Array.from({ length: 12 }, (_, index) => ({
      month_end: new Date(Date.UTC(year, index + 1, 0)).toISOString().slice(0, 10),
      account_currency: currency,
      loans_in: 500,
      transfers_in: 0,
      ...(index < months ? { receipts, whole_receipts: receipts } : { receipts: 0 }),
    }));

    return register("bank_inflows", ...rows).map((row) => {
      for (const field of Object.values(row.fields)) if (field.kind === "amount") field.currency = currency;
      return row;
    });
  }

  test("sets a whole year's receipts, without its loans, against revenue with VAT", () => {
    expect(result({ facts: [revenue], rows: banked(67.8) })).toBe("pass");
    expect(one({ facts: [revenue, quarter], rows: banked(50) }).detail.en).toContain(
      "Without loans of CNY 6,000.00, own transfers of CNY 0.00 and other money not from sales, the bank statements supplied show receipts of CNY 600.00. That is 44.25%",
    );
  });

  test.each([
    ["a missing month", banked(50, { months: 11 })],
    ["a second account with a missing month", [...banked(50), ...banked(1, { months: 3 })]],
    ["another year's statements", banked(50, { year: 2026 })],
    ["no statements", []],
  ])("%s is asked for, and is no issue", (_, rows) => {
    expect(result({ facts: [revenue], rows })).toBe("unknown");
    expect(asks({ facts: [revenue], rows })).toContain("January to December");
  });

  test("a part of the year that is enough by itself passes", () => {
    expect(result({ facts: [revenue], rows: banked(150, { months: 6 }) })).toBe("pass");
  });

  test("converts no currency, and compares no group", () => {
    const dollars = banked(50, { currency: "USD" });

    expect(result({ facts: [revenue], rows: [...banked(50), ...dollars] })).toBe("unknown");
    expect(asks({ facts: [revenue], rows: [...banked(50), ...dollars] })).toBe("");
    expect(result({ facts: [revenue], rows: [...banked(100), ...dollars] })).toBe("pass");
    expect(result({ facts: [group], rows: banked(100) })).toBe("unknown");
    expect(result({ facts: [group, parent], rows: banked(100) })).toBe("pass");
  });
});

describe("revenue.customer_concentration", () => {
  const { asks, one, result } = checksOf("revenue.customer_concentration");
  const customers = (...records) => ({ facts: [revenue], rows: register("customers", ...records) });

  test("names the largest customer", () => {
    const { detail } = one(customers({ name: "乙", share: "0.2" }, { name: "甲", share: "0.51" }));
    expect(detail.zh).toBe("第一大客户甲占销售的 51.00%，高于 50.00%（示例阈值）。");
  });

  test("leaves out “others”, and earlier years", () => {
    expect(result(customers({ name: "甲", share: "0.3" }, { name: "其他", share: "0.7" }))).toBe("pass");
    expect(
      result(
        customers({ name: "甲", share: "0.9", year: "2024" }, { name: "甲", share: "0.5", year: "2025" }),
      ),
    ).toBe("pass");
  });

  test("works a share out only from the same year's revenue", () => {
    expect(result(customers({ name: "甲", sales: 700, year: "2025" }))).toBe("issue");
    expect(result(customers({ name: "甲", sales: 700, year: "2023" }))).toBe("unknown");
    expect(asks(customers())).toContain("five largest customers");
  });
});
