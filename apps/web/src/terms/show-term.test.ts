import { expect, test } from "vitest";
import { showTerm } from "./show-term.ts";

const label = { zh: "", en: "" };
const show = (type, term, language) =>
  showTerm("term", { type, label, required: false }, { term, currency: "CNY" }, language);

test.each([
  ["money", "40000000", "zh", "4,000.00 万元"],
  ["money", "40000000", "en", "CNY 40.00 million"],
  ["money", "40001000", "zh", "4,000.10 万元"],
  ["money", "40001000", "en", "CNY 40,001,000.00"],
  ["money", "40000000.01", "zh", "40,000,000.01 元"],
  ["percent", "0.04875", "en", "4.875%"],
])("the %s term %s is shown in %s with nothing rounded away", (type, term, language, shown) => {
  expect(show(type, term, language)).toBe(shown);
});
