import { type Guidance, hashOf, mapValues } from "@tieout/shared";
import { columnsOf, type DataCard } from "@tieout/shared/components";
import { type Layout, sheetName } from "./sheet.ts";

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

/** `amountFields` are those of the card's register. */
export function layoutOf(card: DataCard, amountFields: string[]): Layout {
  const { mapping, decimals } = card;

  function amounts(): string[] {
    if (mapping.form === "register") return amountFields.flatMap((field) => mapping.fields[field] ?? []);
    return mapping.form === "long" ? [mapping.valueColumn] : Object.keys(mapping.items);
  }

  return { columns: columnsOf(card), amounts: amounts(), decimals, meaning: hashOf(guidanceOf(card)) };
}
