import type { Extent } from "../../../readers/index.ts";
import { isOnPage, type Line, overlap, type Spot } from "../lines.ts";
import type { Lexicon } from "../words/lexicon.ts";
import { takePeriod } from "../words/periods.ts";
import { takeUnit, wholeUnit } from "../words/units.ts";
import { leadingCompany, titleIn } from "./captions.ts";
import type { Grid } from "./grids.ts";
import { asides, foreignColumn, headingOf } from "./headings.ts";

const mostHeaderLines = 12;
/** In lines of its own text. */
const widestHeaderGap = 3;
/** As a fraction of the page, how far to the left of its figures a header may start. */
const deepestOverhang = 0.12;
const captionNote = /(?:单位|币种|日期|unit|currency):./;

const middle = ([left, right]: Extent) => (left + right) / 2;
const isDated = (spot: Spot | undefined) => Boolean(spot && takePeriod(spot.text).wording);
const hasYear = (spot: Spot | undefined) => Boolean(spot && takePeriod(spot.text).wording?.year);
const hasDay = (spot: Spot | undefined) => Boolean(spot && takePeriod(spot.text).wording?.day);

/** The cell of a header line that stands over each column. On a page, a header need not touch its figures. */
function cellsOver(spots: Spot[], extents: Extent[]): (Spot | undefined)[] {
  return extents.map((extent, index) => {
    const [nearest] = spots.toSorted((a, b) => overlap(b.extent, extent) - overlap(a.extent, extent));
    if (!nearest || overlap(nearest.extent, extent) > 0) return nearest;
    if (!nearest.cell.drawn) return undefined;

    // The first column is taken to be as wide as the second, and a header may start at its far left.
    const width = (extents[1]?.[1] ?? 0) - extent[1];
    const start = extents[index - 1]?.[1] ?? Math.min(extent[0] - 0.15, extent[1] - width);
    return spots.findLast(
      (spot) =>
        middle(spot.extent) > start &&
        middle(spot.extent) < extent[1] &&
        !extents.some((other) => overlap(spot.extent, other) > 0),
    );
  });
}

/** Spreads headers over the columns that they group, where no merged cell says which those are. */
function spread(spots: Spot[], extents: Extent[]): (Spot | undefined)[] {
  return extents.map((extent, index) => {
    if (!spots[0]?.cell.drawn)
      return spots.findLast((spot) => spot.column <= extent[0] && !spot.cell.columnSpan);
    if (extents.length % spots.length === 0)
      return spots[Math.floor((index * spots.length) / extents.length)];

    const distance = (spot: Spot) => Math.abs(middle(spot.extent) - middle(extent));
    return spots.toSorted((a, b) => distance(a) - distance(b))[0];
  });
}

/** A caption's date may happen to lie over a column, but a header dates more than one, or is the only date. */
function isCaption(line: Line, extents: Extent[], hasPeriodsBelow: boolean, lexicon: Lexicon): boolean {
  const { spots } = line;
  const cells = cellsOver(spots, extents);
  const headsEveryColumn = spots.length > 1 && new Set(cells.filter(Boolean)).size === extents.length;
  if (
    headsEveryColumn &&
    !hasPeriodsBelow &&
    cells.some((spot) => isDated(spot) && !spot?.text.includes(":"))
  )
    return false;

  // An EDGAR export has its title in the corner of its header.
  const isCornerTitle =
    spots.length > 1 &&
    (!isOnPage(line) || hasPeriodsBelow) &&
    spots.slice(1).every((spot) => isDated(spot) && headingOf(spot, lexicon).understood);
  const years = spots.filter(hasYear).length;
  if (isCornerTitle && /ended/.test(spots[1]?.text ?? "") && !(hasPeriodsBelow && years === 1)) return false;

  const isLoneDate =
    years === 1 && (hasPeriodsBelow || spots.length === 1 || leadingCompany(line, lexicon) !== null);
  return isLoneDate || spots.some(({ text }) => captionNote.test(text)) || titleIn(line, lexicon) !== null;
}

