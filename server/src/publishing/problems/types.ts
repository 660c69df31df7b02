import {
  type Basis,
  basisOf,
  entryOf,
  evaluate,
  evaluateRows,
  FormulaError,
  type Glossary,
  hashOf,
  type Localized,
  latestSubject,
  type Subject,
} from "@tieout/shared";
import { LRUCache } from "lru-cache";
import { formulasIn, namesWrittenIn, throughMetrics, type Written } from "../formulas.ts";
import type { Fault } from "./fault.ts";
import { sampleIdentity, sampleOf } from "./sample.ts";

const conditions = new Set<unknown>(["applies", "holds", "covered", "until", "has", "when"]);
const lists = new Set<unknown>(["each", "periods"]);

/** A draft is checked as it is typed, along with every component that it leaves as it was. */
const known = new LRUCache<string, Fault[]>({ max: 200 });

const noCondition = {
  zh: "条件的结果须为“是”或“否”。请写成比较，如 x >= 1。",
  en: "A condition must be true or false. Write a comparison, such as x >= 1.",
};

/** A list may be empty in the sample, so these stand for every subject that a formula might have. */
function likelySubjects(written: Written, basis: Basis): Subject[] {
  const { glossary } = basis;
  const latest = latestSubject(basis);
  if (!written.each && written.each !== null) return [latest];

  const names = [...throughMetrics(namesWrittenIn([written]), glossary)];
  const any = { ...latest, item: Object.keys(glossary.items)[0] };
  const rowOf = (register: string) => ({ ...any, register, identity: sampleIdentity });
  const named = Object.entries(glossary.registers)
    .filter(([, { fields }]) => names.some((name) => entryOf(fields, name)))
    .map(([register]) => register);

  return [...named.map(rowOf), any, ...Object.keys(glossary.registers).map(rowOf)];
}

/** Null when it gives what its place calls for. */
function mistakeIn(written: Written, basis: Basis, subject: Subject): Localized | null {
  const place = written.path.at(-1);
  const workOut = lists.has(place) ? evaluateRows : evaluate;

  try {
    const values = (formulasIn(written) ?? []).flatMap((formula) => workOut(formula, basis, subject));
    const isTruth = values.every(({ type }) => type === "boolean" || type === "unknown");

    return conditions.has(place) && !isTruth ? noCondition : null;
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    return error.reason;
  }
}

/** Null when it works for some subject. Otherwise it is the mistake with the likeliest. */
function sureMistakeIn(written: Written, basis: Basis): Localized | null {
  const mistakes: Localized[] = [];
  for (const subject of likelySubjects(written, basis)) {
    const mistake = mistakeIn(written, basis, subject);
    if (!mistake) return null;
    mistakes.push(mistake);
  }

  return mistakes[0] ?? null;
}

function usesWrongMetric(written: Written, basis: Basis): boolean {
  return namesWrittenIn([written])
    .flatMap((name) => entryOf(basis.glossary.metrics, name) ?? [])
    .some(({ formula }) => sureMistakeIn({ path: [], text: formula, isPattern: false, each: null }, basis));
}

/**
 * The formulas that go wrong on a made-up project. A branch that it does not take is not tried, and a wrong metric is
 * blamed only where it is defined.
 */
export function typeFaults(written: Written[], glossary: Glossary): Fault[] {
  if (written.length === 0) return [];

  const key = hashOf([written, glossary]);
  const earlier = known.get(key);
  if (earlier) return earlier;

  const basis = basisOf(sampleOf(glossary));
  const faults = written.flatMap((each) => {
    const text = sureMistakeIn(each, basis);
    return text && !usesWrongMetric(each, basis) ? { path: each.path, text } : [];
  });

  known.set(key, faults);
  return faults;
}
