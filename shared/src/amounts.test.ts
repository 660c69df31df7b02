import fc from "fast-check";
import { expect, test } from "vitest";
import { parseAmount, scaleAmount } from "./amounts.ts";
import { Decimal } from "./decimal.ts";

test.each([
  ["50000000", "50000000.00", "1", undefined],
  ["4000万", "40000000.00", "10000", undefined],
  [" 4,000 万元", "40000000.00", "10000", "CNY"],
  ["人民币３．２億元", "320000000.00", "10000000", "CNY"],
  ["40m", "40000000.00", "1000000", undefined],
  ["CNY 54.00 million", "54000000.00", "10000", "CNY"],
  ["HK$1.5bn", "1500000000.00", "100000000", "HKD"],
  ["120万美元", "1200000.00", "10000", "USD"],
  ["(1,234)", "-1234.00", "1", undefined],
  ["$(12.5)", "-12.50", "0.1", "USD"],
  ["−0.005", "-0.005", "0.001", undefined],
  ["-0.00", "0.00", "0.01", undefined],
])("%s", (text, value, precision, currency) => {
  expect(parseAmount(text)).toEqual({ value, precision, currency });
});

test.each([
  "",
  "万",
  "abc",
  "1,23",
  "1.234,56",
  "4000,000",
  "0,123",
  "1.2.3",
  "1e6",
  "4 000",
  "5%",
  "--5",
  "(5",
  "(-5)",
  "3-4万",
  "1万2",
  "5²",
  "USD 5 万元",
  "USD 5 EUR",
  "NaN",
])("%j is no amount", (text) => {
  expect(parseAmount(text)).toBeNull();
});

test("any number of fen survives being printed and read", () => {
  fc.assert(
    fc.property(fc.bigInt(1n, 10n ** 20n), (fen) => {
      const cents = String(fen % 100n).padStart(2, "0");
      expect(parseAmount(`¥${(fen / 100n).toLocaleString("en")}.${cents}`)?.value).toBe(
        `${fen / 100n}.${cents}`,
      );
    }),
    { seed: 1 },
  );
});

test("scaling agrees with decimal arithmetic", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^-?\d{1,15}(\.\d{1,12})?$/), fc.nat(12), (digits, exponent) => {
      const { value, precision } = scaleAmount(digits, exponent);

      expect(new Decimal(value).eq(`${digits}e${exponent}`)).toBe(true);
      expect(new Decimal(value).mod(precision).isZero()).toBe(true);
    }),
    { seed: 1 },
  );
});
