import { groupBy } from "@tieout/shared";
import { bundle, compress, expand, openBundle } from "../readers/index.ts";
import { type PackedRows, packRows, unpackRows } from "./packed-rows.ts";
import type { StatedRow } from "./reading.ts";

const rowsInPart = 2000;

/** The register of each part. Every part but a register's last is full. */
type Index = string[];

/** `derived` rows are kept with the others, but are no list of the file, and so are not counted. */
export async function keepRows(rows: StatedRow[], derived: StatedRow[] = []) {
  const index: Index = [];
  const parts: Promise<Uint8Array>[] = [];
  const rowCounts: Record<string, number> = {};

  for (const [register, own] of groupBy(rows.concat(derived), (row) => row.register)) {
    if (register !== derived[0]?.register) rowCounts[register] = own.length;
    for (let start = 0; start < own.length; start += rowsInPart) {
      index.push(register);
      parts.push(compress(JSON.stringify(packRows(own.slice(start, start + rowsInPart)))));
    }
  }
  return { rows: rows.length > 0 ? bundle(index, await Promise.all(parts)) : null, rowCounts };
}

/** Decodes only the rows asked for. `source` is what `keepRows` gave, or the path of a file that holds it. */
export function loadRows(
  source: Uint8Array | string,
  register: string,
  offset = 0,
  limit = Number.POSITIVE_INFINITY,
): StatedRow[] {
  const kept = openBundle<Index>(source);
  const skipped = offset % rowsInPart;

  return kept.index
    .flatMap((owner, position) => (owner === register ? [position] : []))
    .slice(Math.floor(offset / rowsInPart), Math.ceil((offset + limit) / rowsInPart))
    .flatMap((position) => unpackRows(JSON.parse(expand(kept.part(position))) as PackedRows, register))
    .slice(skipped, skipped + limit);
}
