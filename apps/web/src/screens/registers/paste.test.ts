import { expect, test } from "vitest";
import { blockOf, linesIn, ownUnits, typedRow } from "./paste.ts";

const types = {
  lender: "text",
  kind: "text",
  balance: "amount",
  start: "date",
  due: "date",
  rate: "percent",
  security: "text",
};
const fields = Object.fromEntries(Object.entries(types).map(([id, type]) => [id, { type }]));
const unknown = (lines) => lines.map((line) => line.map(() => ({ field: null, unit: null })));

test("cells keep their quoted breaks, blank lines go, and rows are of one width", () => {
  expect(linesIn('工商银行\t"抵押\n保证"\r\n\t\r\n建设银行\r\n')).toEqual([
    ["工商银行", "抵押\n保证"],
    ["建设银行", ""],
  ]);
});

test("with no header, columns are told by what they hold, and a bad cell misleads none", () => {
  const lines = linesIn(
    [
      "1\t工商银行\t4000万\t2025/3/1\t2026/3/1\t5.2%\t抵押",
      "2\t建设银行\t约三百\t2025/4/1\t2026/4/1\t4%\t信用",
      "3\t农业银行\t300\t\t\t\t",
    ].join("\n"),
  );

  expect(blockOf(lines, unknown(lines), fields).columns.map(({ field }) => field)).toEqual([
    "",
    "lender",
    "balance",
    "start",
    "due",
    "rate",
    "security",
  ]);
});

test("a header gives fields, units and the % sign, and a total is left unticked", () => {
  const lines = linesIn("借款明细\n银行\t余额（万元）\t利率（%）\n工商银行\t4000\t0.9\n合 计\t4000");
  const wan = { exponent: 4, currency: "CNY" };
  const headers = unknown(lines).with(1, [
    { field: "lender", unit: null },
    { field: "balance", unit: wan },
    { field: "rate", unit: null },
  ]);
  const block = blockOf(lines, headers, fields);

  expect(block.unit).toEqual(wan);
  expect(ownUnits(block, wan)).toEqual({});
  expect(block.rows.map(({ isTaken }) => isTaken)).toEqual([true, false]);
  expect(typedRow(block.rows[0].texts, block.columns, fields)).toEqual({
    lender: "工商银行",
    balance: "4000",
    rate: "0.9%",
  });
});
