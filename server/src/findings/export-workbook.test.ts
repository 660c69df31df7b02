import { read, utils } from "@e965/xlsx";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { workbookOf } from "./export-workbook.ts";

const workbookWith = (values) =>
  workbookOf("Sheet", [{ name: "Value", width: 30, value: (row) => row }], values);

function cellsAfterReading(values) {
  const sheet = read(workbookWith(values), { cellNF: true }).Sheets.Sheet;
  return values.map((_value, index) => sheet[utils.encode_cell({ r: index + 1, c: 0 })]);
}

test.each([
  "=1+1",
  '=HYPERLINK("http://example.com","x")',
  "+86 138",
  "-5",
  "@SUM(A1)",
  "007",
  "1E5",
  "2025-12-31",
  " padded ",
  "bell\u0007 and null\u0000",
  "_x0041_",
  "<b>&amp;</b>",
  "two\nlines",
  "__proto__",
])("%j stays text", (text) => {
  const [cell] = cellsAfterReading([text]);

  expect(cell).toMatchObject({ t: "s", v: text, z: "@" });
  expect(cell.f).toBeUndefined();
});

test("any text comes back as it was written", () => {
  const text = fc.string({ unit: "binary", minLength: 1 }).filter((each) => !each.includes("\r\n"));

  fc.assert(
    fc.property(fc.array(text, { minLength: 20 }), (texts) => {
      expect(cellsAfterReading(texts).map(({ v }) => v)).toEqual(texts);
    }),
    { seed: 1, numRuns: 10 },
  );
});

test("a text too long for a cell is cut, and says so", () => {
  expect(cellsAfterReading(["长".repeat(40_000)])[0].v).toBe(`${"长".repeat(32_000)}…`);
});

test("numbers and times are values", () => {
  const shown = cellsAfterReading([12, new Date("2026-03-01T09:30Z")]).map(({ t, w }) => [t, w]);

  expect(shown).toEqual([
    ["n", "12"],
    ["n", "2026-03-01 09:30"],
  ]);
});

test("the heading is bold and frozen, and text wraps", () => {
  const parts = unzipSync(workbookWith(["text"]));
  const sheet = strFromU8(parts["xl/worksheets/sheet1.xml"]);
  const [, cellStyles] = /<cellXfs[^>]*>(.*)<\/cellXfs>/s.exec(strFromU8(parts["xl/styles.xml"]));
  const styleOf = (cell) => cellStyles.split("</xf>")[new RegExp(`r="${cell}" s="(\\d+)"`).exec(sheet)[1]];

  expect(sheet).toContain('state="frozen"');
  expect(styleOf("A1")).toContain('fontId="1"');
  expect(styleOf("A2")).toMatch(/fontId="0".*wrapText="1"/);
});
