import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lineUp, ruleSetOf } from "../../src/runs/line-up.ts";
import { reviewOf } from "./deal/testing.ts";
import { books, twoYears, without } from "./financial/testing.ts";
import { balanceSheet, pack, parts } from "./testing.ts";

const ruleSets = parts.filter(({ kind }) => kind === "rule_set");

test("every shipped rule set has a table of cases", () => {
  const sources = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".test.ts"))
    .map((file) => readFileSync(join(import.meta.dirname, file), "utf8"))
    .join();

  expect(ruleSets.map(({ key }) => key).filter((key) => !sources.includes(`testRules("${key}"`))).toEqual([]);
});

test("every shipped threshold is flagged as an example, and no wording says so itself", () => {
  const bodies = ruleSets.map(ruleSetOf);

  expect(bodies.flatMap(({ settings }) => Object.values(settings)).filter(({ example }) => !example)).toEqual(
    [],
  );
  expect(JSON.stringify(bodies)).not.toMatch(/示例阈值|example threshold/);
});

describe("plans", () => {
  const stepsFor = (choices) => lineUp(parts, pack, choices).steps.map(({ key }) => key);

  test.each([
    [{}, "leasing.review"],
    [{ size: "large", stage: "due_diligence" }, "leasing.review"],
    [{ size: "small", stage: "due_diligence" }, "leasing.review_small"],
    [{ size: "small", stage: "screening" }, "leasing.screening"],
  ])("%o follows %s", (choices, plan) => {
    expect(lineUp(parts, pack, choices).plan.key).toBe(plan);
  });

  test("a lease type and an industry each add their own step", () => {
    const added = (choices) => stepsFor(choices).filter((key) => !stepsFor({}).includes(key));

    expect(added({ lease_type: "leaseback", industry: "construction" })).toEqual([
      "construction",
      "leaseback",
    ]);
    expect(added({ lease_type: "direct", industry: "trade" })).toEqual([]);
  });
});

describe.each([{}, { size: "small" }, { stage: "screening" }])("under %o", (terms) => {
  const cards = (data) =>
    reviewOf({ ...data, terms }).checks.flatMap(({ raises, code }) => (raises ? code : []));

  test("a sound company raises nothing", () => {
    expect(cards(twoYears())).toEqual([]);
  });

  test.each([{}, { facts: balanceSheet("100", "60", "40") }])(
    "a thin dossier gives one card and one list",
    (data) => {
      const checks = reviewOf({ ...data, terms }).checks;
      const asked = [...new Set(checks.flatMap(({ asks }) => asks.map(({ en }) => en)))];
      const gaps = checks.flatMap(({ asks, missing }) => (asks.length === 0 ? missing : []));

      expect(cards(data)).toEqual(["financial.cash_flow_missing"]);
      expect(checks.filter(({ result }) => result === "error")).toEqual([]);
      expect(asked.length).toBeLessThan(20);
      expect(asked.join()).not.toMatch(/not available|example/);
      expect(gaps).toEqual([]);
    },
  );
});

test("each plan asks for just the statements that it lacks, each once", () => {
  const facts = [
    ...without(twoYears(), "operating_cash_flow").facts,
    ...books({}, { period: "2026-03-31" }).slice(0, 3),
  ];
  const asked = (terms) =>
    new Set(
      reviewOf({ facts, terms })
        .checks.filter(({ code }) => /^(financial|completeness|ratio|warning)\./.test(code))
        .flatMap(({ asks }) => asks.map(({ zh }) => zh)),
    );
  const latest = [
    "最近一期现金流量表",
    "年初至2026年3月31日的利润表",
    "2026年3月31日的完整资产负债表（列明各科目及小计）",
  ];

  expect(asked({ stage: "screening" })).toEqual(new Set([...latest, "2025年度的现金流量表"]));
  expect(asked({})).toEqual(
    new Set([
      ...latest,
      "2025年度的现金流量表",
      "2024年度的现金流量表",
      "2023年度的财务报表",
      "2025年度的审计报告（含审计意见页）",
      "融资租赁申请书",
    ]),
  );
});
