import { findingKindLabels, findingStatuses, type Language, severities } from "@tieout/shared";
import { byName } from "../../../project/file-names.ts";
import { readNumbers } from "../numbers.ts";
import type { Finding } from "../queries.ts";

export const facets = ["owner", "severity", "kind", "view", "only", "text"] as const;
export type Facet = (typeof facets)[number];

export interface Reader {
  userId: string;
  language: Language;
}

/** Every word must be somewhere in what its card says or was answered with. "#7" is that finding alone. */
function holds(finding: Finding, words: string[], language: Language): boolean {
  const { number, title, detail, ruleName, answer, decision } = finding;
  const texts = [title[language], detail[language], ruleName?.[language], answer?.text, decision?.reason];
  const text = texts.join("\n").toLowerCase();

  return words.every((word) => word === `#${number}` || text.includes(word));
}

/** The findings that pass every filter in an address. An owner is an id, "me" or "none". */
export function narrowed(
  findings: Finding[],
  search: URLSearchParams,
  { userId, language }: Reader,
): Finding[] {
  const [owner, severity, kind, view, only, text] = facets.map((facet) => search.get(facet));
  const ownerId = owner === "me" ? userId : owner;
  const isChosen = readNumbers(only ?? "");
  const words = text?.toLowerCase().match(/\S+/g);

  return findings.filter(
    (finding) =>
      (!ownerId || (finding.owner?.id ?? "none") === ownerId) &&
      (!severity || finding.severity === severity) &&
      (!kind || finding.kind === kind) &&
      (!view || finding.view === view) &&
      (!only || isChosen(finding.number)) &&
      (!words || holds(finding, words, language)),
  );
}

const kinds = Object.keys(findingKindLabels);

type Compare = (a: Finding, b: Finding, language: Language) => number;

export const byGravity = (a: Finding, b: Finding) =>
  severities.indexOf(a.severity) - severities.indexOf(b.severity);

const comparisons = {
  number: (a, b) => a.number - b.number,
  title: (a, b, language) => byName(a.title[language], b.title[language]),
  status: (a, b) => findingStatuses.indexOf(a.status) - findingStatuses.indexOf(b.status),
  severity: byGravity,
  kind: (a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind),
  owner: (a, b) => Number(!a.owner) - Number(!b.owner) || byName(a.owner?.name ?? "", b.owner?.name ?? ""),
} satisfies Record<string, Compare>;

export type SortKey = keyof typeof comparisons;

export interface Sorting {
  key: SortKey;
  descending: boolean;
}

const isSortKey = (key: string): key is SortKey => Object.hasOwn(comparisons, key);

/** An address says "owner", or "-owner" for the reverse. */
export function sortingOf(written: string): Sorting {
  const key = written.replace(/^-/, "");

  return isSortKey(key) ? { key, descending: key !== written } : { key: "status", descending: false };
}

/** Among equals, the gravest comes first. */
export function sorted(findings: Finding[], { key, descending }: Sorting, language: Language): Finding[] {
  const compare: Compare = comparisons[key];

  return findings.toSorted((a, b) => compare(a, b, language) * (descending ? -1 : 1) || byGravity(a, b));
}
