import { formatSchema, type Localized, mapValues } from "@tieout/shared";
import type { FormContext } from "../context.ts";
import { type Among, textOf, type Values, valuesOf, wordsOf } from "./field.ts";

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

/** A rule set's own names can be used at once, before they are saved or even complete. */
export function withOwnNames<Context extends Known>(
  context: Context,
  { settings, metrics, needs }: Values,
): Context {
  const { glossary } = context;
  const own = (table: unknown) => mapValues(valuesOf(table), valuesOf);
  const named = (table: unknown) =>
    mapValues(own(table), ({ label, format, value, formula, method, example }) => ({
      label: wordsOf(label),
      format: formatSchema.catch("text").parse(format),
      value: textOf(value),
      formula: textOf(formula),
      method: wordsOf(method),
      example: example === true,
    }));

  return {
    ...context,
    glossary: {
      ...glossary,
      settings: { ...glossary.settings, ...named(settings) },
      metrics: { ...glossary.metrics, ...named(metrics) },
    },
    needs: {
      ...context.needs,
      ...mapValues(own(needs), ({ has, what }) => ({ has: textOf(has), what: wordsOf(what) })),
    },
  };
}
