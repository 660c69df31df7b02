import { Decimal, groupBy, uniqueBy, type View } from "@tieout/shared";
import type { Db } from "../../platform/index.ts";
import { bare, fold } from "../extraction/words/text.ts";
import { checkedRowsOf } from "../holdings.ts";
import type { Ledger } from "../ledger.ts";
import { type MergedRow, mergeRows } from "../registers.ts";
import type { Readings } from "../stored.ts";
import { type Entry, entriesOf, saidIn, saysEmpty } from "./entry.ts";

const rowsInPage = 100;

/** A project's registers as they stand in one view. */
export interface Tables {
  rowsOf(party: string | null, register: string): MergedRow[];
  entries: Map<number, Entry>;
  /** The entries that say that a register is empty. */
  empties: Entry[];
}

async function tablesOf(
  db: Db,
  readings: Readings,
  projectId: string,
  view: View,
  { holdings, vocabulary }: Ledger,
): Promise<Tables> {
  const { materials, attribution, parties } = holdings;
  const listing = await Promise.all(
    materials.map(async (holding, index) => ({
      ...holding,
      party: attribution.partyOf(index, null),
      partyOf: (about: string) => attribution.partyOf(index, about),
      rows: holding.awaitsParty ? [] : await checkedRowsOf(holding, readings, vocabulary),
    })),
  );
  const entries = await entriesOf(db, projectId, view);
  const keyOf = (party: string | null, register: string) => JSON.stringify([party, register]);
  const merged = mergeRows(listing, vocabulary, saidIn(entries, parties, vocabulary).rows);
  const tables = groupBy(merged, ({ party, register }) => keyOf(party, register));

  return {
    rowsOf: (party, register) => tables.get(keyOf(party, register)) ?? [],
    entries: new Map(entries.map((entry) => [entry.number, entry])),
    empties: entries.filter(saysEmpty),
  };
}

/** A ledger lasts until its project's next event, and so do the tables that go with it. */
export function tablesBy(readings: Readings) {
  const known = new WeakMap<Ledger, Tables>();

  return async (db: Db, projectId: string, view: View, ledger: Ledger): Promise<Tables> => {
    const tables = known.get(ledger) ?? (await tablesOf(db, readings, projectId, view, ledger));
    known.set(ledger, tables);
    return tables;
  };
}

/** Tells the rows that are stated, in doubt, disputed or listed twice. */
export function attentionIn(rows: MergedRow[]) {
  const byIdentity = groupBy(rows, ({ identity }) => identity);
  const isDuplicate = ({ identity }: MergedRow) => (byIdentity.get(identity)?.length ?? 0) > 1;

  return {
    isDuplicate,
    needsAttention: (row: MergedRow) =>
      isDuplicate(row) || Object.values(row.fields).some(({ status }) => status === "needs_confirmation"),
  };
}

/** For each amount, what it comes to in each currency. A thing that is listed twice counts once. */
function totalsOf(rows: MergedRow[]) {
  const amounts = uniqueBy(rows, ({ identity }) => identity).flatMap(({ fields }) =>
    Object.entries(fields).flatMap(([field, cell]) => (cell.kind === "amount" ? { field, cell } : [])),
  );

  return [...groupBy(amounts, ({ field, cell }) => `${field} ${cell.currency}`).values()].map((group) => ({
    field: group[0].field,
    currency: group[0].cell.currency,
    value: group.reduce((sum, { cell }) => sum.plus(cell.value), new Decimal(0)).toFixed(),
  }));
}

export interface Window {
  offset: number;
  /** Words that one of a row's texts must hold. */
  sought: string;
  onlyAttention: boolean;
}

/** One page of a register. An offset past its end gives the last. */
export function pageOf(
  all: MergedRow[],
  { entries }: Tables,
  { offset: wanted, sought, onlyAttention }: Window,
) {
  const { isDuplicate, needsAttention } = attentionIn(all);
  const words = bare(fold(sought));
  const holdsWords = ({ fields }: MergedRow) =>
    !words ||
    Object.values(fields).some((field) => field.kind === "text" && bare(fold(field.text)).includes(words));
  const rows = all.filter((row) => (!onlyAttention || needsAttention(row)) && holdsWords(row));
  const offset = Math.min(wanted, Math.max(Math.ceil(rows.length / rowsInPage) - 1, 0) * rowsInPage);

  return {
    offset,
    total: rows.length,
    pageSize: rowsInPage,
    totals: totalsOf(rows),
    rows: rows.slice(offset, offset + rowsInPage).map((row) => ({
      label: row.label,
      fields: row.fields,
      differing: row.differing,
      isDuplicate: isDuplicate(row),
      sources: row.sources.map(({ origin, fields }) => ({
        // The first source's cells are mostly the row's own, which need not be sent twice.
        fields: fields === row.fields ? null : fields,
        read: "entry" in origin ? null : origin,
        entry: ("entry" in origin && entries.get(origin.entry)) || null,
      })),
    })),
  };
}
