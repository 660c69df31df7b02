import { partsOf } from "../../register-schema.ts";
import type { Register } from "../../vocabulary.ts";
import { isOnPage, type Line, overlap, Spot } from "../lines.ts";
import { titleIn } from "../statements/captions.ts";
import type { Lexicon } from "../words/lexicon.ts";
import { type ListHeader } from "./list-headers.ts";
import { joined, nearestColumn } from "./page-columns.ts";

/** A row's cells, by field. */
export type Cells = Map<string, Spot>;

/** A line under a list's header. */
export interface ListLine {
  line: Line;
  cells: Cells;
  /** The best of the amounts that value it. */
  value: Spot | undefined;
}

/** In heights of its own text, how far a wrapped line may lie from the one before it. */
const widestLeading = 1.5;

/** On a page, spaces and line breaks may cut one cell into parts. */
function addCell(cells: Cells, field: string, spot: Spot, fields: Register["fields"]): void {
  const own = cells.get(field);
  if (!own) cells.set(field, spot);
  if (!own || !spot.cell.drawn) return;

  const areWords = [own, spot].every(({ cell }) => /^[ -~]*[A-Za-z]{3}[ -~]*$/.test(cell.text));
  cells.set(
    field,
    fields[field]?.type === "amount" ? joined(own, spot) : joined(own, spot, areWords ? " " : ""),
  );
}

/** A bank may write 1,500.00 CR, and DR for a payment or an overdraft. */
function withSign(spot: Spot): Spot {
  const [, digits, flag] = (!spot.amount && /^([\d,]+(?:\.\d+)?) ?(cr|dr|od)\.?$/.exec(spot.text)) || [];
  if (!digits) return spot;

  const number = Number(digits.replaceAll(",", "")) * (flag === "cr" ? 1 : -1);
  return new Spot(spot.block, spot.row, spot.column, { ...spot.cell, number });
}

/** Returns a function that deals a line's cells to the header's fields. */
export function lineReader({ columns, definition, isMapped }: ListHeader): (line: Line) => ListLine {
  const { values } = partsOf(definition);
  const signed = definition.ledger ? [...values, "balance"] : [];
  const byPosition: (string | null | undefined)[] = [];

  const inGrid = (spot: Spot) => {
    const nearest = nearestColumn(spot, columns);
    return overlap(nearest.extent, spot.extent) > 0 ? nearest.field : null;
  };
  const fieldOf = (spot: Spot, isDrawn: boolean) => {
    if (!isDrawn)
      return spot.cell.columnSpan ? inGrid(spot) : (byPosition[spot.column] ??= inGrid(spot) ?? "");

    // On a page, a short name may lie nearer the header of the row numbers than its own.
    const nearest = nearestColumn(spot, columns);
    const isStray =
      !isMapped && !definition.ledger && !spot.amount && nearest === columns[0] && !nearest.field;
    return isStray ? columns[1]?.field : nearest.field;
  };

  return (line) => {
    const cells: Cells = new Map();
    const isDrawn = isOnPage(line);

    for (const spot of line.spots) {
      const field = fieldOf(spot, isDrawn);
      if (field) addCell(cells, field, spot, definition.fields);
    }
    for (const field of signed) {
      const spot = cells.get(field);
      if (spot) cells.set(field, withSign(spot));
    }
    return { line, cells, value: values.map((field) => cells.get(field)).find((spot) => spot?.amount) };
  };
}

/** A sentence, a heading or a statement's title. A remark that wraps in its narrow column is none. */
export function interrupts({ line, value }: ListLine, lexicon: Lexicon): boolean {
  const [first] = line.spots;
  if (!first || value) return false;

  const [left, right] = first.extent;
  const isSentence = first.text.endsWith("。") && (left < 0.25 || right - left > 0.3);
  return isSentence || /^[一二三四五六七八九十]+、/.test(first.text) || titleIn(line, lexicon) !== null;
}

/** How many heights of its own text one line lies from the next on the page. */
function linesApart(upper: ListLine | undefined, lower: ListLine | undefined): number {
  const [from, to] = [upper, lower].map((each) => each?.line.spots[0]?.cell.drawn?.runs[0]?.box);
  return from && to && upper?.line.frame === lower?.line.frame
    ? Math.abs(from[1] - to[1]) / from[3]
    : Infinity;
}

/**
 * Shares the lines between two rows out among them, and returns those that belong to neither. The rows part at the
 * widest gap. Among even gaps that is the last, as cells mostly wrap downwards.
 */
function shareOut(
  above: ListLine | undefined,
  parts: ListLine[],
  below: ListLine | undefined,
  fields: Register["fields"],
) {
  const chain = [above, ...parts, below];
  const gaps = chain.slice(1).map((line, index) => linesApart(chain[index], line));
  const widest = gaps.reduce((most, gap) => Math.max(most, gap), 0);
  const isBreak = (gap: number) => gap > widestLeading;
  const cut = gaps.findLastIndex((gap) => gap >= widest * 0.9);
  const [from, to] = isBreak(widest) ? [gaps.findIndex(isBreak), gaps.findLastIndex(isBreak)] : [cut, cut];

  const attach = (lines: ListLine[], row: ListLine | undefined) => {
    for (const [field, spot] of lines.flatMap(({ cells }) => [...cells])) {
      if (row) addCell(row.cells, field, spot, fields);
    }
  };
  attach(parts.slice(0, from), above);
  attach(parts.slice(to).toReversed(), below);
  return parts.slice(from, to);
}

/** On a page, a name or a number may wrap onto lines of its own. Cut short, two serials could look alike. */
export function withWrappedCells(lines: ListLine[], fields: Register["fields"]): ListLine[] {
  if (!lines[0] || !isOnPage(lines[0].line)) return lines;

  const kept: ListLine[] = [];
  let above: ListLine | undefined;
  let parts: ListLine[] = [];

  for (const row of [...lines, undefined]) {
    if (row && !row.value && !row.cells.get("balance")?.amount) {
      parts.push(row);
      continue;
    }

    for (const each of [...shareOut(above, parts, row, fields), row]) if (each) kept.push(each);
    above = row;
    parts = [];
  }
  return kept;
}
