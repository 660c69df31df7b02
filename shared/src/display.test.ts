import fc from "fast-check";
import { expect, test } from "vitest";
import { parseAmount } from "./amounts.ts";
import { Decimal } from "./decimal.ts";
import { showMoney } from "./display.ts";

test.each([
  ["54000000", "CNY", "5,400.00 万元", "CNY 54.00 million"],
  ["-3137180.04", "CNY", "-313.72 万元", "CNY -3.14 million"],
  ["8500.005", "CNY", "8,500.01 元", "CNY 8,500.01"],
  ["-0.001", "CNY", "0.00 元", "CNY 0.00"],
  ["250000", "USD", "25.00 万美元", "USD 250,000.00"],
  ["250000", "SGD", "25.00 万 SGD", "SGD 250,000.00"],
])("%s %s is shown as %s or %s", (value, currency, chinese, english) => {
  expect([showMoney(value, currency, "zh"), showMoney(value, currency, "en")]).toEqual([chinese, english]);
});

test("an amount that is shown reads back to within half of its last digit", () => {
  fc.assert(
    fc.property(
      fc.bigInt({ min: 0n, max: 10n ** 17n }),
      fc.constantFrom("zh", "en"),
      fc.boolean(),
      (fen, language, inFull) => {
        const value = new Decimal(fen.toString()).dividedBy(100);
        const read = parseAmount(showMoney(value.toString(), "CNY", language, inFull));

        expect(value.minus(read.value).abs().times(2).lessThanOrEqualTo(read.precision)).toBe(true);
      },
    ),
    { seed: 5 },
  );
});
