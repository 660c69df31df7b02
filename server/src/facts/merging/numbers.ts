import { groupBy } from "@tieout/shared";
import { outlineOfNumber } from "../extraction/lists/register-rows.ts";
import { bare, fold } from "../extraction/words/text.ts";
import type { Numbers } from "../register-schema.ts";
import { append, doubted, type Listed, type Merged, numbering, textOf } from "./listed.ts";

/** A row with what identifies it, normalised. A part that is blank or a placeholder is "". */
interface Entry {
  row: Listed;
  unique: string;
  shared: string;
  name: string;
  values: string[];
  /** Its unique number was recognised from a picture. */
  isRecognised: boolean;
  /** That number may be wrong, and the row counted twice or not at all. */
  isInDoubt: boolean;
}

function entryOf(row: Listed, identity: Numbers, blanks: Set<string>): Entry {
  const [unique = "", shared = "", name = ""] = [identity.unique, identity.shared, identity.name]
    .map((field) => bare(fold(textOf(row, field))))
    .map((key) => (blanks.has(key) ? "" : key));
  const values = identity.values.map((field) => {
    const value = row.fields[field];
    return value?.kind === "amount" ? value.value : "";
  });
  const number = row.fields[identity.unique];
  const isRecognised = number?.kind === "text" && number.recognised === true;

  return { row, unique, shared, name, values, isRecognised, isInDoubt: false };
}

/**
 * Gives a recognised number the spelling of another that it looks like, a typed one first, so that a misread
 * character hides no duplicate. The row is then in doubt, since the two may differ after all.
 */
function matchLookAlikes(entries: Entry[]): void {
  if (!entries.some(({ isRecognised }) => isRecognised)) return;

  for (const group of groupBy(entries, ({ unique }) => outlineOfNumber(unique)).values()) {
    const { unique } = group.find(({ isRecognised }) => !isRecognised) ?? group[0];

    for (const entry of group.filter((each) => each.isRecognised && each.unique !== unique)) {
      entry.unique = unique;
      entry.isInDoubt = true;
    }
  }
}

/** The ways in which another list could mention this entry, the surest first. */
function marksOf({ unique, shared, name, values }: Entry): string[] {
  const priced = values.filter(Boolean).map((value) => `priced ${name} ${value}`);
  return [unique && `unique ${unique}`, shared && `shared ${shared}`, ...priced, `named ${name}`].filter(
    Boolean,
  );
}

/** The better list has the better measure of value, then serial numbers, then more rows. */
function bestFirst(lists: Entry[][]): Entry[][] {
  const measureOf = (entries: Entry[]) => {
    const given = entries[0]?.values.map((_, index) => entries.some(({ values }) => values[index])) ?? [];
    return [...given, true].indexOf(true);
  };

  return lists
    .map((entries) => ({
      entries,
      measure: measureOf(entries),
      isNumbered: entries.some(({ unique }) => unique),
    }))
    .sort(
      (a, b) =>
        a.measure - b.measure ||
        Number(b.isNumbered) - Number(a.isNumbered) ||
        b.entries.length - a.entries.length,
    )
    .map(({ entries }) => entries);
}

/** Drops the lists with no numbers that only sum a longer one up: a report's table, or its things by name. */
function withoutSummaries(lists: Entry[][]): Entry[][] {
  const longest = lists.reduce((most, { length }) => Math.max(most, length), 0);
  const numberedNames = new Set(lists.flat().flatMap(({ unique, name }) => (unique ? [name] : [])));

  return lists.filter((entries) => {
    if (entries.length === longest || entries.some(({ unique, shared }) => unique || shared)) return true;

    const isQuoted = entries[0]?.row.isSecondHand && entries.length * 2 <= longest;
    return !isQuoted && !entries.every(({ name }) => numberedNames.has(name));
  });
}

