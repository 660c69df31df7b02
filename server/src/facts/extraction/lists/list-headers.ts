import type { Unit } from "@tieout/shared";
import type { Extent } from "../../../readers/index.ts";
import { partsOf, type Register } from "../../register-schema.ts";
import { isOnPage, type Line, overlap, type Spot, textOf } from "../lines.ts";
import { type FieldMatch, type Lexicon, wordPattern } from "../words/lexicon.ts";
import { withoutBrackets } from "../words/text.ts";
import { takeUnit, unitNote } from "../words/units.ts";

export interface ListColumn {
  extent: Extent;
  /** Null for a column that the register has no field for. */
  field: string | null;
  unit: Unit | null;
  /** Its header only looks like that of a number which tells things apart. */
  isGuessed: boolean;
  /** Its header's cells, from the top down. */
  heads?: Spot[];
}

export interface ListHeader {
  register: string;
  definition: Register;
  columns: ListColumn[];
  lineCount: number;
  /** Set where a person said what the columns are. */
  isMapped?: true;
  /** As in its mapping. */
  isPlain?: true;
}

export interface HeaderCell {
  extent: Extent;
  /** The cell above that groups it with others, or "". */
  group: string;
  text: string;
  heads: Spot[];
}

const longestHeader = 80;

/** The columns under one header line, or under two where the second divides cells of the first. */
export function stack([upper, lower]: Line[]): HeaderCell[] {
  const above = upper?.spots ?? [];
  const parts = lower?.spots ?? [];
  const undivided = above.filter((spot) => !parts.some((part) => overlap(part.extent, spot.extent) > 0));

  return [
    ...undivided.map((spot) => ({ extent: spot.extent, group: "", text: spot.text, heads: [spot] })),
    ...parts.map((part) => {
      const { extent, text } = part;
      const over = above.find((spot) => overlap(spot.extent, extent) > 0);
      const group = over ?? above.findLast((spot) => spot.extent[0] <= extent[0]);
      return { extent, group: group?.text ?? "", text, heads: group ? [group, part] : [part] };
    }),
  ].sort((a, b) => a.extent[0] - b.extent[0]);
}

