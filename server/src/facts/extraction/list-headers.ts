import type { Unit } from "@tieout/shared";
import type { Extent } from "../../materials/index.ts";
import type { Register } from "../vocabulary.ts";
import type { FieldMatch, Lexicon } from "./lexicon.ts";
import { type Line, overlap } from "./lines.ts";
import { withoutBrackets } from "./text.ts";
import { takeUnit, unitNote } from "./units.ts";

export interface ListColumn {
  extent: Extent;
  /** Null for a column that the register has no field for. */
  field: string | null;
  unit: Unit | null;
}

export interface ListHeader {
  register: string;
  definition: Register;
  columns: ListColumn[];
  lineCount: number;
}

interface HeaderCell {
  extent: Extent;
  /** The cell above that groups it with others, or "". */
  group: string;
  text: string;
}

const longestHeader = 60;

/** The columns under one header line, or under two where the second divides cells of the first. */
function stack([upper, lower]: Line[]): HeaderCell[] {
  const above = upper?.spots ?? [];
  const parts = lower?.spots ?? [];
  const undivided = above.filter((spot) => !parts.some((part) => overlap(part.extent, spot.extent) > 0));

  return [
    ...undivided.map(({ extent, text }) => ({ extent, group: "", text })),
    ...parts.map(({ extent, text }) => {
      const over = above.find((spot) => overlap(spot.extent, extent) > 0);
      const group = over ?? above.findLast((spot) => spot.extent[0] <= extent[0]);
      return { extent, group: group?.text ?? "", text };
    }),
  ];
}

function fieldOf({ group, text }: HeaderCell, register: string, lexicon: Lexicon): FieldMatch | undefined {
  // Brackets hold a unit or an aside, unless they hold half of the name, as in 评估价值(净值).
  const find = (words: string) =>
    lexicon.field(register, takeUnit(words).rest) ??
    lexicon.field(register, takeUnit(withoutBrackets(words)).rest);

  // The 原值 under 评估价值 is not the asset's own 原值.
  return find(`${group} ${text}`) ?? (group && !find(group) ? find(text) : undefined);
}

function headerOf(
  lines: Line[],
  register: string,
  definition: Register,
  lexicon: Lexicon,
): ListHeader | null {
  const cells = stack(lines).map((cell) => ({ ...cell, match: fieldOf(cell, register, lexicon) }));
  const byRank = cells.toSorted((a, b) => (a.match?.rank ?? 0) - (b.match?.rank ?? 0));
  const best = (field: string) => byRank.find(({ match }) => match?.field === field);

  const { name, unique, shared, values } = definition.identity;
  const textFields = Object.entries(definition.fields).filter(
    ([id, { type }]) => type === "text" && best(id),
  );
  const namesThings =
    best(name)?.match?.isLoose === false || (textFields.length > 1 && [name, unique].some(best));
  if (!namesThings || ![unique, shared, ...values].some(best)) return null;

  const columns = cells.map((cell) => {
    const words = `${cell.group} ${cell.text}`.trim();
    const field = cell.match && best(cell.match.field) === cell ? cell.match.field : null;
    return { extent: cell.extent, field, unit: unitNote(words) ?? takeUnit(words).unit };
  });
  return { register, definition, columns, lineCount: lines.length };
}

function isAllWords(line: Line | undefined): line is Line {
  return Boolean(
    line?.spots.every(({ cell: { text } }) => text.length <= longestHeader && !/^[\d,. -]+$/.test(text)),
  );
}

/** The header of a register's list, if one starts at this line. */
export function headerAt(lines: Line[], index: number, lexicon: Lexicon): ListHeader | null {
  const [upper, lower] = [lines[index], lines[index + 1]];
  if (!isAllWords(upper) || upper.spots.length < 2) return null;

  const fieldCount = (header: ListHeader | null) => header?.columns.filter(({ field }) => field).length ?? 0;
  const mayBeDivided =
    isAllWords(lower) && lower.frame === upper.frame && !lower.spots.some(({ amount }) => amount);

  for (const [register, definition] of Object.entries(lexicon.vocabulary.registers)) {
    const single = headerOf([upper], register, definition, lexicon);
    const double = mayBeDivided ? headerOf([upper, lower], register, definition, lexicon) : null;
    const header = fieldCount(double) >= fieldCount(single) ? double : single;
    if (header) return header;
  }
  return null;
}
