import { entryOf, type Localized, localize } from "@tieout/shared";
import { type Collection, filledOut, listOf, textOf, type Values, valuesOf, wordsOf } from "./field.ts";

/** One entry of a list or a table. */
export interface Entry {
  /** Its index in a list, or its name in a table. */
  at: string | number;
  values: Values;
}

/** A table's entries come in the order of their names, since the database keeps no other. */
export function entriesOf({ type }: Collection, stored: unknown): Entry[] {
  if (type === "list") return listOf(stored).map((values, at) => ({ at, values: valuesOf(values) }));

  return Object.entries(valuesOf(stored))
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .map(([at, values]) => ({ at, values: valuesOf(values) }));
}

export function storedAs({ type }: Collection, entries: Entry[]): unknown {
  return type === "list"
    ? entries.map(({ values }) => values)
    : Object.fromEntries(entries.map(({ at, values }) => [at, values]));
}

/** Empty for an entry that is known only by its place. */
export function idOf({ type, idField }: Collection, { at, values }: Entry): string {
  return type === "table" ? String(at) : textOf(entryOf(values, idField));
}

export function variantOf({ fields }: Collection, { values }: Entry): Localized | undefined {
  const [name, field] = Object.entries(fields).find(([, { type }]) => type === "variant") ?? [];

  return field?.type === "variant" ? entryOf(field.options, textOf(entryOf(values, name)))?.label : undefined;
}

const untitled = { zh: "未命名", en: "Untitled" };

/** In each language its own title, or else the other language's, or else its id. */
export function titleOf(collection: Collection, entry: Entry): Localized {
  const words = wordsOf(entry.values[collection.titleField]);

  return localize(
    (language) => words[language] || words.zh || words.en || idOf(collection, entry) || untitled[language],
  );
}

export function freeName(stem: string, taken: string[]): string {
  const base = stem.replace(/_\d+$/, "");
  const used = new Set(taken);

  let number = base === stem && used.has(stem) ? 2 : 1;
  while (used.has(`${base}_${number}`)) number++;
  return `${base}_${number}`;
}

/** A blank entry, or a copy of `original`, to stand at `index` under a name or id that no other has. */
export function newEntry(collection: Collection, entries: Entry[], index: number, original?: Entry): Entry {
  const { type, idField, stem, fields } = collection;
  const taken = entries.map((entry) => idOf(collection, entry));
  const id = freeName((original && idOf(collection, original)) || stem, taken);
  const values = original?.values ?? filledOut(fields);

  return { at: type === "table" ? id : index, values: idField ? { ...values, [idField]: id } : values };
}
