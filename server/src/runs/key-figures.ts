import {
  definitionOf,
  derivationOf,
  evaluateRows,
  isDated,
  type Localized,
  latestSubject,
  type Reference,
} from "@tieout/shared";
import type { OpenSnapshot } from "./snapshots.ts";

const periodsShown = 5;

interface Point {
  /** Null for a figure that belongs to no period, such as the assets' value. */
  period: string | null;
  /** Null when it is unknown. */
  value: string | null;
  shown: Localized;
  reference: Reference;
}

/** Each named item or metric of the company under review, over its latest periods, the oldest first. */
export function keyFiguresOf({ basis }: OpenSnapshot, names: string[]) {
  const latest = latestSubject(basis);
  const listed = evaluateRows(`TAKE(PERIODS(), ${periodsShown})`, basis, latest);
  const periods = Array.isArray(listed) ? listed.map(({ subject }) => subject.period ?? null).reverse() : [];

  return names.flatMap((name) => {
    const definition = definitionOf(name, basis.glossary);
    if (!definition) return [];

    const { label, format } = definition;
    const pointAt = (period: string | null): Point => {
      const reference = { ...latest, period, formula: name, format };
      const { value, shown } = derivationOf(reference, basis);
      return { period, value: value.type === "number" ? value.value : null, shown, reference };
    };

    const dated = periods.length > 0 && isDated({ ...latest, formula: name, format }, basis);

    return { name, label, format, points: (dated ? periods : [null]).map(pointAt) };
  });
}
