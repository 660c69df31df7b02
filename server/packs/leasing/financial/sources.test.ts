import { describe, expect, test } from "vitest";
import { balanceSheet, checksOf, fact, lines } from "../testing.ts";

describe("financial.balance", () => {
  const { apply, results } = checksOf("leasing.financial", "financial.balance");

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

  test("names the total that is out", () => {
    const facts = [
      ...balanceSheet("90", "60", "40"),
      ...lines({ current_assets: 57, non_current_assets: 43 }),
    ];

    expect(apply({ facts })[0].detail.zh).toMatch(/相差 10.00 元。资产总计与其各项之和也相差此数。$/);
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
  const { apply, results } = checksOf("leasing.financial", "financial.source_conflict");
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

  describe("between two statements", () => {
    const first = lines({ inventory: 30, total_assets: 100, total_equity: 40, cash: 5 });
    const second = (amounts, rest = {}) => lines(amounts, { file: "next.xlsx", comparative: true, ...rest });
    const adjusted = { inventory: 20, total_assets: 90, total_equity: 30, cash: 5 };
    const cards = (...facts) => apply({ facts: facts.flat() }).filter(({ raises }) => raises);

    test("a restatement is one finding, which names its lines", () => {
      const [card, ...others] = cards(first, second(adjusted, { restated: true }));

      expect(others).toEqual([]);
      expect(card.title.zh).toBe("资产总计等多个科目在各材料中不一致（2025年12月31日）");
      expect(card.detail.zh).toContain(
        "共有 3 个科目不一致：资产总计、所有者权益合计、存货。其中一份注明已重述。",
      );
    });

    test("each of those lines is still an issue", () => {
      const checks = apply({ facts: [...first, ...second(adjusted)] });
      expect(checks.filter(({ result }) => result === "issue")).toHaveLength(3);
    });

    test("one more line that differs asks for a fresh decision", () => {
      expect(cards(first, second({ ...adjusted, cash: 4 }))[0].basis).not.toBe(
        cards(first, second(adjusted))[0].basis,
      );
    });

    test("two lines, a third file and a sentence each keep their own findings", () => {
      const items = (...facts) =>
        cards(first, ...facts)
          .map(({ subject }) => String(subject.item))
          .sort();

      expect(items(second({ inventory: 20, cash: 4 }))).toEqual(["cash", "inventory"]);
      expect(items(second(adjusted), second({ cash: 9 }, { file: "c.xlsx" }))).toEqual([
        "cash",
        "total_assets",
      ]);
      expect(items(second(adjusted), fact("cash", "9", { standing: "sentence", file: "next.xlsx" }))).toEqual(
        ["cash", "total_assets"],
      );
    });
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
  const { results } = checksOf("leasing.financial", "financial.cash_flow_missing");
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
