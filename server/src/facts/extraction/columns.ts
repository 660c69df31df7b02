import type { Extent } from "../../materials/index.ts";
import { titleIn } from "./captions.ts";
import { type Grid, holdsFigure } from "./grids.ts";
import { foreignColumn, type Heading, readHeading } from "./headings.ts";
import type { ItemMatch, Lexicon } from "./lexicon.ts";
import { type Line, overlap, type Spot } from "./lines.ts";
import { takePeriod } from "./periods.ts";
import { tidy } from "./text.ts";
import { unitNote } from "./units.ts";

export interface Column {
  extent: Extent;
  /** Its header, from top to bottom. Empty where it has none. */
  header: string;
  heading: Heading;
  /** In a table turned on its side, the item that it lists. */
  item: ItemMatch | undefined;
}

export interface Layout {
  columns: Column[];
  /** The lines above the header. */
  captionLines: Line[];
  hasHeader: boolean;
}

const mostHeaderLines = 7;
const mostCaptionLines = 14;

const middle = ([left, right]: Extent) => (left + right) / 2;

export function figureExtent(spot: Spot): Extent {
  return spot.cell.drawn?.extent ?? [spot.column, spot.column + 1];
}

/** Figures that lie under one another are a column, however they are aligned. */
function extentsOf(body: Line[]): Extent[] {
  const extents = body
    .filter((line) => line.block.kind === "table")
    .flatMap((line) => line.spots.filter(holdsFigure).map(figureExtent));
  const columns: Extent[] = [];

  for (const [left, right] of extents.sort((a, b) => a[0] - b[0])) {
    const last = columns.at(-1);
    if (last && left < last[1]) last[1] = Math.max(last[1], right);
    else columns.push([left, right]);
  }
  return columns;
}

