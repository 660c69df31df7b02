import { Decimal } from "@tieout/shared";
import { columnsOf, dataCardProblems, dataCardSchema } from "@tieout/shared/components";
import fc from "fast-check";
import { expect, test } from "vitest";
import { extract } from "../facts/extraction/extract.ts";
import { loadInstalledPacks } from "../installed-packs.ts";
import { guidanceOf, layoutOf } from "./layout.ts";
import { padded, sheetName, sheetOf } from "./sheet.ts";
import { figuresCard, machinesCard } from "./testing.ts";

const { vocabulary } = (await loadInstalledPacks()).leasing;

const wide = dataCardSchema.parse({
  source: "books",
  view: "yearly",
  keyColumn: "id",
  books: "audited",
  mapping: {
    form: "wide",
    periodColumn: "period",
    scope: { column: "basis", codes: { 1: "consolidated", 2: "parent" } },
    unit: { column: "unit" },
    currency: { column: "ccy" },
    items: { ta: "total_assets", rev: "revenue" },
  },
});

/** What Tieout reads from these records, through this card. */
function reading(card, records, said = {}) {
  const rows = records.map((record) => columnsOf(card).map((column) => record[column] ?? null));
  const cells = sheetOf(layoutOf(card, ["appraised_value"]), rows).map((row) =>
    row.map((text) => text && { text }),
  );
  const blocks = [{ kind: "table", origin: { sheet: sheetName }, rows: cells }];

  return extract({ blocks, pageCount: null, scannedPages: [] }, "a.xlsx", vocabulary, {
    ...guidanceOf(card),
    ...said,
  });
}

const usual = { id: "7", period: "2025", basis: "1", unit: "万元", ccy: "CNY", ta: "12.5" };
const factOf = (changes, said) => reading(wide, [{ ...usual, ...changes }], said).facts[0];

test("a wide record gives a figure for each column that is filled, with its cell", () => {
  const { facts, ...rest } = reading(wide, [
    usual,
    { ...usual, basis: "2", unit: "thousands", ccy: "CHF", rev: "-3" },
  ]);
  const brief = ({ item, scope, value, precision, currency, quotation }) =>
    [item, scope, value, precision, currency, quotation.place.cell].join(" ");

  expect(facts.map(brief)).toEqual([
    "total_assets consolidated 125000.00 100 CNY F2",
    "total_assets parent 12500.00 10 CHF F3",
    "revenue parent -3000.00 10 CHF G3",
  ]);
  expect(rest).toMatchObject({
    status: "read",
    kind: "financial_statements",
    period: "2025-12-31",
    books: "audited",
  });
});

test.each([
  ["2024-02", "2024-02-29", []],
  ["202506", "2025-06-30", []],
  ["20250331", "2025-03-31", []],
  ["2025年9月", "2025-09-30", []],
  ["2025-12-31 00:00:00+08", "2025-12-31", []],
  ["2025-12-30T16:00:00Z", "2025-12-30", ["period"]],
  ["2025-12-01", "2025-12-01", ["period"]],
])("the period %s ends on %s", (text, period, doubts) => {
  expect(factOf({ period: text })).toMatchObject({ period, doubts });
});

test.each([
  { period: "2025-02-30" },
  { period: "31/12/2025" },
  { period: null },
  { basis: "constructor" },
  { ta: "many" },
])("a record with %o is left out, and its cell is named", (changes) => {
  const { facts, status, reason } = reading(wide, [{ ...usual, ...changes }]);
  expect([facts, status, reason.en]).toEqual([[], "partial", expect.stringContaining("Records!F2")]);
});

test("a unit or currency that is unknown, or that clash, needs a person, whose word then holds", () => {
  expect(factOf({ unit: "U7" }).doubts).toEqual(["unit"]);
  expect(factOf({ ccy: null }).doubts).toEqual(["currency"]);
  expect(factOf({ unit: "万美元" }).doubts).toEqual(["currency"]);
  expect(factOf({ unit: "U7" }, { exponent: 3 })).toMatchObject({ value: "12500.00", status: "read" });
});

test("long records give only the codes that are mapped, and say so when that is none", () => {
  const record = (code) => ({ company: "a", period: "2025", code, amount: "1" });

  expect(reading(figuresCard(), ["L100", "Z"].map(record)).facts).toMatchObject([
    { item: "total_liabilities" },
  ]);
  expect(reading(figuresCard(), [record("Z")]).status).toBe("partial");
});

test("a register's card gives its rows, in the card's unit", () => {
  const { rows } = reading(machinesCard(), [{ company: "a", name: "车床", serial: "007", worth: "27" }]);

  expect(rows).toMatchObject([
    {
      register: "assets",
      fields: { serial: { text: "007" }, appraised_value: { value: "270000.00", status: "read" } },
    },
  ]);
});

test("every record of a register is a row, even one that looks like a total, a repeat or a remark", () => {
  const card = machinesCard();
  const fields = { lender: "bank", balance: "owed", due_date: "due", rate: "rate" };
  const loans = { ...card, mapping: { ...card.mapping, register: "borrowings", fields } };
  const loan = (bank, owed, due = "2026-06-30") => ({ company: "a", bank, owed, due, rate: "0.0435" });
  const records = [
    loan("甲银行", "100"),
    loan("甲银行", "100"),
    loan("合计", "200"),
    loan("丙银行", null, "2027-01-31 08:30:00"),
  ];

  expect(
    reading(loans, records).rows.map((row) => [
      row.fields.balance?.value,
      row.fields.due_date.text,
      row.fields.rate.text,
    ]),
  ).toEqual([
    ["1000000.00", "2026-06-30", "0.0435"],
    ["1000000.00", "2026-06-30", "0.0435"],
    ["2000000.00", "2026-06-30", "0.0435"],
    [undefined, "2027-01-31", "0.0435"],
  ]);
});

test("writing an amount one way changes no value, however its source wrote it", () => {
  fc.assert(
    fc.property(fc.bigInt(-(10n ** 30n), 10n ** 30n), fc.nat(12), fc.nat(8), (digits, places, decimals) => {
      const value = new Decimal(`${digits}e-${places}`);
      const ways = [value.toFixed(), value.toFixed(14), value.toExponential()].map((text) =>
        padded(text, decimals),
      );

      expect(new Set(ways).size).toBe(1);
      expect(value.equals(ways[0])).toBe(true);
    }),
    { seed: 1 },
  );
});

test("a card's problems are each at their field", () => {
  const pathsOf = (card, mapping = {}, sources = ["books"]) =>
    dataCardProblems({ ...card, mapping: { ...card.mapping, ...mapping } }, vocabulary, sources).map(
      ({ path }) => path.join("."),
    );

  expect([wide, figuresCard(), machinesCard()].flatMap((card) => pathsOf(card))).toEqual([]);
  expect(pathsOf({ ...wide, view: " " }, {}, [])).toEqual(["source", "view"]);
  expect(
    pathsOf(wide, { items: { a: "revenue", b: "revenue", c: "toString" }, unit: { column: "" } }),
  ).toEqual(["mapping.unit.column", "mapping.items.b", "mapping.items.c"]);
  expect(pathsOf(machinesCard(), { fields: { name: "a", serial: "a", colour: "b" } })).toEqual([
    "mapping.fields.serial",
    "mapping.fields.colour",
  ]);
});