export function fieldOf(
  { group, text }: Pick<HeaderCell, "group" | "text">,
  register: string,
  lexicon: Lexicon,
): FieldMatch | undefined {
  // Brackets hold a unit or an aside, unless they hold half of the name, as in 评估价值(净值).
  const find = (words: string) =>
    lexicon.field(register, takeUnit(words).rest) ??
    (/[([【]/.test(words) ? lexicon.field(register, takeUnit(withoutBrackets(words)).rest) : undefined);

  // The 原值 under 评估价值 is not the asset's own 原值.
  return find(`${group} ${text}`) ?? (group && !find(group) ? find(text) : undefined);
}

function namesNumber(header: string, { numberHeaders: { words, except } }: Register): boolean {
  return new RegExp(wordPattern(words)).test(header) && !new RegExp(wordPattern(except)).test(header);
}

function headsThings(matches: Map<string, FieldMatch>, definition: Register): boolean {
  const { name, unique, shared, values } = partsOf(definition);
  const has = (field: string) => matches.has(field);
  const textFields = [...matches.keys()].filter(
    (id) => definition.fields[id]?.type === "text" && !definition.fields[id].isAside,
  );
  const namesThings =
    matches.get(name)?.isLoose === false || (textFields.length > 1 && [name, unique].some(has));

  return namesThings && [unique, shared, ...values].some(has);
}

/** A date, an amount and a balance alone could be a schedule of repayments. */
function headsTransactions(matches: Map<string, FieldMatch>): boolean {
  const has = (field: string) => matches.has(field);
  const isFirm = (field: string) => matches.get(field)?.isLoose === false;
  const isTwoWay = (has("money_in") && has("money_out")) || (has("amount") && has("direction"));
  const signs = [
    isTwoWay || isFirm("amount"),
    has("balance"),
    ["counterparty", "counterparty_account", "payer", "payee", "memo"].some(has),
  ];

  return has("date") && (isTwoWay || has("amount")) && signs.filter(Boolean).length > 1;
}

/** The unit that a header gives its column. */
export function unitIn(header: string): Unit | null {
  return unitNote(header) ?? takeUnit(header).unit;
}

function columnsOf(
  lines: Line[],
  register: string,
  definition: Register,
  lexicon: Lexicon,
): ListColumn[] | null {
  const cells = stack(lines).map((cell) => ({ ...cell, match: fieldOf(cell, register, lexicon) }));
  const matches = new Map<string, FieldMatch>();
  for (const { match } of cells) {
    if (match && match.rank < (matches.get(match.field)?.rank ?? Infinity)) matches.set(match.field, match);
  }
  if (!(definition.ledger ? headsTransactions(matches) : headsThings(matches, definition))) return null;

  const { unique, shared } = partsOf(definition);
  const best = (field: string) => cells.find(({ match }) => match === matches.get(field));
  const guessed =
    matches.has(unique) || matches.has(shared)
      ? undefined
      : cells.find(({ match, text }) => !match && namesNumber(text, definition));

  return cells.map((cell) => {
    const field = cell.match && best(cell.match.field) === cell ? cell.match.field : null;
    const unit = unitIn(`${cell.group} ${cell.text}`.trim());
    const isGuessed = cell === guessed;
    return { extent: cell.extent, field: isGuessed ? unique : field, unit, isGuessed, heads: cell.heads };
  });
}

export function isAllWords(line: Line | undefined): line is Line {
  return Boolean(
    line?.spots.every(({ cell: { text } }) => text.length <= longestHeader && !/^[\d,. -]+$/.test(text)),
  );
}

/** The ways to read a header from here: one line, two, or on a page three, where it wraps around its middle. */
export function candidatesAt(lines: Line[], index: number): { rows: Line[]; lineCount: number }[] {
  const [first, second, third] = lines.slice(index, index + 3);
  const continues = (line: Line | undefined): line is Line =>
    isAllWords(line) && line.frame === first?.frame && !line.spots.some(({ amount }) => amount);
  if (!first) return [];

  const candidates = [{ rows: [first], lineCount: 1 }];
  if (continues(second)) candidates.unshift({ rows: [first, second], lineCount: 2 });
  if (continues(second) && continues(third) && isOnPage(first)) {
    const spots = [...first.spots, ...second.spots].sort((a, b) => a.extent[0] - b.extent[0]);
    candidates.unshift({ rows: [{ ...first, spots }, third], lineCount: 3 });
  }
  return candidates;
}

/** A quick test that spares the tables of a filing's notes: a header has the words of the fields that it needs. */
export function mayHead(letters: string, register: string, definition: Register, lexicon: Lexicon): boolean {
  const { name, unique, shared, values } = partsOf(definition);
  const needed = definition.ledger
    ? [["date"], ["money_in", "amount"]]
    : (definition.table?.needs ?? [
        [name, unique],
        [unique, shared, ...values],
      ]);

  return needed.every((fields) => fields.some((field) => lexicon.maySpell(register, field, letters)));
}

export function fieldCount(columns: ListColumn[] | null): number {
  return columns?.filter(({ field }) => field).length ?? 0;
}

/** The header of a list of things or transactions, if one starts at this line. The reading with the most fields wins. */
export function headerAt(lines: Line[], index: number, lexicon: Lexicon): ListHeader | null {
  const line = lines[index];
  if (!line || line.spots.length < 2 || !isAllWords(line)) return null;

  const candidates = candidatesAt(lines, index);
  const letters = candidates[0]?.rows.map(textOf).join("") ?? "";
  const registers = Object.entries(lexicon.vocabulary.registers).filter(
    ([register, definition]) =>
      !definition.form && !definition.table && mayHead(letters, register, definition, lexicon),
  );
  const headers = registers.flatMap(([register, definition]) => {
    const read = (rows: Line[]) => columnsOf(rows, register, definition, lexicon);

    return candidates.flatMap(({ rows, lineCount }) => {
      const columns = read(rows);
      if (!columns) return [];

      // The line over a ledger's header often names the account, and is no part of the header.
      const isCaption =
        definition.ledger &&
        !read([line]) &&
        (textOf(line).includes(":") || fieldCount(read(rows.slice(1))) >= fieldCount(columns));
      return isCaption ? [] : [{ register, definition, columns, lineCount }];
    });
  });

  return headers.sort((a, b) => fieldCount(b.columns) - fieldCount(a.columns))[0] ?? null;
}
