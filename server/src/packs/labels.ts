import { type Localized, mapValues, type RegisterField } from "@tieout/shared";

/** A table of the vocabulary with only what people see of it. */
export function labelsOf(table: Record<string, { label: Localized }>): Record<string, { label: Localized }> {
  return mapValues(table, ({ label }) => ({ label }));
}

/** A register's fields without the headers by which they are read. */
export function columnsOf(fields: Record<string, RegisterField>): Record<string, RegisterField> {
  return mapValues(fields, ({ label, type, options }) => ({ label, type, ...(options && { options }) }));
}
