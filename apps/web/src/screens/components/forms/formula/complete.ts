import { functionGuide, type Glossary, type Language, type Localized } from "@tieout/shared";
import type { Completion, Offer } from "../../../../ui/CompletingText.tsx";
import { formats } from "../shapes/rule-set.ts";
import { lexiconOf } from "./lexicon.ts";

/** A formula; a formula that may end in `| format`; or words with such formulas between braces. */
export type Syntax = "formula" | "blank" | "pattern";

interface Candidate extends Completion {
  /** What it is found by. */
  words: Localized;
}

const mostOffered = 8;

function namesAndFunctions(glossary: Glossary, language: Language): Candidate[] {
  const names = Array.from(lexiconOf(glossary), ([name, { label, sort, value }]) => ({
    key: name,
    words: label,
    label: label[language],
    aside: [value, sort[language], name].filter(Boolean).join(" · "),
    insert: name,
  }));
  const functions = functionGuide.map(({ name, signature, description }) => ({
    key: name,
    words: description,
    label: signature,
    aside: description[language],
    ...(signature.endsWith("()") ? { insert: signature } : { insert: `${name}(`, closing: ")" }),
  }));

  return [...names, ...functions];
}

function labelled(table: Record<string, { label: Localized }>, language: Language): Candidate[] {
  return Object.entries(table).map(([key, { label }]) => ({
    key,
    words: label,
    label: label[language],
    aside: key,
    insert: key,
  }));
}

/** What may stand between quotes: a statement's name, or an option of the choice that is being compared. */
function quoted(before: string, { statements, terms }: Glossary, language: Language): Candidate[] {
  if (/STATEMENTS?\(\s*$/i.test(before)) return labelled(statements, language);

  const compared = /(\w+)\s*(?:=|<>)\s*$/.exec(before)?.[1];
  const term = Object.entries(terms).find(([name]) => name === compared)?.[1];
  const options = term?.type === "choice" ? Object.entries(term.options) : [];
  return labelled(Object.fromEntries(options.map(([key, label]) => [key, { label }])), language);
}

/** The same first, then those that start with it, then those that hold it. */
function bestFor(typed: string, candidates: Candidate[]): Candidate[] {
  const sought = typed.normalize("NFKC").trim().toLowerCase();
  const tests = [
    (word: string) => word === sought,
    (word: string) => word.startsWith(sought),
    (word: string) => word.includes(sought),
  ];
  const found = tests.flatMap((fits) =>
    candidates.filter(({ key, words }) =>
      [key, words.zh, words.en].some((word) => fits(word.normalize("NFKC").toLowerCase())),
    ),
  );

  return [...new Set(found)].slice(0, mostOffered);
}

/** What could be meant by the words before the caret. They may be a name, or its label in either language. */
export function completeAt(
  text: string,
  caret: number,
  syntax: Syntax,
  glossary: Glossary,
  language: Language,
): Offer | null {
  const opening = syntax === "pattern" ? text.slice(0, caret).lastIndexOf("{") : -1;
  const formula = text.slice(opening + 1, caret);
  if (syntax === "pattern" && (opening < 0 || formula.includes("}"))) return null;

  // No two names stand side by side in a formula, so all since the last sign is one name, spaces and all.
  const typed = (formula.split(/[-+*/=<>(),|"]/).at(-1) ?? "").trimStart();
  const before = formula.slice(0, formula.length - typed.length).trimEnd();
  const isQuoted = before.split('"').length % 2 === 0;
  const isFormat = syntax !== "formula" && before.endsWith("|");
  const isInvited = isQuoted || isFormat || (syntax === "pattern" && !before);
  if (typed ? /^[\d.]/.test(typed) : !isInvited) return null;

  const candidates = isQuoted
    ? quoted(before.slice(0, -1), glossary, language)
    : isFormat
      ? labelled(formats, language)
      : namesAndFunctions(glossary, language);
  const best = bestFor(typed, candidates);
  if (best[0]?.insert === typed.trimEnd() && (best.length === 1 || typed.endsWith(" "))) return null;

  const to = caret + (/^\w*/.exec(text.slice(caret))?.[0].length ?? 0);
  const rest = text.slice(to);
  const quote = isQuoted && !rest.startsWith('"') ? '"' : "";
  const brace = syntax === "pattern" && !/^[^{]*\}/.test(rest) ? "}" : "";

  return {
    from: caret - typed.length,
    to,
    completions: best.map((each) => ({
      ...each,
      insert: each.insert + quote,
      closing: (each.closing ?? "") + brace,
    })),
  };
}
