import { Decimal, type Guidance, mapValues } from "@tieout/shared";
import { columnsOf, type DataCard } from "@tieout/shared/components";
import type { Row } from "./drivers/driver.ts";

/** The name of the one sheet in which records are kept. */
export const sheetName = "Records";

/** Where each part of the card's mapping stands in that sheet, as a person would say it of any other table. */
export function guidanceOf(card: DataCard): Guidance {
  const { mapping, books } = card;
  const { unit, currency } = mapping;
  const columns = columnsOf(card);
  const at = (column: string) => columns.indexOf(column) + 1;

  const given = {
    ...(books && { books }),
    ...("value" in unit && { exponent: unit.value }),
    ...("value" in currency && { currency: currency.value }),
  };
  if (mapping.form === "register") {
    const { register, fields } = mapping;
    const list = { register, table: { sheet: sheetName }, firstRow: 2, columns: mapValues(fields, at) };
    return { ...given, lists: [{ ...list, isPlain: true }] };
  }

  const { scope } = mapping;
  const figures = {
    period: at(mapping.periodColumn),
    ...("column" in scope && { scope: { column: at(scope.column), codes: scope.codes } }),
    ...("column" in unit && { unit: at(unit.column) }),
    ...("column" in currency && { currency: at(currency.column) }),
    ...(mapping.form === "long" && { code: at(mapping.itemColumn) }),
    items: Object.entries(mapping.items).map(([name, item]) =>
      mapping.form === "long"
        ? { item, column: at(mapping.valueColumn), code: name }
        : { item, column: at(name) },
    ),
  };
  return { ...given, ...("value" in scope && { scope: scope.value }), figures };
}

const number = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d\d?)?$/i;
const midnight = /^(\d{4}-\d\d-\d\d)[ T]00:00:00(\.0+)?(Z|[-+]\d\d(:?\d\d)?)?$/;

/** The same number, with at least these decimals and no exponent. Nothing is rounded. */
export function padded(text: string, decimals: number): string {
  if (!number.test(text)) return text;

  const value = new Decimal(text);
  return value.toFixed(Math.max(value.decimalPlaces(), decimals));
}

/**
 * The header, and the records written one way whatever their source: one database's 2700 is another's 2700.0000, and
 * one's date another's midnight. `amountFields` are those of the card's register.
 */
export function sheetOf(card: DataCard, rows: Row[], amountFields: string[]): Row[] {
  const { mapping, decimals } = card;
  const columns = columnsOf(card);

  function amountColumns(): (string | undefined)[] {
    if (mapping.form === "register") return amountFields.map((field) => mapping.fields[field]);
    return mapping.form === "long" ? [mapping.valueColumn] : Object.keys(mapping.items);
  }

  const amounts = new Set(amountColumns().map((column) => columns.indexOf(column ?? "")));
  const written = (text: string | null, index: number) =>
    text && (amounts.has(index) ? padded(text, decimals) : text.replace(midnight, "$1"));

  return [columns, ...rows.map((row) => row.map(written))];
}
