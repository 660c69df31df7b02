import type { Localized } from "@tieout/shared";
import type { Path } from "../formulas.ts";

/** What is wrong, and the path to it. */
export interface Fault {
  path: Path;
  text: Localized;
}

export function fault(path: Path, zh: string, en: string): Fault {
  return { path, text: { zh, en } };
}

/** A fault for each entry that has the name of an earlier one. */
export function repeats(entries: { name: string; path: Path }[]): Fault[] {
  const seen = new Set<string>();

  return entries.flatMap(({ name, path }) => {
    const isRepeat = seen.has(name);
    seen.add(name);
    return isRepeat ? fault(path, `${name} 出现了不止一次。`, `${name} appears more than once.`) : [];
  });
}
