import { Decimal, decimalsOf, type Unit } from "@tieout/shared";
import type { Register } from "../vocabulary.ts";
import { readCaption } from "./captions.ts";
import { type Lexicon, wordPattern } from "./lexicon.ts";
import { isOnPage, type Line, overlap, type Section, Spot } from "./lines.ts";
import { headerAt, type ListColumn, type ListHeader } from "./list-headers.ts";
import { firstStated, unitNote } from "./units.ts";

/** A row's cells, by field. */
export type Cells = Map<string, Spot>;

/** A register's rows as one table lists them. */
export interface List {
  header: ListHeader;
  section: Section;
  unit: Unit;
  /** The lines that it takes up in its section. */
  start: number;
  end: number;
  rows: Cells[];
  /** Its columns were made out from a page, and its own total or its nameless rows suggest a misreading. */
  isInDoubt: boolean;
}

interface ListLine {
  line: Line;
  cells: Cells;
  value: Spot | undefined;
}

const pageNumber = /^(?:第\d+页|page \d|\d+ ?\/ ?\d+$|- ?\d+ ?-$)/;
const endsInTotal = String.raw`(?:合计|小计|总计|总价值?|总值|总金?额|(?<![a-z])(?:sub)?total)(?:\(.*\))?:?$`;

/** On a page, spaces and line breaks may cut one cell into parts. */
function addCell(cells: Cells, field: string, spot: Spot): void {
  const own = cells.get(field);
  if (!own) cells.set(field, spot);
  if (!own || !spot.cell.drawn) return;

  const parts = [own, spot].sort((a, b) => Math.round((topOf(a) - topOf(b)) * 200));
  const text = parts.map(({ cell }) => cell.text).join(own.amount && spot.amount ? "|" : "");
  cells.set(field, new Spot(own.block, own.row, own.column, { ...own.cell, text }));
}

function nearestColumn({ extent }: Spot, columns: ListColumn[]): ListColumn {
  return columns.reduce((a, b) => (overlap(b.extent, extent) > overlap(a.extent, extent) ? b : a));
}

function listLine(line: Line, { columns, definition }: ListHeader): ListLine {
  const cells: Cells = new Map();
  const isDrawn = isOnPage(line);

  for (const spot of line.spots) {
    const nearest = nearestColumn(spot, columns);

    // On a page, a short name may lie nearer the header of the row numbers than its own.
    const isStray = isDrawn && !spot.amount && nearest === columns[0] && !nearest.field;
    const field = isStray ? columns[1]?.field : nearest.field;
    if (field && (isDrawn || overlap(nearest.extent, spot.extent) > 0)) addCell(cells, field, spot);
  }

  const value = definition.identity.values.map((field) => cells.get(field)).find((spot) => spot?.amount);
  return { line, cells, value };
}

/** How many heights of its own text one line lies from another on the page. */
function linesApart({ line: a }: ListLine, { line: b }: ListLine): number {
  const [from, to] = [a, b].map((line) => line.spots[0]?.cell.drawn?.runs[0]?.box);
  return from && to && a.frame === b.frame ? Math.abs(from[1] - to[1]) / from[3] : Number.POSITIVE_INFINITY;
}

/** On a page, a name or serial number may wrap onto lines of its own. Cut short, two serials could look alike. */
function withWrappedCells(lines: ListLine[]): ListLine[] {
  return lines.filter((part, index) => {
    if (part.value || !part.line.spots[0]?.cell.drawn) return true;

    const rows = lines.slice(Math.max(index - 2, 0), index + 3).filter(({ value }) => value);
    const [row] = rows.toSorted((a, b) => linesApart(part, a) - linesApart(part, b));
    if (!row || linesApart(part, row) > 1.5) return true;

    for (const [field, spot] of part.cells) addCell(row.cells, field, spot);
    return false;
  });
}

function topOf({ cell }: Spot): number {
  return cell.drawn?.runs[0]?.box[1] ?? 0;
}

/** Tells the lines that list nothing: by their words, or because they add up the rows above them. */
function closingTest({ closingRows, identity }: Register): (line: ListLine) => boolean {
  const words = new RegExp(
    `^[([]?${wordPattern(closingRows)}(?:$|[^\\p{L}]|金额|人民币|大写)|${endsInTotal}`,
    "u",
  );
  const sums = { all: 0, recent: 0, recentCount: 0, hasNumbers: false };

  return ({ line, cells, value }) => {
    const isNumbered = [identity.unique, identity.shared].some((field) =>
      /\d/.test(cells.get(field)?.cell.text ?? ""),
    );
    const amount = Number(value?.amount?.digits ?? 0);
    const saysSo = (spot: Spot | undefined) =>
      spot && !spot.cell.numeric && words.test(spot.text) && !(isNumbered && /^total [a-z]/.test(spot.text));
    const addsUp =
      sums.hasNumbers &&
      !isNumbered &&
      sums.recentCount > 1 &&
      [sums.all, sums.recent].some((sum) => Math.abs(sum - amount) < 0.005);

    if (
      saysSo(line.spots[0]) ||
      saysSo(line.spots[1]) ||
      saysSo(cells.get(identity.name)) ||
      (value && addsUp)
    ) {
      sums.recent = 0;
      return true;
    }

    sums.all += amount;
    sums.recent += amount;
    sums.recentCount++;
    sums.hasNumbers ||= isNumbered;
    return false;
  };
}

