import { Decimal, type Unit } from "@tieout/shared";
import type { Column } from "./columns.ts";
import { figureExtent } from "./columns.ts";
import { type Grid, holdsFigure } from "./grids.ts";
import { foreignColumn, type Heading, readHeading } from "./headings.ts";
import type { ItemMatch, Lexicon } from "./lexicon.ts";
import { type Line, overlap, type Spot } from "./lines.ts";
import { takePeriod } from "./periods.ts";
import { tidy } from "./text.ts";
import { firstStated, unitNote, wholeUnit } from "./units.ts";

/** A cell where an item's figure is due, with what its row says about it. */
export interface Entry {
  match: ItemMatch;
  spot: Spot;
  column: Column;
  row: Pick<Heading, "period" | "scope" | "about"> & { unit: Unit };
}

/** A two-sided balance sheet has two panels, each with its own labels. */
interface Panel {
  start: number;
  columns: Column[];
}

const noteReference =
  /^(?:附?注|notes?)? ?[([]?[一二三四五六七八九十\divx]+[)\]]?(?:[、.,()\- ]+[一二三四五六七八九十\da-z]{0,3})*$/;
const periodHeader =
  /^(?:年份|年度|会计年度|期间|会计期间|报告期|报告日期?|报表日期|截止日期?|日期|时间|year|fiscal year|period|period end|date)$/;

export function isReadable({ header, heading, item }: Column): boolean {
  return (
    !foreignColumn.test(header) && !periodHeader.test(header) && (heading.understood || item !== undefined)
  );
}

function panelsOf(body: Line[], columns: Column[], lexicon: Lexicon): Panel[] {
  const panels: Panel[] = [];
  let edge = Number.NEGATIVE_INFINITY;

  for (const column of columns) {
    const startsHere = (spot: Spot) => spot.extent[0] >= edge && spot.extent[0] < column.extent[0];
    const hasLabels = () =>
      body.some(({ spots }) => spots.some((spot) => startsHere(spot) && lexicon.item(spot.text)));

    if (panels.length === 0 || hasLabels()) panels.push({ start: edge, columns: [] });
    panels.at(-1)?.columns.push(column);
    edge = column.extent[1];
  }
  return panels;
}

/** One line of a panel. */
interface Row {
  label: string;
  cells: Spot[];
  figures: [Column, Spot][];
}

function rowOf(line: Line, { start }: Panel, readable: Column[]): Row {
  const end = readable[0]?.extent[0] ?? 0;
  const cells = line.spots.filter((spot) => spot.extent[0] >= start && spot.extent[0] < end && !spot.isBlank);
  const labels = cells.filter(
    (spot) =>
      !holdsFigure(spot) && !noteReference.test(spot.text) && !wholeUnit(spot.text) && !spot.cell.date,
  );
  const figures = readable.flatMap((column): [Column, Spot][] => {
    const spot = line.spots.find(
      (each) => holdsFigure(each) && overlap(figureExtent(each), column.extent) > 0,
    );
    return spot && line.block.kind === "table" ? [[column, spot]] : [];
  });

  const isDrawn = labels[0]?.cell.drawn;
  return {
    label: isDrawn ? tidy(labels.map((spot) => spot.text).join(" ")) : "",
    cells: isDrawn ? [] : cells,
    figures,
  };
}

function itemIn(label: string, lexicon: Lexicon): ItemMatch | undefined {
  if (
    label.endsWith(":") &&
    label.split(":").length === 2 &&
    /^[^a-z]*资产:|负债:|权益:|(?:assets|liabilities|equity):/.test(label)
  )
    return undefined;
  return lexicon.item(label) ?? lexicon.item(tidy(takePeriod(label).rest.replace(/^截[至止]/, "")));
}

