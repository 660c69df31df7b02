import type { Grid, GridCell, TableRef } from "@tieout/shared";
import { type Block, type Contents, quote } from "../../readers/index.ts";
import { Spot, sectionsOf } from "../extraction/lines.ts";
import { joined, nearestColumn, pageColumns } from "../extraction/lists/page-columns.ts";
import { Lexicon } from "../extraction/words/lexicon.ts";
import { endOf, takePeriod } from "../extraction/words/periods.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { keyOf, tableOf } from "./tables.ts";

type Window = Pick<Grid, "firstRow" | "rowCount"> & { rows: (Spot | null)[][] };

const windowRows = 300;
const windowColumns = 200;
const longestHeading = 80;

function skippedRows(row: number, rowCount: number): number {
  return Math.max(0, Math.min(row - windowRows / 2, rowCount - windowRows));
}

function pageWindow(blocks: Block[], row: number): Window {
  const lines = sectionsOf(blocks).flatMap((section) => section.lines);
  const columns = pageColumns(lines);
  const skipped = skippedRows(row, lines.length);

  const rows = lines.slice(skipped, skipped + windowRows).map(({ spots }) => {
    const cells = columns.map((): Spot | null => null);
    for (const spot of spots) {
      const column = columns.indexOf(nearestColumn(spot, columns));
      const earlier = cells[column];
      cells[column] = earlier ? joined(earlier, spot) : spot;
    }
    return cells;
  });
  return { firstRow: skipped + 1, rowCount: lines.length, rows };
}

function tableWindow(block: Block & { kind: "table" }, row: number): Window {
  const skipped = skippedRows(row, block.rows.length);
  const widest = block.rows.reduce((most, { length }) => Math.max(most, length), 1);

  const rows = block.rows.slice(skipped, skipped + windowRows).map((cells, index) =>
    Array.from({ length: Math.min(widest, windowColumns) }, (_, column) => {
      const cell = cells[column];
      return cell ? new Spot(block, skipped + index, column, cell) : null;
    }),
  );
  return { firstRow: skipped + 1, rowCount: block.rows.length, rows };
}

/** Among numbers, only a year or a date such as 20251231 may name a period. */
function periodIn({ text, amount }: Spot): string | null {
  if (text.length > longestHeading || (amount && !/^\d{4}(?:\d{4})?$/.test(text))) return null;

  const { wording } = takePeriod(text);
  return wording?.year ? endOf(wording, null, true) : null;
}

function gridCell(spot: Spot, lexicon: Lexicon): GridCell {
  const { amount } = spot;
  const item = amount ? undefined : lexicon.item(spot.text)?.item;
  const period = periodIn(spot);

  return {
    quotation: quote(spot),
    ...(amount && { amount }),
    ...(item && { item }),
    ...(period && { period }),
  };
}

/**
 * A window around `row` on one table, or on the first that has columns. Null where the material has no such
 * table. Hidden sheets are left out, as they are from a reading.
 */
export function gridOf({ blocks }: Contents, vocabulary: Vocabulary, table?: TableRef, row = 1): Grid | null {
  const shown = blocks.filter((block) => tableOf(block) && (block.kind !== "table" || block.rows.length > 0));
  const tables = new Map(shown.flatMap((block) => tableOf(block) ?? []).map((each) => [keyOf(each), each]));

  const opening = shown.find(({ kind }) => kind === "table") ?? shown[0];
  const key = keyOf(table ?? (opening ? tableOf(opening) : null));
  const chosen = tables.get(key);
  const parts = shown.filter((block) => keyOf(tableOf(block)) === key);
  const [first] = parts;
  if (!chosen || !first) return null;

  const lexicon = Lexicon.of(vocabulary);
  const window =
    first.kind === "table" && !("page" in chosen) ? tableWindow(first, row) : pageWindow(parts, row);

  return {
    ...window,
    tables: [...tables.values()],
    table: chosen,
    rows: window.rows.map((spots) => spots.map((spot) => spot && gridCell(spot, lexicon))),
  };
}