function rowsIn(lines: ListLine[], definition: Register): Cells[] {
  const { name, unique, shared } = definition.identity;
  const closes = closingTest(definition);
  const rows: Cells[] = [];

  for (const each of withWrappedCells(lines)) {
    const { line, cells, value } = each;
    const isRemark = !value && line.spots.some((spot) => spot.cell.drawn ?? spot.text.includes(":"));
    if (isRemark || closes(each)) continue;

    for (const field of [name, shared]) {
      const above = rows.at(-1)?.get(field);
      const reachesDown = above && above.row + (above.cell.rowSpan ?? 1) > (line.spots[0]?.row ?? 0);
      if (reachesDown && !cells.has(field)) cells.set(field, above);
    }
    if ([name, unique, shared].some((field) => cells.has(field)) && (value ?? cells.size > 1))
      rows.push(cells);
  }
  return rows;
}

function missesTotal(body: ListLine[], rows: Cells[]): boolean {
  const last = body.findLast(({ value }) => value);
  if (!last || rows.includes(last.cells)) return false;

  const [field = ""] = [...last.cells].find(([, spot]) => spot === last.value) ?? [];
  const digits = last.value?.amount?.digits ?? "0";
  const sum = rows.reduce(
    (total, cells) => total.plus(cells.get(field)?.amount?.digits ?? 0),
    new Decimal(0),
  );
  return sum
    .minus(digits)
    .abs()
    .gt(`${rows.length}e-${decimalsOf(digits)}`);
}

/** A column that is short of digits, or repeats itself often, numbers something other than the things listed. */
function dropWrongGuess({ columns }: ListHeader, rows: Cells[]): void {
  const field = columns.find(({ isGuessed }) => isGuessed)?.field;
  if (!field) return;

  const texts = rows.map((cells) => cells.get(field)?.text ?? "");
  const numbers = new Set(texts.filter((text) => text.length >= 4 && /\d/.test(text)));
  if (numbers.size < rows.length * 0.7) for (const cells of rows) cells.delete(field);
}

function hasValues({ columns, definition }: ListHeader): boolean {
  return columns.some(({ field }) => field && definition.identity.values.includes(field));
}

function fieldsOf({ columns }: ListHeader): string {
  return columns.map(({ field }) => field).join();
}

/** Reads until the table ends or another begins. A header repeated with no title above it begins none. */
function readList(section: Section, start: number, header: ListHeader, lexicon: Lexicon): List {
  const { lines } = section;
  const body: ListLine[] = [];
  let current = header;
  let end = start + header.lineCount;

  for (let line = lines[end]; line; line = lines[end]) {
    const [first] = line.spots;
    const isOver = first?.cell.drawn
      ? /。$|^[一二三四五六七八九十]+、/.test(first.text)
      : line.frame !== lines[start]?.frame;
    // Words in a row, such as 设备 and SN, may look like a header, but not like one with values.
    const found = headerAt(lines, end, lexicon);
    const next = found && (hasValues(found) || !hasValues(header)) ? found : null;
    const isRepeat = next && fieldsOf(next) === fieldsOf(header) && (first?.cell.drawn ?? body.at(-1)?.value);
    if (isOver || (next && !isRepeat)) break;

    if (next) current = next;
    else if (line.spots.length > 1 || !pageNumber.test(first?.text ?? "")) body.push(listLine(line, current));
    end += next?.lineCount ?? 1;
  }

  const caption = readCaption(lines.slice(Math.max(start - 4, 0), start), lexicon);
  const footnotes = body.slice(-5).flatMap(({ line, value }) => (value ? [] : line.spots));
  const unit = firstStated([caption.unit, ...footnotes.map(({ text }) => unitNote(text))]);

  const rows = rowsIn(body, header.definition);
  dropWrongGuess(header, rows);

  const isRagged = new Set(rows.map((cells) => cells.has(header.definition.identity.name))).size > 1;
  const isInDoubt = body.some(({ line }) => isOnPage(line)) && (isRagged || missesTotal(body, rows));

  return { header, section, unit, start, end, rows, isInDoubt };
}

export function listsOf(section: Section, lexicon: Lexicon): List[] {
  const lists: List[] = [];

  for (let index = 0; index < section.lines.length; ) {
    const header = headerAt(section.lines, index, lexicon);
    const list = header && readList(section, index, header, lexicon);

    if (list?.rows.length) lists.push(list);
    index = list?.end ?? index + 1;
  }
  return lists;
}
