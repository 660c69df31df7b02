import { canonical } from "@tieout/shared";
import { diffArrays } from "diff";
import type { Edit } from "./edit.ts";
import { charactersOf, contentBetween, deletion, insertion, type TextBlock } from "./text-block.ts";

const segmenter = new Intl.Segmenter("zh", { granularity: "word" });

// Segmenting takes time that grows with the square of its input on Node 20, so it is given a phrase at a time.
const phrases = /[^\s，。；\ufffc]{1,500}|./gsu;

/** Past this many changed words a block counts as rewritten, which bounds the time that a comparison takes. */
const maxEditLength = 1000;

/** Each word's length, and a key that also tells its formatting, or which figure it is. */
function wordsOf(block: TextBlock): { key: string; length: number }[] {
  const words = (charactersOf(block).match(phrases) ?? []).flatMap((phrase) =>
    Array.from(segmenter.segment(phrase), ({ segment }) => segment),
  );
  let end = 0;

  return words.map(({ length }) => {
    end += length;

    return { key: canonical(contentBetween(block, end - length, end)), length };
  });
}

/** The edits that turn one text block into the other, a word at a time, anchored in the first. */
export function diffWords(before: TextBlock, after: TextBlock): Edit[] {
  if (before.node.content.eq(after.node.content)) return [];

  const oldWords = wordsOf(before);
  const newWords = wordsOf(after);
  const parts = diffArrays(oldWords, newWords, { comparator: (a, b) => a.key === b.key, maxEditLength }) ?? [
    { value: oldWords, added: false, removed: true },
    { value: newWords, added: true, removed: false },
  ];

  const edits: Edit[] = [];
  let oldOffset = 0;
  let newOffset = 0;

  for (const { value, added, removed } of parts) {
    const length = value.reduce((sum, word) => sum + word.length, 0);
    if (length === 0) continue;

    if (removed) edits.push(deletion(before, oldOffset, oldOffset + length));
    if (added) edits.push(insertion(before, oldOffset, contentBetween(after, newOffset, newOffset + length)));

    if (!added) oldOffset += length;
    if (!removed) newOffset += length;
  }

  return edits;
}
