import type { ListMapping, Unit } from "@tieout/shared";
import { type MappedHeaders, mappedHeaders } from "../../mapping/mapped-headers.ts";
import { partsOf } from "../../register-schema.ts";
import { isOnPage, type Line, type Section, textOf } from "../lines.ts";
import { readCaption } from "../statements/captions.ts";
import { looksLikeDate } from "../words/dates.ts";
import { type Lexicon, wordPattern } from "../words/lexicon.ts";
import { firstStated, unitNote } from "../words/units.ts";
import { headerAt, type ListHeader } from "./list-headers.ts";
import { interrupts, type ListLine, lineReader, withWrappedCells } from "./list-lines.ts";
import { type Things, thingsIn } from "./listed-things.ts";
import { recordHeadersAt } from "./record-headers.ts";
import { recordBodyOf, recordHeaderAt, recordsIn } from "./record-tables.ts";

/** A register's rows as one table lists them. */
export interface List extends Things {
  header: ListHeader;
  section: Section;
  unit: Unit;
  /** The lines that it takes up in its section. */
  start: number;
  end: number;
  /** Those just above it, which may say whose it is. */
  head: Line[];
  /** Those under its header, rows or not. */
  body: ListLine[];
}

interface Body {
  body: ListLine[];
  end: number;
  afterLastValue?: number;
  /** That of a line between its header and its rows. */
  unit?: Unit;
}

const pageNumber = /^(?:第\d+页|page \d|\d+ ?\/ ?\d+$|- ?\d+ ?-$)/;
/** How many lines a page's own head or foot may take. */
const marginLines = 15;

function hasValues({ columns, definition }: ListHeader): boolean {
  const { values } = partsOf(definition);
  return columns.some(({ field }) => field && values.includes(field));
}

function fieldsOf({ columns }: ListHeader): string {
  return columns.map(({ field }) => field).join();
}

function isTransaction({ value, cells }: ListLine): boolean {
  return Boolean(value) && looksLikeDate(cells.get("date"));
}

/** Whether the rest of this page is only its foot, and the list goes on at the top of the next. */
function goesOnOverleaf(lines: Line[], index: number, header: ListHeader, known: Set<string>): boolean {
  const ahead = lines.slice(index, index + marginLines * 2).map(lineReader(header));
  const top = ahead.findIndex(({ line }) => line.frame !== lines[index]?.frame);
  if (top < 0 || top > marginLines || ahead.slice(0, top).some(({ value }) => value)) return false;
  if (header.definition.ledger) return ahead.slice(top).some(isTransaction);

  const first = ahead.slice(top).find(({ line }) => line.spots.length > 1 && !known.has(textOf(line)));
  return Boolean(header.isMapped && first?.value);
}

/** Reads until the table ends or another begins. A header repeated with no title above it begins none. */
function bodyOf(lines: Line[], start: number, header: ListHeader, mapped: MappedHeaders, lexicon: Lexicon) {
  const body: ListLine[] = [];
  const { ledger } = header.definition;
  const headLines = new Set(lines.slice(Math.max(start - 4, 0), start + header.lineCount).map(textOf));
  let read = lineReader(header);
  let end = start + header.lineCount;
  let afterLastValue = end;

  for (let line = lines[end]; line && (end === start || !mapped.starts.has(line)); line = lines[end]) {
    const each = read(line);
    const isOver = isOnPage(line)
      ? interrupts(each, lexicon) && !goesOnOverleaf(lines, end, header, headLines)
      : line.frame !== lines[start]?.frame;

    // Words in a row, such as 设备 and SN, may look like a header, but not like one with values.
    const isRepeatedText = header.isMapped && !each.value && headLines.has(textOf(line));
    const found = each.value || isRepeatedText || mapped.covers(line) ? null : headerAt(lines, end, lexicon);
    const next = found && (hasValues(found) || !hasValues(header)) ? found : null;
    const isRepeat =
      next && fieldsOf(next) === fieldsOf(header) && (ledger || isOnPage(line) || body.at(-1)?.value);
    const startsRecords =
      !ledger &&
      !found &&
      !each.value &&
      !mapped.covers(line) &&
      recordHeadersAt(lines, end, lexicon).some(({ isLoose }) => !isLoose);
    if (isOver || startsRecords || (next && !isRepeat)) break;

    const isPageNumber = line.spots.length === 1 && pageNumber.test(textOf(line));
    if (next) read = lineReader(next);
    else if (!isRepeatedText && !isPageNumber) body.push(each);

    end += next?.lineCount ?? 1;
    if (each.value) afterLastValue = end;
  }

  return { body: withWrappedCells(body, header.definition.fields), end, afterLastValue };
}

