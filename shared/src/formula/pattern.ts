import { type Format, formatSchema } from "../figure.ts";
import type { Localized } from "../language.ts";
import { memoized } from "../memo.ts";
import { entryOf, type Glossary } from "../snapshot.ts";
import { termFormat } from "../terms.ts";

export interface Blank {
  formula: string;
  /** Stated after a bar, as in `{amount / 2 | money}`. */
  format?: Format;
}

/** Splits the wording of a message or a template into its words and its blanks. */
export const parsePattern = memoized((pattern): readonly (string | Blank)[] =>
  pattern
    .split(/\{([^{}]+)\}/)
    .map((part, index) => {
      if (index % 2 === 0) return part;

      const [formula = "", format] = part.split("|").map((half) => half.trim());
      return { formula, format: formatSchema.optional().parse(format) };
    })
    .filter((part) => part !== ""),
);

export function blanksIn(pattern: string): Blank[] {
  return parsePattern(pattern).filter((part) => typeof part !== "string");
}

/** The label and format of a formula that is just the name of an item, a metric, a setting or a term. */
export function definitionOf(
  name: string,
  glossary: Glossary,
): { label: Localized; format: Format } | undefined {
  const item = entryOf(glossary.items, name);
  if (item) return { label: item.label, format: "money" };

  const term = entryOf(glossary.terms, name);
  if (term) return { label: term.label, format: termFormat(term) };

  return entryOf(glossary.metrics, name) ?? entryOf(glossary.settings, name);
}

export function formatOfBlank({ formula, format }: Blank, glossary: Glossary): Format {
  return format ?? definitionOf(formula, glossary)?.format ?? "text";
}