/** A header that is taller than its neighbours has its year on a line of its own. */
function givesMissingYear(
  { spots }: Line,
  below: Line[],
  above: Line | undefined,
  extents: Extent[],
  lexicon: Lexicon,
): boolean {
  const wordingOver = (extent: Extent) => {
    const header = below.flatMap((line) => line.spots.filter((each) => overlap(each.extent, extent) > 0));
    return takePeriod(header.map(({ text }) => text).join(" ")).wording;
  };

  return spots.some((spot) => {
    const isYear = spot.cell.drawn && hasYear(spot) && headingOf(spot, lexicon).understood;
    const [extent, other] = isYear ? extents.filter((each) => overlap(spot.extent, each) > 0) : [];
    const own = extent && !other ? (wordingOver(extent) ?? {}) : null;
    if (!own || own.year || own.relation) return false;

    const isOtherYear = (other: Spot) =>
      hasYear(other) &&
      other.extent[0] > (extents[0]?.[0] ?? 0) - deepestOverhang &&
      overlap(other.extent, spot.extent) < 0;
    return (
      own.day !== undefined ||
      extents.some((each) => wordingOver(each)?.year) ||
      above?.spots.some(isOtherYear)
    );
  });
}

/** A line of one cell heads columns only if it lies over them and is understood, as "December 31," is. */
function headsColumns(line: Line, extents: Extent[], lexicon: Lexicon): boolean {
  const [first, second] = line.spots;
  const headsSection = (spot: Spot) =>
    lexicon.item(spot.text) && extents.every((extent) => overlap(spot.extent, extent) <= 0);
  if (line.spots.every(headsSection)) return false;

  if (second)
    return cellsOver(
      line.spots.filter((spot) => !spot.isBlank),
      extents,
    ).some(Boolean);

  const edge = (extents[0]?.[0] ?? 0) - (isOnPage(line) ? deepestOverhang : 0.5);
  return first !== undefined && first.extent[0] > edge && headingOf(first, lexicon).understood;
}

/** A running head or a row of signatures may lie over the columns, but far above their header. */
function standsApart(line: Line, header: Line | undefined, lexicon: Lexicon): boolean {
  const [own, below] = [line, header].map((each) => each?.spots.at(-1)?.cell.drawn?.runs[0]?.box);
  if (!own || !below || line.spots.length < 2) return false;

  const isFar = line.frame !== header?.frame || below[1] - own[1] > below[3] * widestHeaderGap;
  return isFar && !line.spots.slice(1).every((spot) => headingOf(spot, lexicon).understood);
}

/** The lines above a grid that are its header, from top to bottom. */
export function headerLines({ above, body }: Grid, extents: Extent[], lexicon: Lexicon): Line[] {
  const found: Line[] = [];
  const upwards = above.toReversed();

  for (const [index, line] of upwards.entries()) {
    const isElsewhere = line.frame < (body[0]?.frame ?? 0) - (isOnPage(line) ? 1 : 0);
    if (lexicon.attribute(line.spots[0]?.text ?? "")?.kind === "otherDate" && line.spots.some(isDated))
      continue;
    if (isElsewhere || found.length === mostHeaderLines || line.spots[0]?.text.endsWith("。")) break;

    // An export may give its unit in a row of its own, under the header.
    const isUnitRow = !isOnPage(line) && line.spots.length === 1 && line.spots[0]?.text.startsWith("单位:");
    if (isUnitRow && found.length === 0 && line.block === upwards[index + 1]?.block) continue;

    const hasPeriodsBelow = found.some(({ spots }) => spots.some(isDated));
    const isYear = givesMissingYear(line, found, upwards[index + 1], extents, lexicon);
    if (!isYear && isCaption(line, extents, hasPeriodsBelow, lexicon)) break;

    if (hasPeriodsBelow && standsApart(line, found[0], lexicon)) break;

    if (headsColumns(line, extents, lexicon)) found.unshift(line);
  }
  return found;
}

/** A labelled row under the periods, such as 报表类型, may give a scope or a unit and nothing else. */
function attributesIn(
  line: Line,
  cells: (Spot | undefined)[],
  lexicon: Lexicon,
): (Spot | undefined)[] | null {
  const [label] = line.spots;
  if (!label || isOnPage(line) || cells.includes(label)) return null;
  if (cells.some(isDated)) return null;

  return cells.map((spot) => {
    const heading = spot && headingOf(spot, lexicon);
    return (heading?.understood && !heading.period) || foreignColumn.test(spot?.text ?? "")
      ? spot
      : undefined;
  });
}

