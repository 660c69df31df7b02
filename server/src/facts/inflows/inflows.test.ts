import fc from "fast-check";
import { expect, test } from "vitest";
import { read, text, vocabulary } from "../extraction/testing.ts";
import { dailyInflows } from "./days.ts";
import { monthlyInflows } from "./months.ts";

const holder = "青禾精密机械有限公司";
const number = "6222000011112222";

/** Gives each transaction, of a date, an amount, a payer and a memo, the balance after it. */
function booked(transactions) {
  let balance = 1000;

  return transactions.map(([date, amount, payer = "远山贸易有限公司", memo = "货款"]) => {
    balance += amount;
    return [date, Math.max(amount, 0) || "", Math.max(-amount, 0) || "", balance, payer, memo].join();
  });
}

/** 100 comes in on the 3rd, the 15th and the 27th of each month of 2025. */
const year = booked(
  Array.from({ length: 12 }, (_, index) => String(index + 1).padStart(2, "0")).flatMap((month) =>
    ["03", "15", "27"].map((day) => [`2025-${month}-${day}`, 100]),
  ),
);

function statement(lines: string[], head = `户名：${holder},账号：${number}`) {
  return ["银行对账单", head, "交易日期,收入,支出,余额,对方户名,摘要", ...lines].join("\n");
}

async function monthsOf(...statements: string[]) {
  const materials = await Promise.all(
    statements.map(async (content, index) => {
      const file = `${index}.csv`;
      const rows = dailyInflows(await read(text(file, content)), vocabulary);
      return { versionId: file, file, party: null, rows };
    }),
  );
  return monthlyInflows(materials, vocabulary);
}

const total = (months, field = "receipts") =>
  months.reduce((sum, { fields }) => sum + Number(fields[field].value), 0);
const lacking = (months) =>
  months.filter(({ fields }) => !fields.whole_receipts).map(({ label }) => label.slice(-2));

test("loans, transfers between own accounts and interest are no receipts, and a total cites its largest part", async () => {
  const [january] = await monthsOf(
    statement(
      booked([
        ["2025-01-03", 100],
        ["2025-01-04", 250, "远山贸易有限公司", "承兑贴现"],
        ["2025-01-05", 5000, holder, "贷款发放"],
        ["2025-01-06", 700, "青禾精密机械 有限公司", "转账"],
        ["2025-01-07", 30, "", "同名划转"],
        ["2025-01-08", 2, "", "结息"],
        ["2025-01-09", -900],
      ]),
    ),
  );

  expect(january.fields).toMatchObject({
    month_end: { text: "2025-01-31" },
    receipts: { value: "350", status: "read", evidence: { file: "0.csv", place: { cell: "B5" } } },
    loans_in: { value: "5000" },
    transfers_in: { value: "730" },
    other_in: { value: "2" },
  });
});

test("however one account's year is cut into overlapping statements, each day counts once", async () => {
  const cut = fc.integer({ min: 1, max: year.length - 1 });
  const heads = [undefined, `户名：${holder},账号：6222****2222`, `户名：${holder}`];

  await fc.assert(
    fc.asyncProperty(cut, fc.nat(12), fc.constantFrom(...heads), async (at, overlap, head) => {
      const later = statement(year.slice(Math.max(at - overlap, 0)), head);
      const months = await monthsOf(later, statement(year.slice(0, at)), later);

      expect([total(months), lacking(months)]).toEqual([3600, []]);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test("a day that is split between two files counts in full", async () => {
  const lines = booked([100, 20, 3].map((amount) => ["2025-03-05", amount]));

  expect(total(await monthsOf(statement(lines.slice(0, 1)), statement(lines.slice(1))))).toBe(123);
  expect(total(await monthsOf(statement(lines.slice(0, 1)), statement(lines)))).toBe(123);
});

test("two accounts with the same transactions both count", async () => {
  const other = statement(year, `户名：${holder},账号：9558000099992222`);
  expect(total(await monthsOf(statement(year), other))).toBe(7200);
});

test("a month that is missing, or only partly there, is not whole", async () => {
  expect(lacking(await monthsOf(statement(year.slice(4))))).toEqual(["01", "02"]);
  expect(lacking(await monthsOf(statement(year.slice(0, 15)), statement(year.slice(18))))).toEqual([
    "05",
    "06",
    "07",
  ]);
});

test("an idle month is whole when the balance carries across it", async () => {
  const idle = booked(["2025-01-02", "2025-12-30"].map((date) => [date, 100]));
  expect(lacking(await monthsOf(statement(idle)))).toEqual([]);
});

test("an account that only draws a loan leaves no month missing, unless it is the only one", async () => {
  const side = statement(
    booked([["2025-06-12", 5000, "", "放款"]]),
    `户名：${holder},账号：9558000099990001`,
  );

  expect(lacking(await monthsOf(statement(year), side))).toEqual([]);
  expect(lacking(await monthsOf(side))).toHaveLength(12);
});

test("without the holder's name, transfers cannot be told from receipts", async () => {
  const [january] = await monthsOf(statement(year, `账号：${number}`));
  expect(january.fields.receipts).toMatchObject({ status: "needs_confirmation" });
});
