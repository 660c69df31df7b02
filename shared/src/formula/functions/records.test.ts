import { expect, test } from "vitest";
import { showValue } from "../../display.ts";
import { basisWith, fact, row } from "../../testing.ts";
import { evaluate } from "../evaluate.ts";
import { latestSubject } from "../subjects.ts";

function shown(formula, parts = {}) {
  const basis = basisWith(parts);
  return showValue(evaluate(formula, basis, latestSubject(basis)), "integer", "en");
}

test.each([
  ["江苏澄岳精密机械有限公司", "澄岳精密", "1"],
  ["江苏澄岳精密机械有限公司", "江苏澄岳精密机械有限责任公司（承租人）", "1"],
  ["Alderbrook Films Ltd", "ALDERBROOK FILMS LIMITED", "1"],
  ["江苏澄岳精密机械有限公司", "澄岳", "0"],
  ["江苏澄岳精密机械有限公司", "江苏澄岳精密有限公司", "0"],
  ["Alderbrook Films Ltd", "Alderbrook", "0"],
])("NAMING, for %s, counts a row on %s as %s", (company, name, count) => {
  expect(shown("COUNT(NAMING(machines, label))", { company, rows: [row("machines", name, {})] })).toBe(count);
});

test.each([
  ["无（自制）", "无", "yes"],
  ["无锡", "无|*无", "no"],
  ["2号厂房 (钢结构)", "*道路 | *厂房", "yes"],
  ["空调（1号厂房）", "*厂房", "no"],
  ["闲置（Written-off）", "*written off*", "yes"],
  ["其他客户", "其他*", "yes"],
  ["", "*|", "no"],
])('LIKE("%s", "%s") is %s', (text, words, result) => {
  expect(shown(`LIKE("${text}", "${words}")`)).toBe(result);
});

test("ROWS joins what is known, and is unknown only with no row at all", () => {
  const parties = [{ name: "Other", role: "guarantor" }];
  const formula = 'COUNT(ROWS(machines, MAP(PARTIES("guarantor"), machines)))';

  expect(shown(formula, { parties, rows: [{ ...row("machines", "M1", {}), party: "Other" }] })).toBe("1");
  expect(shown(formula, { parties })).toBe("[not available]");
  expect(shown(formula)).toBe("[not available]");
});

test("YEAR_END and IN_SCOPE read another period and scope, and a scope must exist", () => {
  const facts = [
    fact("debt", "1", { period: "2026-03-31", scope: "consolidated" }),
    fact("debt", "2", { scope: "consolidated" }),
    fact("debt", "3", { scope: "parent" }),
  ];

  expect(shown("YEAR_END(YEAR_END(debt))", { facts })).toBe("2");
  expect(shown('YEAR_END(IN_SCOPE("parent", debt))', { facts })).toBe("3");
  expect(() => shown('IN_SCOPE("group", 1)')).toThrow("no scope is called group");
});
