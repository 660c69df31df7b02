import { describe, expect, test } from "vitest";
import { row } from "../../../shared/src/testing.ts";
import { applyRule } from "../../src/runs/apply-rule.ts";
import { wordCheck } from "../../src/runs/wording.ts";
import { balanceSheet, fact, leasingBasis, machines, rules } from "./testing.ts";

function checksOf(code) {
  const rule = rules.find((candidate) => candidate.code === code);
  const apply = (parts, earlier) =>
    applyRule(rule, { basis: leasingBasis(parts), earlier }).map((check) => ({ ...check, ...wordCheck(rule, check) }));

  return { rule, apply, results: (parts, earlier) => apply(parts, earlier).map(({ result }) => result) };
}

describe("financial.balance", () => {
  const { apply, results } = checksOf("financial.balance");

  test("checks each balance sheet apart", () => {
    const facts = [
      ...balanceSheet("100", "60", "40"),
      ...balanceSheet("90", "60", "40", { period: "2024-12-31" }),
    ];
    const [latest, earlier] = apply({ facts });

    expect([latest.result, earlier.result]).toEqual(["pass", "issue"]);
    expect(earlier.title.en).toBe("The balance sheet does not balance (31 December 2024)");
    expect(earlier.detail.zh).toBe(
      "资产总计 90.00 元，负债合计 60.00 元，所有者权益 40.00 元，相差 10.00 元。",
    );
  });

  test("checks a corrected sheet that now names its scope, and forgets a closed one that has gone", () => {
    const [{ subject, identity }] = apply({ facts: balanceSheet("90", "60", "40") });
    const corrected = { facts: balanceSheet("100", "60", "40", { scope: "consolidated" }) };
    const later = { facts: balanceSheet("100", "60", "40", { period: "2026-12-31" }) };

    expect(apply(corrected, [{ subject, open: true }]).at(-1)).toMatchObject({ identity, result: "pass" });
    expect(results(later, [{ subject, open: true }])).toEqual(["pass", "unknown"]);
    expect(results(later, [{ subject, open: false }])).toEqual(["pass"]);
  });

  test("allows for the printed unit, and no more", () => {
    expect(results({ facts: balanceSheet("10000", "6000", "3900", { precision: "100" }) })).toEqual(["pass"]);
    expect(results({ facts: balanceSheet("10000", "6000", "3800", { precision: "100" }) })).toEqual([
      "issue",
    ]);
  });

  test("cannot tell without a total, without a balance sheet, or from a guess", () => {
    expect(apply({ facts: balanceSheet("100", "60", "40").slice(0, 2) })[0].detail.en).toMatch(
      /^Missing: .*equity/i,
    );
    expect(results({})).toEqual(["unknown"]);
    expect(results({ facts: balanceSheet("100", "60", "40", { status: "needs_confirmation" }) })).toEqual([
      "unknown",
    ]);
  });
});

describe("financial.source_conflict", () => {
  const { apply, results } = checksOf("financial.source_conflict");
  const statement = fact("total_liabilities", "178178288.11");
  const said = (value, precision = "100") =>
    fact("total_liabilities", value, { precision, standing: "sentence", file: "report.docx" });

  test("cites both sides", () => {
    const [check] = apply({ facts: [said("166178300"), statement] });

    expect(check).toMatchObject({ result: "issue", subject: { item: "total_liabilities" } });
    expect(check.evidence.map(({ file }) => file)).toEqual(["statements.xlsx", "report.docx"]);
    expect(check.detail.zh).toContain(
      "「statements.xlsx」为 17,817.83 万元，「report.docx」为 16,617.83 万元",
    );
  });

  test("takes rounding for agreement", () => {
    expect(results({ facts: [statement, said("178178300"), said("180000000", "10000000")] })).toEqual([
      "pass",
    ]);
  });

  test("is not passed by taking one side away", () => {
    const [{ subject }] = apply({ facts: [said("166178300"), statement] });

    expect(results({ facts: [statement] })).toEqual(["not_applicable"]);
    expect(results({ facts: [statement] }, [{ subject, open: true }])).toEqual(["not_applicable"]);
    expect(results({}, [{ subject, open: true }])).toEqual(["unknown"]);
  });
});