/** None where a title or a header shows the table to be somebody's own books, or it is a summary by month. */
function transactionsIn(body: ListLine[], header: ListHeader, above: Line[], isSheet: boolean): Things {
  const bookWords = new RegExp(wordPattern(header.definition.ledger?.bookWords ?? []));
  const isBook = above.some((line) => bookWords.test(textOf(line)));
  const isLedger = header.isMapped || (!isBook && (isSheet || body.some(isTransaction)));
  const rows = isLedger ? body.filter(({ value, cells }) => value ?? looksLikeDate(cells.get("date"))) : [];

  return { rows: rows.map(({ cells }) => cells), totalled: new Set(), isInDoubt: false };
}

function plainList(section: Section, start: number, header: ListHeader): List {
  const body = section.lines.slice(start).map(lineReader(header));
  const rows = body.map(({ cells }) => cells).filter(({ size }) => size > 0);
  const things = { rows, totalled: new Set<string>(), isInDoubt: false };

  return {
    ...things,
    header,
    section,
    unit: firstStated([]),
    start,
    end: section.lines.length,
    head: [],
    body,
  };
}

/**
 * The lists of a section: those that a person has mapped, and in its other tables those known by their headers.
 * Tables of records are looked for only where the `file`'s name is given.
 */
export function listsOf(
  section: Section,
  lexicon: Lexicon,
  mappings: ListMapping[] = [],
  file: string | null = null,
): List[] {
  const { lines, isSheet } = section;
  const mapped = mappedHeaders(section, mappings, lexicon.vocabulary);
  const lists: List[] = [];
  const knownAt = (index: number) =>
    headerAt(lines, index, lexicon) ??
    (file === null ? null : recordHeaderAt(section, index, lists.at(-1)?.end ?? 0, file, lexicon));

  for (let start = 0, line = lines[0]; line; line = lines[start]) {
    const header = mapped.starts.get(line) ?? (mapped.covers(line) ? null : knownAt(start));
    if (!header) {
      start++;
      continue;
    }

    if (header.isPlain) return [...lists, plainList(section, start, header)];

    const { ledger, table } = header.definition;
    const {
      body,
      end,
      afterLastValue = end,
      unit: wrapped,
    }: Body = table
      ? recordBodyOf(lines, start, header, (each) => mapped.starts.has(each), lexicon)
      : bodyOf(lines, start, header, mapped, lexicon);
    const head = lines.slice(Math.max(start - marginLines, lists.at(-1)?.end ?? 0), start);
    const above = lines.slice(Math.max(start - 4, 0), start + header.lineCount);
    const things = ledger
      ? transactionsIn(body, header, above, isSheet)
      : (table ? recordsIn : thingsIn)(body, header);

    const caption = readCaption(
      table ? head.slice(-4) : above.slice(0, above.length - header.lineCount),
      lexicon,
    );

    // What stands between two tables of records is the second one's caption.
    const isFoot = !table || end + body.filter(({ value }) => !value).length >= lines.length;
    const footnotes = body.slice(-5).flatMap((each) => (each.value || !isFoot ? [] : each.line.spots));
    const unit = firstStated([wrapped, caption.unit, ...footnotes.map(({ text }) => unitNote(text))]);

    // What follows a ledger's last figure may head the next one.
    const list = { ...things, header, section, unit, start, end: ledger ? afterLastValue : end, head, body };
    if (list.rows.length > 0) lists.push(list);
    start = Math.max(end, start + 1);
  }
  return lists;
}
