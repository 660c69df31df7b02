import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCell, parseRow, typeCell } from "./register-cells.ts";

const label = { zh: "", en: "" };
const options = { clean: { label: { zh: "无不良记录", en: "Clean" }, words: ["正常"] } };
const wan = { exponent: 4, currency: "CNY" };

function read(type, typed) {
  const parsed = parseCell({ label, type, options }, typed, wan);
  return parsed.problem?.en ?? parsed.text ?? `${parsed.currency} ${Number(parsed.value)}`;
}

test.each([
  ["amount", "4000万", "CNY 40000000"],
  ["amount", "4,000", "CNY 40000000"],
  ["amount", "４０００元", "CNY 4000"],
  ["amount", "US$1.5m", "USD 1500000"],
  ["percent", "5.2%", "0.052"],
  ["percent", "５１％", "0.51"],
  ["percent", "100", "1"],
  ["date", "2026/3/1", "2026-03-01"],
  ["date", "2026年3月1日", "2026-03-01"],
  ["date", "2026.03.01 0:00", "2026-03-01"],
  ["date", "20260301", "2026-03-01"],
  ["date", "31/03/2026", "2026-03-31"],
  ["date", "3/31/2026", "2026-03-31"],
  ["date", "1-Mar-2026", "2026-03-01"],
  ["date", "March 1, 2026", "2026-03-01"],
  ["number", "10年", "10"],
  ["number", "FY2025", "2025"],
  ["choice", " 正常。", "clean"],
  ["choice", "CLEAN", "clean"],
  ["text", " 工商\u0000银行\n", "工商 银行"],
])("a %s typed as %s", (type, typed, expected) => {
  expect(read(type, typed)).toBe(expected);
});

test.each([
  ["amount", "约四千万", "Enter an amount"],
  ["amount", "-5", "zero or more"],
  ["percent", "0.52", "Is that 0.52% or 52%?"],
  ["percent", "120%", "up to 100"],
  ["date", "03/04/2026", "Is that 2026-04-03 or 2026-03-04?"],
  ["date", "2026/2/30", "whole date"],
  ["date", "2026年3月", "whole date"],
  ["date", "26/3/1", "whole date"],
  ["choice", "也许", "one of: Clean"],
])("a %s typed as %s is explained", (type, typed, expected) => {
  expect(read(type, typed)).toContain(expected);
});

test("a row leaves out its blanks, and needs a name", () => {
  const fields = { lender: { label, type: "text" }, rate: { label, type: "percent" } };
  const row = (typed) => parseRow({ fields, namedBy: ["lender"] }, typed, () => wan);

  expect(row({ lender: "工商银行", rate: " — " })).toEqual({
    cells: { lender: { text: "工商银行" } },
    problems: {},
  });
  expect(row({ rate: "5%" }).problems).toEqual({ lender: { zh: "必填", en: "Required" } });
});

test("a cell that is opened for editing and saved is unchanged", () => {
  const digits = fc
    .tuple(fc.nat(99_999), fc.constantFrom("", ".5", ".50", ".25"))
    .map((parts) => parts.join(""));
  const day = fc.date({ min: new Date("1950-01-01"), max: new Date("2099-01-01"), noInvalidDate: true });
  const cell = fc.oneof(
    fc
      .tuple(digits, fc.constantFrom("", "元", "万", "亿", "k USD", "m EUR"))
      .map((parts) => ["amount", parts.join("")]),
    fc.nat(10_000).map((points) => ["percent", `${points / 100}%`]),
    day.map((date) => ["date", date.toISOString().slice(0, 10)]),
  );

  fc.assert(
    fc.property(cell, fc.constantFrom("zh", "en"), ([type, typed], language) => {
      const field = { label, type };
      const value = parseCell(field, typed, wan);

      expect(value).not.toHaveProperty("problem");
      expect(parseCell(field, typeCell(field, value, language), { exponent: 3, currency: "GBP" })).toEqual(
        value,
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});