/** The cell of a header line that stands over each column. On a page, a header need not touch its figures. */
function cellsOver(spots: Spot[], extents: Extent[]): (Spot | undefined)[] {
  return extents.map((extent, index) => {
    const [nearest] = spots.toSorted((a, b) => overlap(b.extent, extent) - overlap(a.extent, extent));
    if (!nearest || overlap(nearest.extent, extent) > 0) return nearest;
    if (!nearest.cell.drawn) return undefined;

    const touchesAnother = extents.some((other) => overlap(nearest.extent, other) > 0);
    const start = extents[index - 1]?.[1] ?? extent[0] - 0.15;
    return !touchesAnother && middle(nearest.extent) > start && middle(nearest.extent) < extent[1]
      ? nearest
      : undefined;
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

/** The lines above a grid that are its header, from top to bottom. */
function headerLines({ above, body }: Grid, extents: Extent[], lexicon: Lexicon): Line[] {
  const found: Line[] = [];

  for (const line of above.slice(-80).toReversed()) {
    const [first, second] = line.spots;
    const isDrawn = Boolean(first?.cell.drawn);
    const isElsewhere = line.frame < (body[0]?.frame ?? 0) - (isDrawn ? 1 : 0);
    if (isElsewhere || found.length === mostHeaderLines || !first || first.text.endsWith("。")) break;

    const cells = cellsOver(
      line.spots.filter((spot) => !spot.isBlank),
      extents,
    ).filter((spot) => spot !== undefined);
    const dated = line.spots.filter((spot) => takePeriod(spot.text).wording?.year);
    const namesPeriods = cells.some((spot) => takePeriod(spot.text).wording && !spot.text.includes(":"));
    const hasPeriods = found.some(({ spots }) => spots.some((spot) => takePeriod(spot.text).wording));
    const hasNotes = line.spots.some((spot) => /(?:单位|币种|日期|unit|currency):./.test(spot.text));
    const isCaption =
      hasNotes || Boolean(titleIn(line, lexicon)) || (dated.length === 1 && (hasPeriods || !second));

    if (isCaption && !(second && namesPeriods && !hasPeriods && new Set(cells).size === extents.length)) {
      const endsWrappedHeader =
        isDrawn && !second && !hasPeriods && extents.length === 1 && cells.length === 1;
      if (endsWrappedHeader && !hasNotes && readHeading(first.text, lexicon).understood) found.unshift(line);
      break;
    }

    const standsOverFigures = first.extent[0] > (extents[0]?.[0] ?? 0) - (isDrawn ? 0.12 : 0.5);
    if (second ? cells.length > 0 : standsOverFigures && readHeading(first.text, lexicon).understood)
      found.unshift(line);
  }
  return found;
}

/** A row such as 报表类型 or 公告日期 under the periods. It may give a scope or a unit, and nothing else. */
function attributeText(spot: Spot | undefined, lexicon: Lexicon): string {
  const text = spot?.text ?? "";
  const { understood, period } = readHeading(text, lexicon);
  return (understood && !period) || foreignColumn.test(text) ? text : "";
}

function headerTexts(lines: Line[], extents: Extent[], lexicon: Lexicon): string[] {
  const over = lines.map((line) => cellsOver(line.spots, extents));
  const isAmountColumn = extents.map((_, index) => {
    const texts = over.flatMap((cells) => cells[index]?.text ?? []);
    return texts.length > 0 && !foreignColumn.test(texts.join(""));
  });
  const grouped = extents.filter((_, index) => isAmountColumn[index]);
  const isDated = (spot: Spot | undefined) => Boolean(spot && takePeriod(spot.text).wording);
  const periodsAt = over.findIndex((cells) => cells.some(isDated));

  const rows = lines.map((line, position) => {
    const cells = over[position] ?? [];
    const [label] = line.spots;
    const isLabelled = label && !label.cell.drawn && !cells.includes(label) && label.block.kind === "table";
    if (
      periodsAt >= 0 &&
      position > periodsAt &&
      isLabelled &&
      lines[periodsAt]?.spots[0]?.text !== label.text
    ) {
      const completesPeriod = !/日期|date/.test(label.text) && cells.some(isDated);
      if (!completesPeriod) return cells.map((spot) => attributeText(spot, lexicon));
    }

    const overFigures = line.spots.filter(
      (spot) => spot.extent[1] > (grouped[0]?.[0] ?? 0) && !foreignColumn.test(spot.text),
    );
    const groupsColumns = overFigures.some((spot) => {
      const { understood, period, scope, about } = readHeading(spot.cell.date ?? spot.cell.text, lexicon);
      return understood && (period ?? scope ?? about);
    });
    const groups = groupsColumns ? overFigures : [];
    const isAboveFullLine = over
      .slice(position + 1)
      .some((below) => below.every((spot, index) => spot ?? !isAmountColumn[index]));
    const isPartial = cells.some((spot, index) => isAmountColumn[index] && !spot);
    const spreadCells = isAboveFullLine && isPartial && groups.length > 0 ? spread(groups, grouped) : [];

    return extents.map((extent, index) => {
      const own = cells[index];
      const spot = own && !groups.includes(own) ? own : (spreadCells[grouped.indexOf(extent)] ?? own);
      return spot && spot.extent[0] >= (line.spots[0]?.cell.drawn ? 0 : 1)
        ? (spot.cell.date ?? spot.cell.text)
        : "";
    });
  });

  return extents.map((_, index) =>
    rows
      .map((row) => row[index])
      .filter(Boolean)
      .join(" "),
  );
}

export function layoutOf(grid: Grid, lexicon: Lexicon): Layout {
  const extents = extentsOf(grid.body);
  const lines = headerLines(grid, extents, lexicon);
  const headers = headerTexts(lines, extents, lexicon);

  const columns = extents.map((extent, index): Column => {
    const header = headers[index] ?? "";
    const text = tidy(header);
    const heading = readHeading(header, lexicon);
    const item = heading.understood ? undefined : lexicon.item(takePeriod(text).rest);

    return {
      extent,
      header: text,
      item,
      heading: item ? { ...heading, scope: null, unit: unitNote(text) } : heading,
    };
  });

  const [top] = lines;
  const before = top ? grid.above.slice(0, grid.above.indexOf(top)) : grid.above;
  const corner = lines.map((line) => ({
    ...line,
    spots: line.spots
      .slice(0, 1)
      .filter((spot) => unitNote(spot.text) ?? titleIn({ ...line, spots: [spot] }, lexicon)),
  }));

  return {
    columns,
    captionLines: [...before.slice(-mostCaptionLines), ...corner.filter((line) => line.spots.length > 0)],
    hasHeader: columns.some(({ heading, item }) => heading.period ?? item),
  };
}

/** Gives the columns of a table that runs on without a header the headings of its earlier part. */
export function inherit(columns: Column[], earlier: Column[]): Column[] {
  const byPosition = columns.map(({ extent }) =>
    earlier.filter((other) => overlap(other.extent, extent) > 0),
  );
  const fits =
    byPosition.every((matches) => matches.length <= 1) &&
    new Set(byPosition.flat()).size >= Math.min(columns.length, earlier.length);

  return columns.map((column, index) => {
    const source =
      !fits && columns.length === earlier.length
        ? earlier[index]
        : byPosition[index]?.length === 1
          ? byPosition[index][0]
          : undefined;
    return source ? { ...source, extent: column.extent } : column;
  });
}
