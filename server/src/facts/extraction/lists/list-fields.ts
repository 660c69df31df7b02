import { Decimal, type Field, type Quotation, type Unit } from "@tieout/shared";
import { quote } from "../../../readers/index.ts";
import { cellAmount, columnDecimals } from "../cell-amounts.ts";
import type { Gaps } from "../gaps.ts";
import { type Spot, textOf } from "../lines.ts";
import { isChinese } from "../words/text.ts";
import { firstStated, unitNote } from "../words/units.ts";
import type { List } from "./lists.ts";

export type AmountField = Field<Quotation> & { kind: "amount" };

/** What is said about a list's amounts outside it. */
export interface OuterUnits {
  /** By a person. It outranks all but a unit in the cell. */
  given: Unit;
  /** By the file, for all its amounts. */
  general: Unit;
}

export interface AmountFormat {
  unit: Unit;
  decimals: number;
}

/** A column with no unit of its own has that of its list, or of the amounts beside it. */
export function amountFormats(list: List, { given, general }: OuterUnits): Map<string, AmountFormat> {
  const { header, section, start, rows, unit } = list;
  const opening = section.lines.slice(
    header.isMapped ? Math.max(start - 1, 0) : start,
    start + (header.lineCount || 1),
  );
  const isInChinese = isChinese(opening.map(textOf).join(""));

  const columns = header.columns.flatMap(({ field, unit: own }) =>
    field && header.definition.fields[field]?.type === "amount" ? [{ field, own }] : [],
  );
  const shared = firstStated([unit, unitNote(section.name), ...columns.map(({ own }) => own), general]);

  return new Map(
    columns.map(({ field, own }) => {
      const stated = firstStated([given, own, shared]);
      const isInWholeUnits = stated.currency ?? header.definition.ledger;
      const implied = { exponent: isInWholeUnits ? 0 : null, currency: isInChinese ? "CNY" : null };
      const decimals = columnDecimals(rows.flatMap((cells) => cells.get(field) ?? []));
      return [field, { unit: firstStated([stated, implied]), decimals }];
    }),
  );
}

/** Null for a blank, and for a cell that should have held an amount, which is then a gap. */
export function amountField(spot: Spot, { unit, decimals }: AmountFormat, gaps: Gaps): AmountField | null {
  if (spot.amount) {
    const { value, precision, currency, status } = cellAmount(spot, spot.amount.digits, unit, decimals);
    const field = { kind: "amount", value, precision, currency, status, evidence: quote(spot) } as const;
    return status === "read" ? field : { ...field, lacksUnit: true };
  }

  if (!spot.isBlank) gaps.addFigure(spot);
  return null;
}

/** Exports put an apostrophe before a long number, so that a spreadsheet keeps it as text. */
export function cellText(spot: Spot): Field<Quotation> | null {
  const { text, uncomputed, drawn } = spot.cell;
  if (uncomputed) return null;

  const field = { kind: "text", text: text.trim().replace(/^['`]\s*/, ""), evidence: quote(spot) } as const;
  return drawn?.recognised ? { ...field, recognised: true } : field;
}

/** A cell's number, and whether it has a % sign. A spreadsheet may store more digits than it shows. */
export function percentIn({ text, cell, amount }: Spot): { number: Decimal; hasSign: boolean } | null {
  const digits = /^(\d{1,3}(?:\.\d+)?) ?%$/.exec(text)?.[1];
  if (!digits)
    return amount && !amount.exponent && !amount.currency
      ? { number: new Decimal(amount.digits), hasSign: false }
      : null;

  const stored = new Decimal(cell.number?.toPrecision(12) ?? digits).times(
    cell.number === undefined ? 1 : 100,
  );
  return { number: stored.minus(digits).abs().lt(1) ? stored : new Decimal(digits), hasSign: true };
}
