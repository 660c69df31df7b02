import {
  isBlankCell,
  parseCell,
  parseRow,
  type RegisterField,
  type TypedUnit,
  type Unit,
} from "@tieout/shared";
import Papa from "papaparse";
import { holdsLineNumbers } from "../material/entry/paste.ts";
import type { Header, Register } from "./queries.ts";

type Fields = Record<string, RegisterField>;

export interface PastedColumn {
  /** Empty for one that is left out. */
  field: string;
  /** Its header as it was pasted, and the unit that this gives. */
  title: string;
  unit: Unit | null;
}

/** A pasted block, as a person may still change it. */
export interface Block {
  columns: PastedColumn[];
  rows: { texts: string[]; isTaken: boolean }[];
  /** What a note above its header, or the header itself, says of its amounts. */
  unit: Unit | null;
}

/** How many lines may stand above a header, with the header. */
export const headLines = 6;

const total = /^(?:.*[合小总]\s*计|(?:grand |sub-?)?totals?)\s*[:：]?$/i;

/** What a spreadsheet put on the clipboard, as rows of one width. */
export function linesIn(text: string): string[][] {
  const { data } = Papa.parse<string[]>(text, { delimiter: "\t", skipEmptyLines: "greedy" });
  const width = data.reduce((most, { length }) => Math.max(most, length), 0);

  return data.map((cells) => Array.from({ length: width }, (_, column) => cells[column]?.trim() ?? ""));
}

/** A rate has its sign, or else any column of small amounts could be one. */
function suits(field: RegisterField, text: string): boolean {
  if (field.type === "percent" && !/[%％]/.test(text)) return false;
  return !("problem" in parseCell(field, text, { exponent: 0, currency: "CNY" }));
}

/** With no header, each column takes the next field that most of its cells suit. Text suits any, so it comes last. */
function guessFields(lines: string[][], fields: Fields): string[] {
  let free = Object.entries(fields);

  return (lines[0] ?? []).map((_, column) => {
    const texts = lines
      .slice(0, 50)
      .map((cells) => cells[column] ?? "")
      .filter((text) => !isBlankCell(text));
    if (texts.length === 0 || (column === 0 && (holdsLineNumbers(texts) || texts.join() === "1"))) return "";

    const fitting = free.filter(
      ([, field]) => texts.filter((text) => suits(field, text)).length * 2 > texts.length,
    );
    const isYear = texts.every((text) => /^20\d\d$/.test(text));
    const byType = (...types: string[]) => fitting.find(([, { type }]) => types.includes(type));
    const [id = ""] =
      byType("date", "percent", "choice") ??
      (isYear ? byType("number") : undefined) ??
      byType("amount") ??
      byType("number") ??
      fitting[0] ??
      [];

    // Fields that were passed over come up again only after those that follow.
    const position = free.findIndex(([each]) => each === id);
    if (position >= 0) free = [...free.slice(position + 1), ...free.slice(0, position)];
    return id;
  });
}

/** `headers` says what each cell of the first lines would mean as a header. Totals start unticked. */
export function blockOf(lines: string[][], headers: Header[][], fields: Fields): Block {
  const counts = headers.map((line) => line.filter(({ field }) => field).length);
  const most = Math.max(0, ...counts);
  const position = most >= Math.min(2, lines[0]?.length ?? 2) ? counts.indexOf(most) : -1;
  const body = lines.slice(position + 1);

  const columns =
    headers[position]?.map(({ field, unit }, column) => ({
      field: field ?? "",
      title: lines[position]?.[column] ?? "",
      unit,
    })) ?? guessFields(body, fields).map((field) => ({ field, title: "", unit: null }));
  const units = headers.slice(0, position + 1).flatMap((line) => line.flatMap(({ unit }) => unit ?? []));

  return {
    columns,
    unit: units[0] ?? null,
    rows: body.map((texts) => ({ texts, isTaken: !texts.slice(0, 2).some((text) => total.test(text)) })),
  };
}

/** A row by field. A bare number under a header with a % sign has that sign. */
export function typedRow(texts: string[], columns: PastedColumn[], fields: Fields): Record<string, string> {
  return Object.fromEntries(
    columns.flatMap(({ field, title }, column) => {
      const text = texts[column] ?? "";
      const lacksSign = fields[field]?.type === "percent" && /[%％]/.test(title) && /^[\d.]+$/.test(text);
      return field ? [[field, lacksSign ? `${text}%` : text]] : [];
    }),
  );
}

/** The unit of each column whose header gives another than the block's. */
export function ownUnits(
  { columns, unit: common }: Omit<Block, "rows">,
  chosen: TypedUnit,
): Record<string, TypedUnit> {
  return Object.fromEntries(
    columns.flatMap(({ field, unit }) =>
      field && unit && (unit.exponent !== common?.exponent || unit.currency !== common.currency)
        ? [[field, { exponent: unit.exponent ?? 0, currency: unit.currency ?? chosen.currency }]]
        : [],
    ),
  );
}

/** Reads each row once, so that typing in one cell of a long block stays quick. */
export function rowReader(register: Register, block: Omit<Block, "rows">, unit: TypedUnit) {
  const units = ownUnits(block, unit);
  const known = new WeakMap<string[], ReturnType<typeof parseRow> & { typed: Record<string, string> }>();

  function readRow(texts: string[]) {
    const typed = typedRow(texts, block.columns, register.fields);
    const read = known.get(texts) ?? { typed, ...parseRow(register, typed, (id) => units[id] ?? unit) };
    known.set(texts, read);
    return read;
  }
  return { units, readRow };
}
