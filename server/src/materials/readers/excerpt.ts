import { readFile } from "node:fs/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import type { DocumentBlock, Excerpt, ExcerptCell } from "@tieout/shared";
import type { Block, Cell, Contents, Table } from "./blocks.ts";

const windowRows = 200;
const windowColumns = 200;

export function serialiseContents(contents: Contents): Uint8Array {
  return gzipSync(JSON.stringify(contents), { level: 1 });
}

export async function loadContents(path: string): Promise<Contents> {
  return JSON.parse(gunzipSync(await readFile(path)).toString()) as Contents;
}

/** A rectangle of cells in which blanks are empty, and only cells under a merge are null. */
function rectangle(rows: Table["rows"]): (ExcerptCell | null)[][] {
  const reach = (cell: Cell | null, column: number) => column + (cell?.columnSpan ?? 1);
  const widest = rows.reduce((most, row) => Math.max(most, reach(row.at(-1) ?? null, row.length - 1)), 1);
  const width = Math.min(widest, windowColumns);
  const grid = rows.map(() => Array.from({ length: width }, (): ExcerptCell | null => ({ text: "" })));

  for (const [top, row] of rows.entries()) {
    for (const [left, cell] of row.slice(0, width).entries()) {
      const target = grid[top];
      if (!cell || !target?.[left]) continue;

      const { text, numeric, formula } = cell;
      const columnSpan = Math.min(cell.columnSpan ?? 1, width - left);
      const covered = grid.slice(top, top + (cell.rowSpan ?? 1));
      for (const each of covered) each.fill(null, left, left + columnSpan);

      target[left] = {
        text,
        ...(numeric && { numeric }),
        ...(formula && { formula }),
        ...(columnSpan > 1 && { columnSpan }),
        ...(covered.length > 1 && { rowSpan: covered.length }),
      };
    }
  }
  return grid;
}

function documentBlocks(block: Block): DocumentBlock[] {
  if (block.kind === "table") {
    return "table" in block.origin ? [{ kind: "table", ...block.origin, rows: rectangle(block.rows) }] : [];
  }

  const { origin, text, headingLevel } = block;
  return "paragraph" in origin
    ? [{ kind: "paragraph", ...origin, text, heading: Boolean(headingLevel) }]
    : [];
}

/** For a workbook, a window of rows around `row` in `sheet`, or else at the top of the first sheet. */
export function excerptOf({ blocks, pageCount }: Contents, sheet?: string, row = 1): Excerpt {
  if (pageCount !== null) return { kind: "pages", pageCount };

  const sheets = blocks.flatMap((block) =>
    block.kind === "table" && "sheet" in block.origin ? [{ name: block.origin.sheet, rows: block.rows }] : [],
  );
  const chosen = sheets.find(({ name }) => name === sheet) ?? sheets[0];
  if (!chosen) return { kind: "document", blocks: blocks.flatMap(documentBlocks) };

  const skipped = Math.max(0, Math.min(row - windowRows / 2, chosen.rows.length - windowRows));
  return {
    kind: "sheet",
    sheets: sheets.flatMap(({ name }) => name ?? []),
    sheet: chosen.name,
    firstRow: skipped + 1,
    rowCount: chosen.rows.length,
    rows: rectangle(chosen.rows.slice(skipped, skipped + windowRows)),
  };
}
