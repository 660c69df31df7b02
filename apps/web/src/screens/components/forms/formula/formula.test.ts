import { functionGuide } from "@tieout/shared";
import fc from "fast-check";
import { expect, test } from "vitest";
import { glossary } from "../testing.ts";
import { completeAt } from "./complete.ts";
import { readBack } from "./read-back.ts";

/** The text after taking the first completion. ^ marks the caret. */
function completed(marked, syntax = "formula") {
  const text = marked.replace("^", "");
  const offer = completeAt(text, marked.indexOf("^"), syntax, glossary, "en");
  const first = offer?.completions[0];

  return first && `${text.slice(0, offer.from)}${first.insert}^${first.closing}${text.slice(offer.to)}`;
}

function read(text, syntax = "formula", language = "en") {
  const result = readBack(text, syntax, glossary, language);
  return (
    result.fault?.[language] ?? result.reading.map((part) => (part.label ? `[${part.label}]` : part)).join("")
  );
}

test.each([
  ["cash / 资产总^", "cash / total_assets^"],
  ["cash / total liab^ > 1", "cash / total_liabilities^ > 1"],
  ["total_l^iab", "total_liabilities^"],
  ["coal^", "COALESCE(^)"],
  ["绝对值^", "ABS(^)"],
  ['STATEMENT("资产^)', 'STATEMENT("balance_sheet"^)'],
  ['size = "小微^', 'size = "small"^'],
  ["cash > 1^", undefined],
  ["cash > ^", undefined],
  ["cash ^", undefined],
])("in a formula, %s completes to %s", (typed, result) => {
  expect(completed(typed)).toBe(result);
});

test.each([
  ["现金为{货币^。", "现金为{cash^}。"],
  ["{cash / 2 | 百分^} of {cash}", "{cash / 2 | percent^} of {cash}"],
  ["{cash} and total^", undefined],
])("in a pattern, %s completes to %s", (typed, result) => {
  expect(completed(typed, "pattern")).toBe(result);
});

test.each([
  [
    "total_liabilities / total_assets <= limit",
    "[Total liabilities] ÷ [Total assets] is at most [Limit (70%)]",
  ],
  ["cash - (cash - 1) * 2", "[Cash] − ([Cash] − 1) × 2"],
  ["cash / (2 / 3)", "[Cash] ÷ (2 ÷ 3)"],
  [
    "AND(KNOWN(cash), OR(cash > 1, cash < 0))",
    "[Cash] is known, and ([Cash] is above 1, or [Cash] is below 0)",
  ],
  ["SUM(MAP(assets, worth))", "the total of ([Worth] for each of [Leased assets])"],
])("%s is read back", (formula, reading) => {
  expect(read(formula)).toBe(reading);
});

test.each(["zh", "en"])("no operand of any function is lost in reading back, in %s", (language) => {
  for (const { name, signature } of functionGuide) {
    const operands = (signature.match(/[^(), ]+/g) ?? []).slice(1).map((_, index) => `${index + 101}`);
    const reading = read(`${name}(${operands.join(", ")})`, "formula", language);

    expect(reading.match(/10\d/g)?.toSorted() ?? [], name).toEqual(operands);
  }
});

test("a pattern is read back in its own language", () => {
  expect(read("现金为{cash | money}。", "pattern", "zh")).toBe("现金为[货币资金]。");
});

test.each([
  ["资产 > 1", "formula", /Nothing is called 资产/],
  ["constructor", "formula", /Nothing is called constructor/],
  ["ABS（cash）", "formula", /half-width/],
  ["cash > 130%", "formula", /write 1.3/],
  ["ABS(1, 2)", "formula", /ABS takes 1/],
  ["{cash | dollars}", "pattern", /No format/],
  ["Cash is {cash", "pattern", /lacks its partner/],
])("%s is faulted", (text, syntax, fault) => {
  expect(read(text, syntax)).toMatch(fault);
});

test("whatever is typed can be read back or faulted", () => {
  const pieces = fc.constantFrom(...'{}|(),"+<= '.split(""), "cash", "SUM", "money", "1", "资");

  fc.assert(
    fc.property(fc.array(pieces), fc.constantFrom("formula", "blank", "pattern"), (typed, syntax) => {
      expect(read(typed.join(""), syntax)).toBeTypeOf("string");
    }),
    { seed: 1, numRuns: 500 },
  );
});
