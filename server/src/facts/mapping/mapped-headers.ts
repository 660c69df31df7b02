import type { ListMapping } from "@tieout/shared";
import type { Extent } from "../../readers/index.ts";
import { isOnPage, type Line, overlap, type Section } from "../extraction/lines.ts";
import { type ListHeader, unitIn } from "../extraction/lists/list-headers.ts";
import { pageColumns } from "../extraction/lists/page-columns.ts";
import { firstStated } from "../extraction/words/units.ts";
import type { Register, Vocabulary } from "../vocabulary.ts";
import { keyOf, tableOf } from "./tables.ts";

/** What a person's mappings make of one section. */
export interface MappedHeaders {
  /** Each mapped list's columns, by its first line. */
  starts: Map<Line, ListHeader>;
  /** Whether a line is in a mapped table, where no list is looked for. */
  covers: (line: Line) => boolean;
}

const headerLines = 2;

/** On a page every column counts, so that a cell which is in none of the fields stays out of them. */
function extentsOf(lines: Line[], { columns }: ListMapping): [column: number, extent: Extent][] {
  return lines.some(isOnPage)
    ? pageColumns(lines).map(({ extent }, index) => [index + 1, extent])
    : Object.values(columns).map((column) => [column, [column - 1, column]]);
}

function headerOf(lines: Line[], first: number, mapping: ListMapping, definition: Register): ListHeader {
  const fields = Object.keys(definition.fields);
  const headers = lines
    .slice(Math.max(first - headerLines, 0), first)
    .flatMap(({ spots }) => (spots.some(({ amount }) => amount) ? [] : spots))
    .toReversed();

  const columns = extentsOf(lines, mapping).map(([column, extent]) => ({
    extent,
    field: fields.find((field) => mapping.columns[field] === column) ?? null,
    unit: firstStated(headers.map((spot) => (overlap(spot.extent, extent) > 0 ? unitIn(spot.text) : null))),
    isGuessed: false,
    heads: headers.filter((spot) => overlap(spot.extent, extent) > 0).slice(0, 1),
  }));
  const { register, isPlain } = mapping;
  return { register, definition, columns, lineCount: 0, isMapped: true, isPlain };
}

/** A mapping that names no register, no row or no field of the section is passed over. */
export function mappedHeaders(
  section: Section,
  mappings: ListMapping[],
  { registers }: Vocabulary,
): MappedHeaders {
  const starts = new Map<Line, ListHeader>();
  const covered = new Set<Line["block"]>();
  const blocks = mappings.length > 0 ? [...new Set(section.lines.map(({ block }) => block))] : [];

  for (const mapping of mappings) {
    const own = new Set(blocks.filter((block) => keyOf(tableOf(block)) === keyOf(mapping.table)));
    const lines = section.lines.filter(({ block }) => own.has(block));
    const first = lines.findIndex(
      (line, index) => (isOnPage(line) ? index : (line.spots[0]?.row ?? 0)) + 1 >= mapping.firstRow,
    );

    const line = lines[first];
    const definition = Object.hasOwn(registers, mapping.register) ? registers[mapping.register] : undefined;
    const header = line && definition && headerOf(lines, first, mapping, definition);
    if (!line || !header?.columns.some(({ field }) => field)) continue;

    starts.set(line, header);
    for (const block of own) covered.add(block);
  }
  return { starts, covers: ({ block }) => covered.has(block) };
}
