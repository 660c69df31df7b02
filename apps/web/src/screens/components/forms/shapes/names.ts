import { type Localized, mapValues } from "@tieout/shared";
import type { FormContext } from "../context.ts";
import type { Among } from "./field.ts";

export type Known = Pick<FormContext, "glossary" | "needs" | "components">;

function labelsOf(table: Record<string, { label: Localized }>): Record<string, Localized> {
  return mapValues(table, ({ label }) => label);
}

/** The names that a field may hold, each with its label. */
export function namesAmong(among: Among, { glossary, needs, components }: Known): Record<string, Localized> {
  const { items, metrics, terms, settings, registers } = glossary;

  switch (among) {
    case "needs":
      return mapValues(needs, ({ what }) => what);
    case "values":
      return labelsOf({ ...terms, ...metrics, ...settings, ...items });
    case "series":
      return labelsOf({ ...items, ...metrics });
    case "inputs":
      return labelsOf({ ...items, ...metrics, ...terms, ...registers });
    case "rule_set":
    case "skill":
    case "components":
      return Object.fromEntries(
        components
          .filter(({ kind }) => among === "components" || kind === among)
          .map(({ id, title }) => [id, title]),
      );
  }
}
