import { canonical, type Field, groupBy, type Quotation } from "@tieout/shared";
import type { StatedRow } from "../reading.ts";
import { partsOf, type Register } from "../register-schema.ts";
import { counter, type FieldSlot, moneyIn, type Ruled, type Ruling, settle, type Worth } from "./ruling.ts";

export type RowKey = Omit<FieldSlot, "field">;

export interface RuledField extends Ruled {
  slot: FieldSlot;
  field: Field;
}

/** What stays the same about each row when others are added above it. */
export function keysOf(rows: StatedRow[], register: Register): RowKey[] {
  const { unique, shared, name } = partsOf(register);
  const seen = counter();

  return rows.map(({ register: id, fields }) => {
    const named = register.identity && (fields[unique] ?? fields[shared] ?? fields[name]);
    const row = named?.kind === "text" ? named.text : "";
    return { register: id, row, ordinal: seen(row) };
  });
}

export function worthOf(field: Field<Quotation>): Worth {
  return field.kind === "text" ? { text: field.text } : moneyIn(field);
}

/** A row as it was read, with the rulings on it by field. */
export interface RuledRow {
  row: StatedRow;
  key: RowKey;
  rulings: Map<string, Ruling> | undefined;
}

/**
 * Finds each ruling's row. Mapping a list anew changes its rows' keys, so within one version a ruling goes by
 * its cell. From another version, it goes by its key.
 */
export function withRulings(
  rows: StatedRow[],
  register: Register,
  rulings: Ruling[],
  versionId: string,
): RuledRow[] {
  const ruled = keysOf(rows, register).flatMap((key, index): RuledRow[] => {
    const row = rows[index];
    return row ? [{ row, key, rulings: undefined }] : [];
  });
  const own = rulings.flatMap(({ slot, ...ruling }) =>
    "field" in slot && slot.register === rows[0]?.register ? { ...ruling, slot } : [],
  );
  if (own.length === 0) return ruled;

  // A list can be very long, so only the rows and cells that a ruling could mean are indexed.
  const names = new Set(own.map(({ slot }) => slot.row));
  const quotes = new Set(own.map(({ quotation }) => quotation.quote));
  const cellOf = ({ place, span }: Quotation) => canonical([place, span]);
  const byKey = new Map(
    ruled.filter(({ key }) => names.has(key.row)).map((each) => [canonical(each.key), each]),
  );
  const byCell = groupBy(
    ruled.flatMap((each) =>
      Object.values(each.row.fields).flatMap(({ evidence }) =>
        quotes.has(evidence.quote) ? { each, evidence } : [],
      ),
    ),
    ({ evidence }) => cellOf(evidence),
  );

  for (const ruling of own) {
    const { field, ...key } = ruling.slot;
    const keyed = byKey.get(canonical(key));

    // A merged cell belongs to several rows.
    const atCell = ruling.versionId === versionId ? (byCell.get(cellOf(ruling.quotation)) ?? []) : [];
    const placed = (atCell.find(({ each }) => each === keyed) ?? atCell[0])?.each;

    const target = placed ?? keyed;
    if (!target || (!placed && target.rulings?.get(field)?.isAstray === false)) continue;

    const isAstray = !placed && ruling.quotation.place.kind !== "file";
    target.rulings = (target.rulings ?? new Map<string, Ruling>()).set(field, { ...ruling, isAstray });
  }
  return ruled;
}

export function ruleFields(
  { row, key, rulings }: RuledRow,
  source: { versionId: string; file: string },
): RuledField[] {
  const names = new Set([...Object.keys(row.fields), ...(rulings?.keys() ?? [])]);

  return [...names].flatMap((name) => {
    const [stated, slot] = [row.fields[name], { ...key, field: name }];
    const said = stated && { worth: worthOf(stated), quotation: stated.evidence };
    const settled = settle(slot, said, rulings?.get(name), source);
    if (!settled) return [];

    const { worth, ...rest } = settled;
    const { ruling, evidence } = rest;
    if (stated && !ruling) return { ...rest, slot, field: { ...stated, evidence } };

    const asks = ruling?.verdict === "outdated";
    const field: Field =
      "text" in worth
        ? { kind: "text", ...worth, ...(asks && { status: "needs_confirmation" }), evidence }
        : { kind: "amount", ...worth, status: asks ? "needs_confirmation" : "read", evidence };

    return { ...rest, slot, field };
  });
}

/** One register's rows as they now stand, less those struck out. `position` counts those too. */
export function ruleRows(
  rows: StatedRow[],
  register: Register,
  rulings: Ruling[],
  source: { versionId: string; file: string },
): (StatedRow & { position: number })[] {
  if (!rulings.some(({ slot }) => "field" in slot))
    return rows.map((row, position) => ({ ...row, position }));

  return withRulings(rows, register, rulings, source.versionId).flatMap((ruled, position) => {
    if (!ruled.rulings) return { ...ruled.row, position };

    const kept = ruleFields(ruled, source).filter(({ ruling }) => ruling?.verdict !== "struck");
    const fields = Object.fromEntries(kept.map(({ slot, field }) => [slot.field, field]));
    return kept.length > 0 ? { ...ruled.row, fields, position } : [];
  });
}
