import { diffArrays } from "diff";

export interface Stretch {
  text: string;
  fate: "kept" | "added" | "removed";
}

const segmenter = new Intl.Segmenter("zh", { granularity: "word" });

/** Past this many changed words, marking them takes long and helps nobody: the text was rewritten. */
const mostChangedWords = 1000;

/** By line first, since segmenting one long text takes time that grows with its square. */
function wordsIn(text: string): string[] {
  return text
    .split(/(?<=\n)/)
    .flatMap((line) => Array.from(segmenter.segment(line), ({ segment }) => segment));
}

/** Both texts in one: without its added stretches it is `before`, and without its removed ones, `after`. */
export function markWords(before: string, after: string): Stretch[] {
  const parts = diffArrays(wordsIn(before), wordsIn(after), { maxEditLength: mostChangedWords }) ?? [
    { value: [before], added: false, removed: true },
    { value: [after], added: true, removed: false },
  ];

  return parts.map(({ value, added, removed }) => ({
    text: value.join(""),
    fate: added ? "added" : removed ? "removed" : "kept",
  }));
}
