import { canonical, groupBy } from "@tieout/shared";
import { diffArrays } from "diff";
import { type Entry, idOf } from "../forms/shapes/entries.ts";
import type { Collection } from "../forms/shapes/field.ts";

/** One entry in two versions. It is absent from one of them if it was added or removed. */
export interface Match {
  before?: Entry;
  after?: Entry;
  moved: boolean;
}

/** For each entry of `after` that `before` has too, that earlier entry. */
function pairUp(collection: Collection, before: Entry[], after: Entry[]): Map<Entry, Entry> {
  const hasIds = collection.type === "table" || collection.idField !== undefined;
  const likenesses: ((entry: Entry) => string)[] = hasIds
    ? [(entry) => idOf(collection, entry)]
    : [({ values }) => canonical(values[collection.titleField]), withoutTitle, ({ at }) => String(at)];

  function withoutTitle({ values }: Entry) {
    return canonical({ ...values, [collection.titleField]: null });
  }

  const pairs = new Map<Entry, Entry>();
  for (const likenessOf of likenesses) {
    const paired = new Set(pairs.values());
    const free = groupBy(
      before.filter((entry) => !paired.has(entry)),
      likenessOf,
    );

    for (const entry of after.filter((each) => !pairs.has(each))) {
      const earlier = free.get(likenessOf(entry))?.shift();
      if (earlier) pairs.set(entry, earlier);
    }
  }

  return pairs;
}

/**
 * The entries in their new order, then those that were removed. The fewest that explain the new order count as
 * moved, so one that only made room for another does not.
 */
export function matchEntries(collection: Collection, before: Entry[], after: Entry[]): Match[] {
  const pairs = pairUp(collection, before, after);
  const kept = new Set(pairs.values());

  const oldOrder = before.filter((entry) => kept.has(entry));
  const newOrder = after.flatMap((entry) => pairs.get(entry) ?? []);
  const moved = new Set<Entry | undefined>(
    diffArrays(oldOrder, newOrder).flatMap(({ added, value }) => (added ? value : [])),
  );

  return [
    ...after.map((entry) => ({ before: pairs.get(entry), after: entry, moved: moved.has(pairs.get(entry)) })),
    ...before.filter((entry) => !kept.has(entry)).map((entry) => ({ before: entry, moved: false })),
  ];
}
