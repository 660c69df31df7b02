import type { Unit } from "@tieout/shared";
import { partsOf, type Register } from "../../register-schema.ts";
import { isOnPage, type Line, type Section, type Spot, textOf } from "../lines.ts";
import { headingStyle } from "../prose/subjects.ts";
import { findCompanies } from "../words/company-name.ts";
import { type Lexicon, wordPattern } from "../words/lexicon.ts";
import { bare, tidy } from "../words/text.ts";
import { firstStated } from "../words/units.ts";
import { percentIn } from "./list-fields.ts";
import { headerAt, isAllWords, type ListHeader, unitIn } from "./list-headers.ts";
import { type Cells, interrupts, type ListLine, lineReader, withWrappedCells } from "./list-lines.ts";
import { closingWords, type Things, totalsOf } from "./listed-things.ts";
import { type RecordHeader, recordHeadersAt } from "./record-headers.ts";

const captionLines = 4;
/** As a fraction of the page. A cell that wraps is never this wide. */
const proseWidth = 0.45;

export function holdsAny(text: string, words: string[] = []): boolean {
  return new RegExp(wordPattern(words)).test(text);
}

/** A heading that its number or its style marks as one. */
export function isMarkedHeading(line: Line): boolean {
  return ![null, "unnumbered"].includes(headingStyle(line));
}

/** The words that introduce a table: its heading or caption, and the last sentence before it. */
function introductionOf(above: Line[]): { heading: string; words: string } {
  const near = above.slice(-captionLines);
  const own = near.slice(near.findLastIndex(({ spots }) => spots.some(({ amount }) => amount)) + 1);
  const position = own.findLastIndex(isMarkedHeading);
  const heading = own[position];
  const sentences = own
    .slice(position + 1)
    .map(textOf)
    .join(" ")
    .split(/。(?=.)|(?<=[a-z]{4})\. /);

  return { heading: heading ? textOf(heading) : "", words: sentences.at(-1) ?? "" };
}

/** The header of a table of records that starts here, unless what stands over it shows it to be a look-alike. */
export function recordHeaderAt(
  { lines, name }: Section,
  index: number,
  from: number,
  file: string,
  lexicon: Lexicon,
): RecordHeader | undefined {
  const headers = recordHeadersAt(lines, index, lexicon);
  if (headers.length === 0) return undefined;

  const { heading, words } = introductionOf(lines.slice(Math.max(from, index - captionLines), index));
  const names =
    index <= captionLines ? [name, tidy(file.split("/").at(-1) ?? "").replaceAll(/[_-]/g, " ")] : [name];

  return headers.find(({ definition: { table }, isLoose, lineCount }) => {
    const isTitle = (text: string) => holdsAny(text, table?.titles);
    const isOther = (text: string) => holdsAny(text, table?.lookAlikes);
    const own = lines
      .slice(index, index + lineCount)
      .map(textOf)
      .join(" ");

    // A heading or a name may cover this table and its look-alike, as 前五大客户及供应商 does.
    const nearest = [words, heading, ...names].find((text) => isTitle(text) || isOther(text)) ?? "";
    const isCovered = nearest !== words && !isLoose && isTitle(nearest) && /[及与和、]| and /.test(nearest);
    if (isOther(own) || (isOther(nearest) && !isCovered)) return false;

    return !(isLoose || table?.needsTitle) || isTitle(nearest) || (!isLoose && isTitle(own));
  });
}

/** The fields of which a row has at least one. */
function measuresOf(definition: Register): string[] {
  return definition.table?.needs.at(-1) ?? [];
}

function recordReader(header: ListHeader): (line: Line) => ListLine {
  const { definition } = header;
  const deal = lineReader(header);
  const { name } = partsOf(definition);

  return (line) => {
    const { cells } = deal(line);
    const isValue = (field: string) => {
      const spot = cells.get(field);
      const type = definition.fields[field]?.type;
      if (type === "choice") return spot && (cells.has(name) || !isOnPage(line));
      return spot && (type === "percent" ? percentIn(spot)?.number.lte(100) : spot.amount);
    };
    const field = line.spots.length > 1 || !isOnPage(line) ? measuresOf(definition).find(isValue) : undefined;
    return { line, cells, value: cells.get(field ?? "") };
  };
}

/** Whether a line with no value is the first after the table: prose, a heading, another's caption or a header. */
function follows(
  each: ListLine,
  before: ListLine | undefined,
  isInMargin: boolean,
  { register, definition }: ListHeader,
  lexicon: Lexicon,
): boolean {
  const { line, cells } = each;
  const [first, second] = line.spots;
  const isHeader =
    isAllWords(line) &&
    second !== undefined &&
    measuresOf(definition).some((field) => cells.get(field)?.isBlank === false);
  if (!first) return false;

  if (isOnPage(line)) {
    const isWide = first.extent[1] - first.extent[0] > proseWidth || first.text.endsWith(":");
    const { titles, lookAlikes } = definition.table ?? {};
    const isCaption = holdsAny(first.text, titles) && holdsAny(first.text, lookAlikes);
    const { name } = partsOf(definition);
    const headsNames =
      before !== undefined && lexicon.field(register, cells.get(name)?.text ?? "")?.field === name;

    return (
      isCaption ||
      (headsNames && !isInMargin) ||
      interrupts(each, lexicon) ||
      isMarkedHeading(line) ||
      (!isInMargin && isWide) ||
      (isHeader && (!isInMargin || line.spots.length > 2))
    );
  }

  const { text } = first;
  const isAfterGap = before !== undefined && first.row > (before.line.spots[0]?.row ?? 0) + 1;
  const namesAnother =
    lexicon.role(text) ?? (lexicon.strangers.test(text) || holdsAny(text, definition.table?.lookAlikes));
  return second
    ? isHeader && (isAfterGap || before?.line.spots.length === 1)
    : Boolean(namesAnother) || findCompanies(first.cell.text).length > 0;
}