describe("financial.cash_flow_missing", () => {
  const { results } = checksOf("financial.cash_flow_missing");
  const withFlow = (rest, sheet = {}) => ({
    facts: [...balanceSheet("3", "2", "1", sheet), fact("operating_cash_flow", "5", rest)],
  });

  test("passes with the company's own statement for the latest period", () => {
    expect(results(withFlow({}))).toEqual(["pass"]);
    expect(results(withFlow({}, { scope: "consolidated" }))).toEqual(["pass"]);
  });

  test.each([
    { period: "2024-12-31" },
    { party: "Guarantor" },
    { standing: "sentence" },
    { scope: "parent" },
  ])("is not satisfied by %o", (other) => {
    expect(results(withFlow(other, { scope: "consolidated" }))).toEqual(["issue"]);
  });
});

describe("asset.duplicate", () => {
  const { apply, results } = checksOf("asset.duplicate");
  const twice = { rows: machines(["S1", "5"], ["S2", "5"], ["S1", "5"]) };

  test("cites each entry", () => {
    const [check, ...others] = apply(twice);

    expect(others).toEqual([]);
    expect(check.title.en).toBe("An asset is listed more than once: S1");
    expect(check.evidence.map(({ place }) => place.cell)).toEqual(["A1", "A3"]);
  });

  test("passes a clean list, and cannot tell without one", () => {
    expect(results({ rows: machines(["S1", "5"], ["S2", "5"]) })).toEqual(["pass"]);
    expect(results({})).toEqual(["unknown"]);
  });

  test("checks the same machine again in a corrected list", () => {
    const [{ subject, identity }] = apply(twice);

    expect(apply({ rows: machines(["S1", "5"]) }, [{ subject, open: true }])).toMatchObject([
      { identity, result: "pass" },
    ]);
    expect(apply({ rows: machines(["S2", "5"]) }, [{ subject, open: true }])).toMatchObject([
      { identity, result: "pass" },
    ]);
    expect(results({}, [{ subject, open: true }])).not.toContain("pass");
  });
});

describe("asset.value_coverage", () => {
  const { rule, apply, results } = checksOf("asset.value_coverage");

  test("counts a duplicate once", () => {
    const [check] = apply({ rows: machines(["S1", "540"], ["S2", "540"], ["S1", "540"]) });

    expect(check.result).toBe("issue");
    expect(check.detail.en).toContain("give 108.00%, below 120.00% (an example threshold)");
  });

  test("is exact at the threshold, and falls back on book value", () => {
    const booked = (value) => ({
      rows: [...machines(["S1", "600"]), row("assets", "S2", { net_book_value: value })],
    });

    expect(results(booked("600"))).toEqual(["pass"]);
    expect(results(booked("599.99"))).toEqual(["issue"]);
  });

  test("cannot tell without a value, an amount or an exchange rate", () => {
    const rows = machines(["S1", "5000"]);

    expect(results({ rows: [...rows, row("assets", "S2", { original_value: "9" })] })).toEqual(["unknown"]);
    expect(results({ rows, terms: {} })).toEqual(["unknown"]);
    expect(results({ rows, terms: { amount: "1", currency: "USD" } })).toEqual(["unknown"]);
  });

  test("names a few of the assets that lack a value, and counts the rest", () => {
    const rows = Array.from({ length: 300 }, (_, index) => row("assets", `S${index}`, {}));
    const missing = apply({ rows })[0].missing.map(({ en }) => en);

    expect([missing[0], ...missing.slice(5)]).toEqual([
      "Appraised value (S0) or Net book value (S0)",
      "295 more",
    ]);
  });

  test("a wrong formula is an error, and no pass", () => {
    expect(applyRule({ ...rule, holds: "asset_valve > 0" }, { basis: leasingBasis({}) })).toMatchObject([
      { result: "error" },
    ]);
  });
});
