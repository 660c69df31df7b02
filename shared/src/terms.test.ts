import fc from "fast-check";
import { expect, test } from "vitest";
import { Decimal } from "./decimal.ts";
import { parseTerms, typeTerms } from "./terms.ts";

const label = { zh: "", en: "" };
const fields = {
  amount: { type: "money", label, required: true },
  currency: { type: "choice", label, options: { CNY: label, USD: label }, default: "CNY" },
  rate: { type: "percent", label },
  months: { type: "integer", label, max: 600 },
};

test.each([
  ["amount", "4000万", "40000000"],
  ["amount", " 4,000 万元 ", "40000000"],
  ["amount", "40m", "40000000"],
  ["rate", "5.2%", "0.052"],
  ["rate", "５．２％", "0.052"],
  ["rate", "5.2", "0.052"],
  ["rate", "0.5%", "0.005"],
  ["months", "036", "36"],
])("%s typed as %s is %s", (name, typed, stored) => {
  expect(parseTerms(fields, { amount: "1", [name]: typed })).toMatchObject({
    terms: { [name]: stored, currency: "CNY" },
  });
});

test.each([
  ["amount", "", "Required"],
  ["amount", "lots", "Enter an amount"],
  ["amount", "-5", "above zero"],
  ["amount", "USD 5m", "the chosen currency is CNY"],
  ["rate", "0.052", "Is that 0.052% or 5.2%?"],
  ["months", "601", "from 1 to 600"],
  ["currency", "constructor", "Choose one"],
])("%s typed as %s is refused", (name, typed, problem) => {
  const { terms, problems } = parseTerms(fields, { amount: "1", [name]: typed });

  expect(problems[name].en).toContain(problem);
  expect(terms[name]).toBeUndefined();
});

test("terms that are opened for editing and saved again are unchanged", () => {
  fc.assert(
    fc.property(fc.bigInt({ min: 1n, max: 10n ** 16n }), fc.nat(999_999), (fen, millionths) => {
      const amount = new Decimal(fen.toString()).dividedBy(100).toString();
      const terms = { amount, currency: "USD", rate: new Decimal(millionths).dividedBy(1e6).toString() };

      expect(parseTerms(fields, typeTerms(fields, terms))).toEqual({ terms, problems: {} });
    }),
    { seed: 6 },
  );
});
