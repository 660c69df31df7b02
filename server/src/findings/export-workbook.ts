import { type CellObject, utils, write } from "@e965/xlsx";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

/** A date is shown as it is in UTC. */
type Value = string | number | Date | null | undefined;

export interface Column<Row> {
  name: string;
  /** In characters. */
  width: number;
  value: (row: Row) => Value;
}

/** Excel calls a file with a longer cell damaged. */
const longestText = 32_000;

/** Text is stored and formatted as text, so that neither opening nor editing it makes it a formula or a number. */
function cellOf(value: Value): CellObject | null {
  if (typeof value === "number") return { t: "n", v: value, z: "0" };
  if (value instanceof Date) return { t: "d", v: value, z: "yyyy-mm-dd hh:mm" };
  if (!value) return null;

  // The format writes a control character as "_x0007_", so text that looks like that must be escaped itself.
  const escaped = value.replaceAll(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
  const text = escaped.length > longestText ? `${escaped.slice(0, longestText)}…` : escaped;
  return { t: "s", v: text, z: "@" };
}

const pointsInLine = 17;
const tallestRow = 409;

/** A Chinese character is twice as wide as a Latin one, and wrapping at words wastes a little of each line. */
function linesIn(value: Value, width: number): number {
  if (typeof value !== "string") return 1;

  return value
    .split("\n")
    .map((line) => line.replaceAll(/[\u2E80-\uFFEF]/g, "..").length)
    .reduce((sum, length) => sum + Math.max(1, Math.ceil(length / (width - 2))), 0);
}

const wrapped = '<alignment horizontal="left" vertical="top" wrapText="1"/>';
const bold = '<font><b/><sz val="12"/><name val="Calibri"/></font>';
const heading = `<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>`;
const frozen = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';

/** Wraps the text, and makes the heading bold and frozen. SheetJS writes none of these. */
function styled(workbook: Uint8Array): Uint8Array {
  const parts = unzipSync(workbook);
  let headingStyle = 0;

  function edit(name: string, change: (xml: string) => string): void {
    const part = parts[name];
    if (!part) throw new Error(`The workbook has no ${name}`);

    parts[name] = strToU8(change(strFromU8(part)));
  }

  edit("xl/styles.xml", (xml) =>
    xml
      .replace(/<fonts count="1">(.*?)<\/fonts>/s, `<fonts count="2">$1${bold}</fonts>`)
      .replace(/<cellXfs count="(\d+)">(.*?)<\/cellXfs>/s, (_all, count: string, styles: string) => {
        headingStyle = Number(count);
        const all = (styles + heading).replaceAll("/>", ` applyAlignment="1">${wrapped}</xf>`);

        return `<cellXfs count="${headingStyle + 1}">${all}</cellXfs>`;
      }),
  );
  edit("xl/worksheets/sheet1.xml", (xml) =>
    xml
      .replace(/(<sheetView [^>]*)\/>/, `$1>${frozen}</sheetView>`)
      .replaceAll(/(<c r="[A-Z]+1" s=")\d+/g, (_all, start: string) => start + headingStyle),
  );

  return zipSync(parts);
}

/** An XLSX file of one sheet, whose first row names its columns and filters them. */
export function workbookOf<Row>(sheetName: string, columns: Column<Row>[], rows: Row[]): Uint8Array {
  const values = [
    columns.map(({ name }) => name),
    ...rows.map((row) => columns.map(({ value }) => value(row))),
  ];
  const cells = values.map((row) => row.map(cellOf));
  const sheet = utils.aoa_to_sheet(cells, { dense: true });

  // Not every program fits a row to its wrapped text.
  sheet["!rows"] = values.map((row) => {
    const lines = Math.max(...columns.map(({ width }, index) => linesIn(row[index], width)));
    return { hpt: Math.min(lines * pointsInLine + 4, tallestRow) };
  });

  sheet["!cols"] = columns.map(({ width }) => ({ wch: width }));
  sheet["!autofilter"] = { ref: sheet["!ref"] ?? "A1" };

  const book = utils.book_new(sheet, sheetName);
  return styled(write(book, { type: "buffer", bookType: "xlsx", bookSST: true }) as Uint8Array);
}
