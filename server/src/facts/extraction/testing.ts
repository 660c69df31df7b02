import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { utils, write } from "@e965/xlsx";
import type { Guidance } from "@tieout/shared";
import { strToU8, zipSync } from "fflate";
import { load } from "js-yaml";
import { type Block, type Extent, readContents } from "../../readers/index.ts";
import type { Reading } from "../reading.ts";
import { vocabularySchema } from "../vocabulary.ts";
import { extract } from "./extract.ts";

function wordsIn(path: string): object {
  const folder = new URL(`../../../packs/leasing/${path}/`, import.meta.url);
  const files = readdirSync(folder).filter((file) => file.endsWith(".yaml"));
  return load(files.map((file) => readFileSync(new URL(file, folder), "utf8")).join("\n")) as object;
}

export const vocabulary = vocabularySchema.parse({
  ...wordsIn("vocabulary"),
  registers: wordsIn("vocabulary/registers"),
});

export interface TestFile {
  name: string;
  bytes: Uint8Array;
}

/** Cells are divided by `|`, and a plain number is stored as one. */
type Row = string | unknown[];

function cellsOf(row: Row): unknown[] {
  if (typeof row !== "string") return row;
  return row.split("|").map((text) => (/^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text || null));
}

export function workbook(sheets: Record<string, Row[]>, name = "book.xlsx", merges: string[] = []): TestFile {
  const book = utils.book_new();
  for (const [title, rows] of Object.entries(sheets)) {
    const sheet = utils.aoa_to_sheet(rows.map(cellsOf), { dense: true });
    utils.book_append_sheet(book, { ...sheet, "!merges": merges.map(utils.decode_range) }, title);
  }
  const bookType = name.endsWith(".xls") ? "biff8" : "xlsx";
  return { name, bytes: write(book, { type: "buffer", bookType, bookSST: true }) };
}

export function sheet(...rows: Row[]): TestFile {
  return workbook({ Sheet1: rows });
}

export function text(name: string, content: string): TestFile {
  return { name, bytes: strToU8(content) };
}

export function wordXml(body: string, name = "report.docx"): TestFile {
  const document = `<w:document xmlns:w="w"><w:body>${body}</w:body></w:document>`;
  return { name, bytes: zipSync({ "word/document.xml": strToU8(document) }) };
}

/** A string is a paragraph, and a list of rows is a table. */
export function word(...blocks: (string | string[])[]): TestFile {
  const paragraph = (words: string) => `<w:p><w:r><w:t>${words.replaceAll("&", "&amp;")}</w:t></w:r></w:p>`;
  const row = (cells: string) =>
    `<w:tr>${cells
      .split("|")
      .map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`)
      .join("")}</w:tr>`;

  return wordXml(
    blocks
      .map((block) =>
        typeof block === "string" ? paragraph(block) : `<w:tbl>${block.map(row).join("")}</w:tbl>`,
      )
      .join(""),
  );
}

/** A due diligence report on 青禾精密机械有限公司. */
export function report(...blocks: (string | string[])[]): TestFile {
  return word("青禾精密机械有限公司尽职调查报告", ...blocks);
}

/** The drawing of one line: a label at the margin, and the other cells right-aligned in their columns. */
function drawLine(line: string, baseline: number): string {
  const cells = line.split("|");

  return cells
    .map((cell, column) => {
      const width = cell.length * 9 - cell.replace(/[^ -~]/g, "").length * 4.5;
      const left = column === 0 ? 50 : 545 - (cells.length - 1 - column) * 85 - width;
      const glyphs = Buffer.from(cell, "utf16le").swap16().toString("hex");
      return `BT /F 9 Tf ${left} ${baseline} Td <${glyphs}> Tj ET`;
    })
    .join("\n");
}

/** A4 pages in a standard Chinese font that is not embedded. A page of null is a picture. */
export function pdf(
  pages: (string[] | null)[],
  { page = "", trailer: more = "", leading = 15 } = {},
): TestFile {
  const picture = "q 500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q";
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${4 + index * 2} 0 R`).join(" ")}] >>`,
    `<< /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [<< /Type /Font
      /Subtype /CIDFontType0 /BaseFont /STSong-Light /W [1 95 500] /FontDescriptor << /FontName /STSong-Light /Flags 4 >>
      /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 2 >> >>] >>`,
    ...pages.flatMap((lines, index) => {
      const drawing = lines?.map((line, row) => drawLine(line, 800 - row * leading)).join("\n") ?? picture;
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents ${5 + index * 2} 0 R
          /Resources << /Font << /F 3 0 R >> >> ${page} >>`,
        `<< /Length ${drawing.length} >>\nstream\n${drawing}\nendstream`,
      ];
    }),
  ];

  let body = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${more} >>`;
  return text("file.pdf", `${body}${table}${trailer}\nstartxref\n${body.length}\n%%EOF`);
}

export async function onDisk<T>({ bytes }: TestFile, run: (path: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "tieout-reading-"));
  writeFileSync(join(folder, "bytes"), bytes);

  try {
    return await run(join(folder, "bytes"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function read(file: TestFile, guidance: Guidance = {}): Promise<Reading> {
  return onDisk(file, async (path) =>
    extract(await readContents(path, file.name), file.name, vocabulary, guidance),
  );
}

/** Reads pages as if their text had been recognised from pictures. */
export function recognised(...pages: string[][]): Reading {
  const blocks = pages.flatMap((lines, index) =>
    lines.map((line): Block => {
      const origin = { page: index + 1 };
      const cells = line.split("|").flatMap((text, column) => {
        const extent: Extent = column === 0 ? [0.1, 0.3] : [0.3 + column * 0.2, 0.4 + column * 0.2];
        return text ? [{ text, drawn: { extent, runs: [], recognised: true as const } }] : [];
      });
      const [first, second] = cells;
      return first && !second
        ? { kind: "paragraph", origin, ...first }
        : { kind: "table", origin, rows: [cells] };
    }),
  );
  return extract({ blocks, pageCount: pages.length, scannedPages: [] }, "photo.jpg", vocabulary);
}

/** Each fact in a few words, leaving out what is usual. A `?` marks one that needs confirmation. */
export async function figures(file: TestFile, guidance: Guidance = {}): Promise<string[]> {
  const { facts } = await read(file, guidance);

  return facts
    .map(({ about, item, period, scope, currency, value, status }) =>
      [about, item, period, scope, currency, Number(value), status === "read" ? null : "?"]
        .filter((part) => part !== null && part !== "unspecified" && part !== "CNY")
        .join(" "),
    )
    .sort();
}

/** Some fields of each row. A `?` marks an amount that needs confirmation. */
export function rowsIn({ rows }: Reading, ...fields: string[]): string[] {
  return rows.map((row) =>
    fields
      .map((id) => row.fields[id])
      .map((field) =>
        field?.kind === "amount"
          ? `${Number(field.value)}${field.status === "read" ? "" : "?"}`
          : field?.text,
      )
      .join(" "),
  );
}

/** The facts of some items only. */
export async function only(items: string, file: TestFile): Promise<string[]> {
  return (await figures(file)).filter((fact) => items.split(" ").includes(fact.split(" ")[0] ?? ""));
}
