import { canonical } from "@tieout/shared";
import { diffArrays } from "diff";
import type { Edit } from "./edit.ts";
import { charactersOf, contentBetween, deletion, insertion, type TextBlock } from "./text-block.ts";

const segmenter = new Intl.Segmenter("zh", { granularity: "word" });

// Segmenting takes time that grows with the square of its input on Node 20, so it is given a phrase at a time.
const phrases = /[^\s，。；\ufffc]{1,500}|./gsu;

/** Past this many changed words a block counts as rewritten, which bounds the time that a comparison takes. */
const maxEditLength = 1000;

interface Word {
  /** It also tells the word's formatting, or which figure it is. */
  key: string;
  length: number;
  opensSentence: boolean;
}

function wordsOf(block: TextBlock): Word[] {
  const characters = charactersOf(block);
  const words = (characters.match(phrases) ?? []).flatMap((phrase) =>
    Array.from(segmenter.segment(phrase), ({ segment }) => segment),
  );
  let end = 0;

  return words.map(({ length }) => {
    const start = end;
    end += length;

    return {
      key: canonical(contentBetween(block, start, end)),
      length,
      opensSentence:
        start === 0 || /([。；！？]|[.!?] )$/.test(characters.slice(Math.max(0, start - 2), start)),
    };
  });
}

/**
 * A comparison finds "The [visit is done. The ]lessee", where a person added a sentence. Gives how far back such a
 * change can start, with the same result, so that it starts with its sentence.
 */
function slideToSentence(unchanged: Word[], changed: Word[]): number {
  if (changed[0]?.opensSentence) return 0;

  let distance = 0;
  for (const [index, word] of unchanged.toReversed().entries()) {
    if (word.key !== changed.at(-1 - index)?.key) break;

    distance += word.length;
    if (word.opensSentence) return distance;
  }

  return 0;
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

  for (const [index, { value, added, removed }] of parts.entries()) {
    const length = value.reduce((sum, word) => sum + word.length, 0);
    if (length === 0) continue;

    const [previous, next] = [parts[index - 1], parts[index + 1]];
    const standsAlone = previous && [previous, next].every((part) => !part?.added && !part?.removed);
    const back = standsAlone ? slideToSentence(previous.value, value) : 0;
    const [oldStart, newStart] = [oldOffset - back, newOffset - back];

    if (removed) edits.push(deletion(before, oldStart, oldStart + length));
    if (added) edits.push(insertion(before, oldStart, contentBetween(after, newStart, newStart + length)));

    if (!added) oldOffset += length;
    if (!removed) newOffset += length;
  }

  return edits;
}
