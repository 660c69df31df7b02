import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { monthsBetween, monthsLater } from "../../calendar.ts";
import { showValue } from "../../display.ts";
import { basisWith, fact, glossary, row } from "../../testing.ts";
import { evaluate, functionGuide, isDefined, latestSubject, namesIn } from "../index.ts";

function valueOf(formula, parts = {}) {
  const basis = basisWith(parts);
  return evaluate(formula, basis, latestSubject(basis));
}

const shown = (formula, parts = {}) => showValue(valueOf(formula, parts), "text", "en");
const debtAt = (period, value = "1", rest = {}) => fact("debt", value, { period, ...rest });

describe("rows", () => {
  const rows = [
    row("machines", "S1", { worth: "5" }, 1),
    row("machines", "S2", { worth: "70", book: "1" }, 2),
    row("machines", "S3", { worth: "9" }, 3),
  ];

  test.each([
    ["FILTER(machines, worth > 5)", "S2, S3"],
    ["SORT(machines, worth)", "S2, S3, S1"],
    ["AT(INDEX(SORT(machines, -worth), 1), worth)", "CNY 5.00"],
    ["ANY(machines, book > 0)", "yes"],
    ["ALL(machines, book > 1)", "no"],
    ["ALL(FILTER(machines, FALSE()), FALSE())", "yes"],
    ["ALL(machines, book > 0)", "[not available]"],
    ["FILTER(machines, book > 0)", "[not available]"],
    ["SORT(machines, book)", "[not available]"],
  ])("%s is %s", (formula, expected) => {
    expect(shown(formula, { rows })).toBe(expected);
  });

  test("a row that is kept cites why, and one that is dropped on a guess leaves a doubt", () => {
    const guessed = { rows, facts: [fact("debt", "100", { status: "needs_confirmation" })] };
    const cells = valueOf("COUNT(FILTER(machines, worth > 9))", { rows }).evidence.map(
      ({ place }) => place.cell,
    );

    expect(cells).toEqual(["A2", "B2"]);
    expect(valueOf("COUNT(FILTER(machines, worth > debt)) = 0", guessed)).toMatchObject({
      holds: true,
      unconfirmed: true,
    });
    expect(valueOf("SUM(MAP(FILTER(machines, worth > debt), worth))", guessed).unconfirmed).toBe(true);
  });
});

test.each([
  ['CONTAINS("Written  Off", "x", "writtenoff")', true],
  ['CONTAINS("ＳＮ－１ 已 报废", "sn-1已报废")', true],
  ['CONTAINS("in use", "")', false],
])("%s is %s", (formula, holds) => {
  expect(valueOf(formula).holds).toBe(holds);
});

describe("dates", () => {
  const facts = [debtAt("2024-02-29", "4"), debtAt("2024-12-31", "5"), debtAt("2025-02-28", "6")];

  test.each([
    ["YEAR(period) * 100 + MONTH(period)", "202502"],
    ["DAYS(OPENING(period), period)", "59"],
    ["MONTHS(OPENING(period), period)", "2"],
    ["MONTHS(period, OPENING(period))", "-2"],
    ["EDATE(OPENING(period), 2) = period", "yes"],
    ["MIN(MAP(PERIODS(), period))", "29 February 2024"],
    ["PRIOR(period) < period", "yes"],
    ["PRIOR(debt) + OPENING(debt)", "CNY 9.00"],
    ["PRIOR(PRIOR(debt))", "[not available]"],
    ["EDATE(period, 99999999)", "[not available]"],
  ])("%s is %s", (formula, expected) => {
    expect(shown(formula, { facts })).toBe(expected);
  });

  test("a date and a number have no order", () => {
    expect(() => valueOf("period > 2025", { facts })).toThrow("expected a date");
  });

  test("counting months undoes adding them", () => {
    const day = fc.date({ min: new Date("1990-01-01"), max: new Date("2090-01-01"), noInvalidDate: true });

    fc.assert(
      fc.property(day, fc.nat(600), (date, months) => {
        const from = date.toISOString().slice(0, 10);
        expect(monthsBetween(from, monthsLater(from, months))).toBe(months);
      }),
      { seed: 5 },
    );
  });

  test.each([
    [["2025-12-31"], "2025-12-31, 2024-12-31"],
    [["2025-09-30", "2021-12-31"], "2024-12-31, 2023-12-31"],
    [["2025-06-30"], "2024-12-31, 2023-12-31"],
    [["2024-09-28", "2023-09-30"], "2024-09-28, 2023-09-30"],
    [["2024-12-28", "2023-12-30"], "2024-12-28, 2023-12-30"],
  ])("the last two years of %j end on %s", (periods, expected) => {
    const years = valueOf("YEARS(2)", { facts: periods.map((period) => debtAt(period)) });
    expect(years.entries.map(({ subject }) => subject.period).join(", ")).toBe(expected);
  });
});

describe("another party", () => {
  const material = (file, rest) => ({
    versionId: file,
    file,
    status: "read",
    kind: "deed",
    party: null,
    ...rest,
  });
  const parts = {
    glossary: { ...glossary, kinds: { deed: { label: { zh: "", en: "Deed" } } } },
    parties: [{ name: "G", role: "guarantor" }],
    facts: [debtAt("2025-12-31", "1"), debtAt("2024-12-31", "30", { party: "G" })],
    materials: [
      material("own"),
      material("theirs", { party: "G" }),
      material("broken", { status: "unreadable" }),
      material("whose", { awaitsParty: true }),
    ],
  };

  test("can be set against the company under review", () => {
    expect(shown('MAP(PARTIES("guarantor"), debt - COMPANY(debt))', parts)).toBe("CNY 29.00");
  });

  test("has its own materials, and one that is unreadable or unclaimed is nobody's", () => {
    expect(shown('MATERIALS("deed")', parts)).toBe("own");
    expect(shown('MAP(PARTIES("guarantor"), MATERIALS("deed"))', parts)).toBe("theirs");
    expect(() => valueOf('MATERIALS("dead")', parts)).toThrow("no kind of material is called dead");
  });
});

test("a figure is disputed or an example through the metrics that use it", () => {
  const facts = [fact("assets_total", "100"), fact("debt", "40"), fact("debt", "45", { file: "other.xlsx" })];
  const answers = ["DISPUTED(gearing)", "DISPUTED(assets_total)", "EXAMPLE(limit * 2)", "EXAMPLE(gearing)"];

  expect(answers.map((formula) => valueOf(formula, { facts }).holds)).toEqual([true, false, true, false]);
});

describe("checking a formula without working it out", () => {
  test("lists what every branch uses", () => {
    expect(namesIn("if(debt > 0, SUM(MAP(machines, worth)), debt + nothing)")).toEqual({
      names: ["debt", "machines", "worth", "nothing"],
      functions: ["IF", "SUM", "MAP"],
      problems: [],
    });
    expect(["worth", "span", "nothing", "constructor"].map((name) => isDefined(name, glossary))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test("gives every wrong call, in both languages", () => {
    expect(namesIn("SUM() + NOT(1, 2) + SOME(1)").problems).toMatchObject([
      { en: "SUM takes at least 1 operands, not 0: SUM(number, …)" },
      { zh: "NOT 需要 1 个参数，而不是 2 个：NOT(condition)" },
      { zh: "没有名为 SOME 的函数" },
    ]);
    expect(namesIn("1 +").problems).toHaveLength(1);
  });

  test("accepts each function as its guide writes it", () => {
    const calls = functionGuide.map(({ signature }) => signature.replace(", …", ""));
    expect(calls.flatMap((call) => namesIn(call).problems)).toEqual([]);
  });
});
