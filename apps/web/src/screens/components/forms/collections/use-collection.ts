import { useState } from "react";
import { type Entry, entriesOf, newEntry, storedAs } from "../shapes/entries.ts";
import type { Collection, Values } from "../shapes/field.ts";

/** A list or a table that is being edited, and which of its entries is open. */
export function useCollection(shape: Collection, stored: unknown, onChange: (stored: unknown) => void) {
  /** A table's entries keep the key that they came with, so that one which is renamed stays where it is on screen. */
  const [keys, setKeys] = useState<ReadonlyMap<Entry["at"], string>>(new Map());
  const keyOf = ({ at }: Entry) => keys.get(at) ?? String(at);

  const found = entriesOf(shape, stored);
  const entries = shape.type === "list" ? found : found.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));

  const [openAt, setOpenAt] = useState<Entry["at"] | null>(null);
  /** It can be put back until the next entry is added, renamed or moved, so its name is still free. */
  const [removed, setRemoved] = useState<Entry | null>(null);
  /** Counts the changes that put another entry in the open place, whose fields must then start afresh. */
  const [shifts, setShifts] = useState(0);

  const chosen = entries.find(({ at }) => at === openAt);
  const open = shape.layout === "panes" ? (chosen ?? entries[0]) : chosen;

  function store(next: Entry[], nowOpen: Entry["at"] | null) {
    onChange(storedAs(shape, next));
    setOpenAt(nowOpen);
    setRemoved(null);
  }

  function insert(entry: Entry) {
    const place = typeof entry.at === "number" ? Math.min(entry.at, entries.length) : entries.length;
    store(entries.toSpliced(place, 0, entry), shape.type === "list" ? place : entry.at);
    setShifts(shifts + 1);
  }

  function create(index: number, original?: Entry) {
    const entry = newEntry(shape, entries, index, original);

    // A tilde sorts after every name.
    if (shape.type === "table") setKeys(new Map(keys).set(entry.at, `~${String(shifts).padStart(6, "0")}`));
    insert(entry);
  }

  const after = (entry?: Entry) => (entry ? entries.indexOf(entry) + 1 : entries.length);

  return {
    shape,
    entries,
    open,
    removed,
    shifts,
    keyOf,
    show: setOpenAt,
    add: () => create(after(chosen)),
    copy: (entry: Entry) => create(after(entry), entry),

    change(entry: Entry, values: Values) {
      onChange(storedAs(shape, entries.with(entries.indexOf(entry), { ...entry, values })));
    },
    rename(entry: Entry, name: string) {
      setKeys(new Map(keys).set(name, keyOf(entry)));
      store(entries.with(entries.indexOf(entry), { ...entry, at: name }), name);
    },
    move(entry: Entry, by: number) {
      const from = entries.indexOf(entry);
      store(entries.toSpliced(from, 1).toSpliced(from + by, 0, entry), from + by);
    },
    remove(entry: Entry) {
      const place = entries.indexOf(entry);
      const neighbour = entries[place - 1]?.at ?? null;

      store(entries.toSpliced(place, 1), shape.layout === "panes" ? neighbour : null);
      setRemoved(entry);
      setShifts(shifts + 1);
    },
    restore: () => removed && insert(removed),
  };
}

export type Edited = ReturnType<typeof useCollection>;
