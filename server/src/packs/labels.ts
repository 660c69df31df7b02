import { type Localized, mapValues } from "@tieout/shared";

/** A table of the vocabulary with only what people see of it. */
export function labelsOf(table: Record<string, { label: Localized }>): Record<string, { label: Localized }> {
  return mapValues(table, ({ label }) => ({ label }));
}