/** On a page, a label may wrap onto the lines above and below the one that holds its figures. */
function wrappedItem(rows: Row[], index: number, lexicon: Lexicon): ItemMatch | undefined {
  const part = (offset: number) => {
    const row = rows[index + offset];
    return row && row.figures.length === 0 && !row.label.endsWith(":") ? row.label : "";
  };
  const [own = "", before, after] = [rows[index]?.label, part(-1), part(1)];
  const joined = (...parts: string[]) =>
    parts.every(Boolean) ? lexicon.item(tidy(parts.join(" "))) : undefined;

  const alone = itemIn(own, lexicon);
  const beforeIsWhole = Boolean(lexicon.item(before)) && !/\([^)]*$/.test(before);
  if (!own) return joined(before, after) ?? joined(part(-2), before, after, part(2));
  if (/^(?:attributable|per )/.test(after) && !alone?.item.endsWith("_equity")) return joined(own, after);

  const withBefore = beforeIsWhole ? undefined : (joined(before, own) ?? joined(before, own, after));
  const isNarrowed =
    !beforeIsWhole &&
    /^归属.*[^额益润计)]$|[的后]$|attributable(?: to)?$/.test(before) &&
    !lexicon.item(before);
  if (withBefore ?? isNarrowed) return withBefore;

  return alone ?? joined(own, after) ?? joined(own, after, part(2));
}

/** In a grid, the cells before the figures may also give a period, a scope, a company or a unit. */
function describe(
  row: Row,
  lexicon: Lexicon,
): { match: ItemMatch | undefined; heading: Entry["row"]; isClear: boolean } {
  const texts = row.label ? [row.label] : row.cells.map((spot) => spot.text);
  const headings = (row.label ? [row.label] : row.cells.map((spot) => spot.cell.date ?? spot.cell.text)).map(
    (text) => readHeading(text, lexicon),
  );
  const isLabel = texts.map(
    (text, index) => !headings[index]?.understood && !noteReference.test(text) && !row.cells[index]?.amount,
  );
  const label = texts[isLabel.lastIndexOf(true)] ?? "";
  const others = headings.filter((heading) => heading.understood);
  const translated = texts.filter(
    (text, index) => isLabel[index] && /[a-z]/.test(text) !== /[a-z]/.test(label),
  );

  return {
    match: itemIn(label, lexicon) ?? itemIn(translated.at(-1) ?? "", lexicon),
    isClear: !label,
    heading: {
      period: others.find((each) => each.period)?.period ?? takePeriod(label).wording,
      scope: others.find((each) => each.scope)?.scope ?? null,
      about: others.find((each) => each.about)?.about ?? null,
      unit: firstStated([unitNote(label), ...others.map((each) => each.unit)]),
    },
  };
}

/** A row with no label is the subtotal of the heading above it, if the rows between them add up to it. */
function subtotalItem(rows: Row[], index: number, lexicon: Lexicon): ItemMatch | undefined {
  const [column, spot] = rows[index]?.figures[0] ?? [];
  let sum = new Decimal(0);

  for (const row of rows.slice(Math.max(index - 40, 0), index).toReversed()) {
    const label = row.label || (row.cells[0]?.text ?? "");
    const heading = row.figures.length === 0 ? lexicon.item(label) : undefined;
    if (heading) return spot?.amount && !sum.isZero() && sum.eq(spot.amount.digits) ? heading : undefined;

    sum = sum.plus(row.figures.find(([each]) => each === column)?.[1].amount?.digits ?? 0);
  }
  return undefined;
}

export function entriesOf({ above, body, below }: Grid, columns: Column[], lexicon: Lexicon): Entry[] {
  const lines = [...above.slice(-2), ...body, ...below];
  const inBody = (index: number) => index >= Math.min(above.length, 2) && index < lines.length - below.length;

  return panelsOf(body, columns, lexicon).flatMap((panel) => {
    const headed = panel.columns.filter((column) => column.header && isReadable(column));
    const readable = headed.length > 0 ? headed : panel.columns.filter(isReadable);
    const rows = lines.map((line, index) => {
      const row = rowOf(line, panel, readable);
      return inBody(index) ? row : { ...row, figures: [] };
    });

    return rows.flatMap((row, index) => {
      if (row.figures.length === 0) return [];

      const described = describe(row, lexicon);
      const isDrawn = row.figures[0]?.[1].cell.drawn;
      const labelled = isDrawn ? wrappedItem(rows, index, lexicon) : described.match;
      const match = labelled ?? (described.isClear ? subtotalItem(rows, index, lexicon) : undefined);

      return row.figures.flatMap(([column, spot]) => {
        const meant = column.item ? (described.isClear ? column.item : undefined) : match;
        return meant ? [{ match: meant, spot, column, row: described.heading }] : [];
      });
    });
  });
}