/** The cells of a line that head several columns each, such as a year over 合并 and 公司. */
function groupsIn({ spots }: Line, extents: Extent[], lexicon: Lexicon): Spot[] {
  const candidates = spots.filter(
    ({ extent, text }) => extent[1] > (extents[0]?.[0] ?? 0) && !foreignColumn.test(text),
  );
  const headings = candidates.map((spot) => headingOf(spot, lexicon));

  return headings.some(({ understood, period, scope, about }) => understood && (period ?? scope ?? about))
    ? candidates
    : [];
}

/** For each line, the cell over each column. A stray word beside a dated column is no part of its header. */
function cellsByLine(lines: Line[], extents: Extent[], lexicon: Lexicon): (Spot | undefined)[][] {
  const over = lines.map(({ spots }) => cellsOver(spots, extents));
  const touches = (spot: Spot | undefined, index: number) =>
    spot && overlap(spot.extent, extents[index] ?? [0, 0]) > 0;
  const areDated = extents.map((_, index) =>
    over.some((cells) => touches(cells[index], index) && isDated(cells[index])),
  );
  const isStray = (spot: Spot) => foreignColumn.test(spot.text) || !headingOf(spot, lexicon).understood;

  return over.map((cells) =>
    cells.map((spot, index) =>
      spot && areDated[index] && !touches(spot, index) && isStray(spot) ? undefined : spot,
    ),
  );
}

/** A header's only word on the scale, alone on its line, is the whole table's wherever it is aligned. */
function sharedUnit(lines: Line[], periodsAt: number): Line | undefined {
  const [line, other] = lines.filter(({ spots }) => spots.some(({ text }) => takeUnit(text).unit));
  const [spot, beside] = line?.spots ?? [];
  if (!line || !spot || other || beside || typeof wholeUnit(spot.text)?.exponent !== "number")
    return undefined;

  // Under one year, a bare unit may be that of a translation.
  return lines.indexOf(line) < periodsAt || /(?<![a-z])in /.test(spot.text) ? line : undefined;
}

/** Each column's header, read from top to bottom. */
export function headerTexts(lines: Line[], extents: Extent[], lexicon: Lexicon): string[][] {
  const over = cellsByLine(lines, extents, lexicon);
  const periodsAt = over.findIndex((cells) => cells.some(isDated));
  const ofAmounts = extents.filter((_, index) => {
    const parts = over.flatMap((cells) => cells[index] ?? []);
    const header = parts.map(({ text }) => text).join(" ");
    const isOfAmounts = parts.some((part) => isDated(part) || wholeUnit(part.text));
    return header && !foreignColumn.test(isOfAmounts ? header.replace(asides, "") : header);
  });
  const isFull = (cells: (Spot | undefined)[]) =>
    extents.every((extent, index) => cells[index] ?? !ofAmounts.includes(extent));

  const eachHasDay = ofAmounts.every((extent) =>
    over.some((cells) => hasDay(cells[extents.indexOf(extent)])),
  );

  const unitLine = sharedUnit(lines, periodsAt);

  const rows = lines.map((line, position) => {
    if (line === unitLine)
      return extents.map((extent) => (ofAmounts.includes(extent) ? line.spots[0] : undefined));

    const [cells = [], ...below] = over.slice(position);
    const attributes = periodsAt >= 0 && position > periodsAt ? attributesIn(line, cells, lexicon) : null;
    if (attributes) return attributes;

    const others = over.filter((each) => each !== cells);
    const isStaggered =
      (cells.some(hasYear) && others.flat().some(hasYear)) ||
      (eachHasDay && cells.some(hasDay) && others.flat().some(hasDay));
    const anyBelow = extents.map((_, index) => below.find((each) => each[index])?.[index]);
    if (isFull(cells) || !isFull(anyBelow) || isStaggered) return cells;

    const groups = groupsIn(line, ofAmounts, lexicon);
    const grouped = groups.length > 0 ? spread(groups, ofAmounts) : [];
    return extents.map((extent, index) => grouped[ofAmounts.indexOf(extent)] ?? cells[index]);
  });

  // A cell merged from the first column is a heading across the whole table.
  const textOf = (spot: Spot | undefined) =>
    spot && (spot.column > 0 || !spot.cell.columnSpan) ? [spot.printed] : [];
  return extents.map((_, index) => rows.flatMap((row) => textOf(row[index])));
}