/** What a second source adds: the numbered things that it alone lists, or lists more often. */
function additions(
  entries: Entry[],
  byMark: Map<string, Entry[]>,
  isKnown: (entry: Entry) => boolean,
): Entry[] {
  const counts = new Map<string, number>();

  return entries.filter((entry) => {
    if (!isKnown(entry)) return entry.unique || entry.shared;

    const count = (counts.get(entry.unique) ?? 0) + 1;
    counts.set(entry.unique, count);
    return count > (byMark.get(`unique ${entry.unique}`)?.length ?? count);
  });
}

/** One party's entries, where a list that mostly repeats better ones is only a second source. */
function withoutRepeats(lists: Entry[][]): Entry[] {
  const kept: Entry[] = [];
  const byMark = new Map<string, Entry[]>();
  const isKnown = (entry: Entry) => marksOf(entry).some((mark) => couldBeSame(entry, byMark.get(mark)?.[0]));

  for (const [index, entries] of bestFirst(lists).entries()) {
    const repeats = index > 0 && entries.filter(isKnown).length * 2 > Math.min(entries.length, kept.length);

    for (const entry of repeats ? additions(entries, byMark, isKnown) : entries) {
      entry.isInDoubt ||= repeats && entry.isRecognised;
      kept.push(entry);
      if (index < lists.length - 1) for (const mark of marksOf(entry)) append(byMark, mark, entry);
    }
  }
  return kept;
}

function couldBeSame(entry: Entry, other: Entry | undefined): boolean {
  if (!other) return false;
  if (entry.unique && other.unique) return entry.unique === other.unique;
  if (entry.shared && other.shared) return entry.shared === other.shared;

  const comparable = entry.values.flatMap((value, index) =>
    value && other.values[index] ? [value === other.values[index]] : [],
  );
  return comparable.length === 0 || comparable.includes(true);
}

/** Gives each entry its identity. Rows under one invoice are one thing if they share a name or a value. */
function identifier(entries: Entry[]): (entry: Entry) => string {
  const likenesses = ({ shared, name, values }: Entry) =>
    [`name ${name}`, `value ${values.find(Boolean) ?? name}`].map((like) => `${shared} ${like}`);

  const known = new Map<string, string>();
  const remember = (entry: Entry, identity: string) => {
    for (const likeness of likenesses(entry).filter((each) => !known.has(each)))
      known.set(likeness, identity);
    return identity;
  };
  for (const entry of entries.filter(({ unique, shared }) => unique && shared)) {
    remember(entry, `serial:${entry.unique}`);
  }

  const numbered = numbering();

  return (entry) => {
    if (entry.unique) return `serial:${entry.unique}`;
    if (!entry.shared) return numbered(`row:${entry.name}`);

    const earlier = likenesses(entry).map((likeness) => known.get(likeness));
    return remember(entry, earlier.find(Boolean) ?? numbered(`invoice:${entry.shared}`));
  };
}

/** One party's things, where those with one identity are one thing listed twice. A typed one is never a second source. */
export function mergeByNumbers(rows: Listed[], parts: Numbers, placeholders: string[]): Merged[] {
  const blanks = new Set(placeholders.map((word) => bare(fold(word))));
  const all = rows.map((row) => entryOf(row, parts, blanks));
  matchLookAlikes(all);

  const typed = all.filter(({ row }) => "entry" in row.origin);
  const read = all.filter(({ row }) => !("entry" in row.origin));
  const lists = [...groupBy(read, ({ row }) => row.list).values()];
  const entries = [...withoutRepeats(withoutSummaries(lists)), ...typed];
  const identify = identifier(entries);
  const labels = new Map<string, string>();

  return entries.map((entry) => {
    const { row, isInDoubt } = entry;
    const identity = identify(entry);
    const identifiedBy = parts[(["unique", "shared"] as const).find((part) => entry[part]) ?? "name"];
    const label = labels.get(identity) ?? textOf(row, identifiedBy);
    labels.set(identity, label);

    const fields = isInDoubt ? doubted(row.fields, (_, { kind }) => kind === "amount") : row.fields;
    return { identity, label, identifiedBy, fields, sources: [row], differing: [] };
  });
}
