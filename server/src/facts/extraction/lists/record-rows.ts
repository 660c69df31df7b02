import { currencyOf } from "@tieout/shared";
import { quote } from "../../../readers/index.ts";
import type { StatedRow } from "../../reading.ts";
import { extras, namingFields } from "../../register-schema.ts";
import type { Gaps } from "../gaps.ts";
import { Spot } from "../lines.ts";
import type { OuterUnits } from "./list-fields.ts";
import type { Cells } from "./list-lines.ts";
import type { List } from "./lists.ts";
import { thingFields } from "./register-rows.ts";

type Fields = StatedRow["fields"];

const wholeDate =
  /(?:19|20)\d\d ?[-/.年] ?\d\d? ?[-/.月] ?\d\d?|(?:19|20)\d{6}|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d|\d\d? [a-z]{3,9} \d{4}|[a-z]{3,9} \d\d?, \d{4}/g;
const yearPattern = /(?<!\d)20\d\d(?!\d)/g;

/** One of the two dates in a cell, which is quoted whole. */
class PartOfCell extends Spot {
  readonly #part: string;

  constructor({ block, row, column, cell }: Spot, part: string) {
    super(block, row, column, cell);
    this.#part = part;
  }

  override get printed(): string {
    return this.#part;
  }
}

/** Deals the dates of a column such as 起止日期 to their fields. A term in months gives none. */
function withSpan(cells: Cells, { from, to }: { from?: string | undefined; to: string }): Cells {
  const spot = cells.get(extras.span);
  const [first, last, more] = spot?.text.match(wholeDate) ?? [];
  if (!spot || !first || !last || more) return cells;

  const parts: [string, Spot][] = [[to, new PartOfCell(spot, last)]];
  if (from) parts.push([from, new PartOfCell(spot, first)]);
  return new Map([...parts, ...cells]);
}

/** The one year that the header of its values names, or else its caption. */
function yearOf({ header: { columns, definition }, head }: List): Fields[string] | undefined {
  const measures = definition.table?.needs.at(-1) ?? [];
  const heads = columns.flatMap(({ field, heads: own = [] }) => (measures.includes(field ?? "") ? own : []));
  const captions = head
    .slice(-3)
    .toReversed()
    .flatMap(({ spots }) => (spots.some(({ amount }) => amount) ? [] : spots));
  const spot = [...heads, ...captions].find(({ text }) => text.match(yearPattern));
  const [text, another] = new Set(spot?.text.match(yearPattern));

  return spot && text && !another ? { kind: "text", text, evidence: quote(spot) } : undefined;
}

/** A currency that is not known leaves the row's amounts in doubt. */
function inCurrency(fields: Fields, spot: Spot | undefined): void {
  if (!spot || spot.isBlank) return;

  const currency = currencyOf(spot.text.replace(/(?<=币)元$/, ""));
  for (const field of Object.values(fields)) {
    if (field.kind !== "amount") continue;

    if (currency) field.currency = currency;
    else field.status = "needs_confirmation";
  }
}

/** The fields of each row of a table of records, with what its other columns and its caption add. */
export function recordFields(list: List, units: OuterUnits, gaps: Gaps): Fields[] {
  const { span, year } = list.header.definition.table ?? {};
  const rows = span ? list.rows.map((cells) => withSpan(cells, span)) : list.rows;
  const hasYears = list.header.columns.some(({ field }) => field === year);
  const stated = year && !hasYears ? yearOf(list) : undefined;

  // Each row's own currency takes the place of this one.
  const namesCurrencies = rows.every((cells) => cells.has(extras.currency));
  const unit = namesCurrencies ? { ...list.unit, currency: list.unit.currency ?? "CNY" } : list.unit;
  const isScaled = list.unit.exponent !== null || list.header.columns.some((column) => column.unit?.exponent);

  return thingFields({ ...list, rows, unit: isScaled ? unit : list.unit }, units, gaps).map(
    (fields, index) => {
      inCurrency(fields, rows[index]?.get(extras.currency));

      // A row with no name may be a subtotal.
      if (!namingFields(list.header.definition).some((id) => fields[id]))
        for (const field of Object.values(fields)) field.status = "needs_confirmation";

      return year && stated ? { ...fields, [year]: stated } : fields;
    },
  );
}
