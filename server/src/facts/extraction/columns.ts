import type { Extent } from "../../materials/index.ts";
import { titleIn } from "./captions.ts";
import { type Grid, holdsFigure } from "./grids.ts";
import { headerLines, headerTexts } from "./headers.ts";
import { type Heading, readHeading } from "./headings.ts";
import type { ItemMatch, Lexicon } from "./lexicon.ts";
import { type Line, overlap, type Spot, textOf } from "./lines.ts";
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

const mostCaptionLines = 14;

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
  const corners = lines.flatMap((line) => {
    const corner = { ...line, spots: line.spots.slice(0, 1) };
    return (unitNote(textOf(corner)) ?? titleIn(corner, lexicon)) ? [corner] : [];
  });

  return {
    columns,
    captionLines: [...before.slice(-mostCaptionLines), ...corners],
    hasHeader: columns.some(({ heading, item }) => heading.period ?? item),
  };
}

/** Gives the columns of a table that runs on without a header the headings of its earlier part. */
export function inherit(columns: Column[], earlier: Column[]): Column[] {
  const byPosition = columns.map(({ extent }) => {
    const [source, rival] = earlier.filter((other) => overlap(other.extent, extent) > 0);
    return rival ? undefined : source;
  });
  const hasShifted =
    columns.length === earlier.length && new Set(byPosition.filter(Boolean)).size < columns.length;
  const sources = hasShifted ? earlier : byPosition;

  return columns.map((column, index) => ({ ...(sources[index] ?? column), extent: column.extent }));
}
