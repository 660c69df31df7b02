import type { Content } from "@tieout/editor";
import {
  type Basis,
  evaluate,
  type Figure,
  formatOfBlank,
  isDated,
  type Language,
  parsePattern,
  type Reference,
  type Subject,
  showValue,
  valueOfReference,
} from "@tieout/shared";

/** What a report is written from. */
export interface Source {
  basis: Basis;
  snapshotId: string;
  language: Language;
}

export function figureFor(reference: Reference, { basis, snapshotId, language }: Source): Figure {
  return {
    reference,
    snapshotId,
    text: showValue(valueOfReference(reference, basis), reference.format, language),
  };
}

export function words(text: string, bold = false): Content[] {
  return text ? [{ type: "text", text, ...(bold && { marks: [{ type: "bold" }] }) }] : [];
}

/**
 * Fills in a pattern. Words are asked of `wording`, which records what a section's shape depends on. A figure
 * carries its own reference, so it counts for as long as it stays in the text, wherever it is moved.
 */
export function write(pattern: string, subject: Subject, source: Source, wording: Basis): Content[] {
  return parsePattern(pattern).flatMap((part) => {
    if (typeof part === "string") return words(part);

    const { formula } = part;
    const format = formatOfBlank(part, source.basis.glossary);
    if (format === "text" || format === "date") {
      return words(showValue(evaluate(formula, wording, subject), format, source.language));
    }

    const reference = { ...subject, formula, format };
    const pinned = isDated(reference, source.basis)
      ? reference
      : { ...reference, period: null, scope: "unspecified" as const };
    return { type: "figure", attrs: { figure: figureFor(pinned, source) } };
  });
}

export function paragraph(content: Content[]): Content {
  return { type: "paragraph", content };
}

/** A column of figures is aligned to the right. */
export function table(header: string[], rows: Content[][][]): Content {
  const isNumeric = (column: number) => column > 0 && rows.some((row) => row[column]?.[0]?.type === "figure");
  const rowOf = (type: string, cells: Content[][]) => ({
    type: "tableRow",
    content: cells.map((cell, column) => ({
      type,
      attrs: isNumeric(column) ? { align: "right" } : {},
      content: [paragraph(cell)],
    })),
  });

  const titles = header.map((title) => words(title));
  return {
    type: "table",
    content: [rowOf("tableHeader", titles), ...rows.map((cells) => rowOf("tableCell", cells))],
  };
}
