import type { Guidance } from "@tieout/shared";
import { keyOf, tableOf } from "../../mapping/tables.ts";
import type { Names, StatedRow } from "../../reading.ts";
import type { Gaps } from "../gaps.ts";
import type { Line } from "../lines.ts";
import type { Outline } from "../outline.ts";
import { unknown } from "../prose/subjects.ts";
import { Tokenizer } from "../prose/tokens.ts";
import { generalUnit, givenUnit } from "../statements/surroundings.ts";
import type { Lexicon } from "../words/lexicon.ts";
import type { OuterUnits } from "./list-fields.ts";
import type { List } from "./lists.ts";
import { recordFields } from "./record-rows.ts";
import { thingFields } from "./register-rows.ts";
import { withStatedDate } from "./stated-date.ts";
import { type Transactions, transactionsOf } from "./transactions.ts";
import { Whose } from "./whose.ts";

/** The rows of a file's lists, and what its ledgers say about it. */
export interface Listed extends Omit<Transactions, "rows"> {
  rows: StatedRow[];
}

/** A mapping that gave no row must not pass for one that worked. */
function noteIdleMappings(
  { lists, sections }: Outline,
  { lists: mappings = [] }: Guidance,
  gaps: Gaps,
): void {
  for (const { table, register } of mappings) {
    const opening = sections
      .flatMap(({ lines }) => lines)
      .find(({ block }) => keyOf(tableOf(block)) === keyOf(table));
    const isRead = lists.some(({ header, section, start }) => {
      const block = section.lines[start]?.block;
      return (
        header.isMapped && header.register === register && block && keyOf(tableOf(block)) === keyOf(table)
      );
    });

    const spot = (opening ?? sections[0]?.lines[0])?.spots[0];
    if (spot && !isRead) gaps.add("mapping", spot);
  }
}

/** A table of records gives only the rows of which it is clear whose they are. */
function recordRows(list: List, whose: Whose, outside: Set<Line>, units: OuterUnits, gaps: Gaps) {
  const ofTable = whose.ofTable(list, outside);
  const subjects = list.rows.map((cells) => whose.ofRow(cells, ofTable));
  const rows = list.rows.filter((_, index) => subjects[index] !== unknown);
  const abouts = subjects.filter((subject) => subject !== unknown);

  return { rows: rows.length > 0 ? recordFields({ ...list, rows }, units, gaps) : [], abouts };
}

export function readLists(
  outline: Outline,
  names: Names,
  lexicon: Lexicon,
  gaps: Gaps,
  guidance: Guidance,
): Listed {
  const units = { given: givenUnit(guidance), general: generalUnit(outline.passages.flat()) };
  noteIdleMappings(outline, guidance, gaps);

  const hasRecords = outline.lists.some(({ header }) => header.definition.table);
  const tokenizer = hasRecords ? new Tokenizer(lexicon, names) : null;
  const outside = new Set(hasRecords ? outline.passages.flat() : []);

  const read = outline.lists.map((list): Transactions & { abouts?: (string | null)[] } => {
    const { definition } = list.header;
    const { ledger, table } = definition;
    if (table && tokenizer) {
      const whose = new Whose(definition, tokenizer, lexicon);
      return { ...recordRows(list, whose, outside, units, gaps), holder: null, lastDate: null };
    }

    return ledger
      ? transactionsOf(list, ledger, units, lexicon, gaps)
      : { rows: withStatedDate(thingFields(list, units, gaps), list, outline), holder: null, lastDate: null };
  });

  return {
    rows: outline.lists.flatMap(({ header: { register } }, list) =>
      (read[list]?.rows ?? []).map((fields, index) => {
        const about = read[list]?.abouts?.[index];
        return { register, list, ...(about && { about }), fields };
      }),
    ),
    holder: read.find(({ holder }) => holder)?.holder ?? null,
    lastDate:
      read
        .flatMap(({ lastDate }) => lastDate ?? [])
        .sort()
        .at(-1) ?? null,
  };
}
