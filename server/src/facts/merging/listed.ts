import type { Field, RegisterRow } from "@tieout/shared";

/** A row of a material, counted from 0 in its register, or the number of an entry that a person made. */
export type Origin = { versionId: string; position: number } | { entry: number };

/** A row as one source gives it. */
export interface Listed extends Pick<RegisterRow, "register" | "party" | "fields"> {
  /** The same for the rows of one table. */
  list: string;
  origin: Origin;
  /** Its material only quotes others. */
  isSecondHand: boolean;
}

/** A row as it counts. */
export interface Merged extends Omit<RegisterRow, "register" | "party"> {
  /** The rows that describe it, the one that is used first. */
  sources: Listed[];
  /** The fields in which they disagree. */
  differing: string[];
}

export function textOf({ fields }: Pick<Listed, "fields">, field: string): string {
  const value = fields[field];
  return value?.kind === "text" ? value.text : "";
}

export function append<T>(groups: Map<string, T[]>, key: string, value: T): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

/** Returns a function that gives a stem back the first time, and then with #2, #3 and so on. */
export function numbering(): (stem: string) => string {
  const counts = new Map<string, number>();

  return (stem) => {
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);
    return count === 1 ? stem : `${stem}#${count}`;
  };
}

/** The fields, where those that `isDoubted` picks need confirmation. */
export function doubted(
  fields: Listed["fields"],
  isDoubted: (id: string, field: Field) => boolean,
): Listed["fields"] {
  return Object.fromEntries(
    Object.entries(fields).map(([id, field]) => [
      id,
      isDoubted(id, field) ? { ...field, status: "needs_confirmation" } : field,
    ]),
  );
}