/** Reads until the table ends. `end` is the line after its last row. */
export function recordBodyOf(
  lines: Line[],
  start: number,
  header: ListHeader,
  isMappedStart: (line: Line) => boolean,
  lexicon: Lexicon,
) {
  const { definition, lineCount, isMapped } = header;
  const read = recordReader(header);
  const headLines = new Set(
    lines.slice(isMapped ? Math.max(start - 2, 0) : start, start + lineCount).map(textOf),
  );
  const body: ListLine[] = [];
  const units: (Unit | null)[] = [];
  let end = start + lineCount;

  for (let index = end, line = lines[index]; line; line = lines[++index]) {
    const isDrawn = isOnPage(line);
    if ((index > start && isMappedStart(line)) || (!isDrawn && line.frame !== lines[start]?.frame)) break;

    const each = read(line);
    const before = body.at(-1);
    const isInMargin = lines[index - 2]?.frame !== line.frame || lines[index + 2]?.frame !== line.frame;
    if (headLines.has(textOf(line)) && (isDrawn ? isInMargin || index === end : before?.value)) {
      end = index + 1;
      continue;
    }

    // A header's units may wrap onto a line of their own.
    if (
      body.length === 0 &&
      !each.value &&
      line.spots.every(({ text }) => unitIn(text) ?? /^\(?%\)?$/.test(text))
    ) {
      units.push(...line.spots.map(({ text }) => unitIn(text)));
      continue;
    }

    const startsAnother =
      !each.value?.amount && (headerAt(lines, index, lexicon) ?? recordHeadersAt(lines, index, lexicon)[0]);
    const isWords =
      !each.value ||
      (each.value.amount === null && before?.line.spots.length === 1 && !isDrawn && !percentIn(each.value));
    if (index > start && (startsAnother || (isWords && follows(each, before, isInMargin, header, lexicon))))
      break;

    body.push(each);
    if (each.value ?? (!isDrawn && line.spots.length > 1 && !textOf(line).includes(":"))) end = index + 1;
  }
  return { body: withWrappedCells(body, definition.fields), end, unit: firstStated(units) };
}

/** The lines of a table that each give one record. */
export function recordsIn(body: ListLine[], { definition }: ListHeader): Things {
  const { name, shared, values } = partsOf(definition);
  const { table, placeholders } = definition;
  const closing = closingWords(definition);
  const nobody = new Set([...placeholders, ...(table?.lumps ?? [])].map((word) => bare(tidy(word))));
  const closes = (spot: Spot | undefined) =>
    spot &&
    !spot.cell.numeric &&
    (closing.test(spot.text) || /^(?:其中|of which)/.test(spot.text)) &&
    findCompanies(spot.cell.text).length === 0;

  const rows: Cells[] = [];
  let [sum, totalLines] = [0, 0];

  for (const { line, cells, value } of body) {
    const amount = Number(value?.amount?.digits ?? 0);
    const isNamed = () => cells.has(name) || cells.has(shared);
    const addsUp = !isNamed() && rows.length > 1 && amount > 0 && Math.abs(sum - amount) < 0.005;
    const isClosing =
      addsUp ||
      [line.spots[0], cells.get(name)].some(closes) ||
      (line.spots[0]?.amount && closes(line.spots[1]));
    if (isClosing && value) totalLines++;
    if (
      isClosing ||
      (!value && (isOnPage(line) || !isNamed() || cells.size < 2 || textOf(line).includes(":")))
    )
      continue;

    // A merged cell belongs to each row that it reaches.
    for (const [field, above] of rows.at(-1) ?? []) {
      const reachesDown =
        above.row + (above.cell.rowSpan ?? 1) > (line.spots[0]?.row ?? 0) && !isOnPage(line);
      const isAdded = values.includes(field);
      if (reachesDown && !isAdded && !cells.has(field)) cells.set(field, above);
    }

    sum += amount;
    const isNobody = cells.has(name) && !cells.has(shared) && nobody.has(bare(cells.get(name)?.text ?? ""));
    if (!isNobody && (isNamed() || amount > 0)) rows.push(cells);
  }

  const isDrawn = body.some(({ line }) => isOnPage(line));
  const isWhole = totalLines === 1 && body.filter(({ value }) => value).length === rows.length + 1;
  const totals = isWhole ? totalsOf(body, rows, definition) : new Map<string, boolean>();

  // A name that runs into its amount is taken for a wrapped part of its neighbour's.
  const isRagged = rows.some(
    (cells) =>
      /\d,\d{3}|\d\.\d\d(?!%)/.test(cells.get(name)?.text ?? "") || (!cells.has(name) && !cells.has(shared)),
  );

  return {
    rows,
    totalled: new Set([...totals.keys()].filter((field) => totals.get(field))),
    isInDoubt: isDrawn && (isRagged || values.some((field) => totals.get(field) === false)),
  };
}
