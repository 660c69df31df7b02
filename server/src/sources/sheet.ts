import { Decimal } from "@tieout/shared/decimal";
import type { Row } from "./drivers/driver.ts";

/** The name of the one sheet in which records are kept. */
export const sheetName = "Records";

/** All that a source's process needs to know of a card. */
export interface Layout {
  columns: string[];
  /** The columns that hold amounts. */
  amounts: string[];
  decimals: number;
  /** Changes when the same cells would be read as something else. */
  meaning: string;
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
 * one's date another's midnight.
 */
export function sheetOf({ columns, amounts, decimals }: Layout, rows: Row[]): Row[] {
  const isAmount = columns.map((column) => amounts.includes(column));
  const written = (text: string | null, index: number) =>
    text && (isAmount[index] ? padded(text, decimals) : text.replace(midnight, "$1"));

  return [columns, ...rows.map((row) => row.map(written))];
}
