import type { Box } from "@tieout/shared";
import type { Block, Cell, Drawn, Run } from "./blocks.ts";

/** Upright text on a page, in points from its top left corner. */
export interface Piece {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
}

interface Page {
  page: number;
  width: number;
  boxOf(piece: Piece): Box;
}

/** Pieces that belong together: a cell, or the lines of a paragraph. Its position is that of its last line. */
interface Phrase extends Piece {
  runs: Run[];
}

/** Gaps, in ems. */
const spaceGap = 0.15;
const cellGap = 0.9;

const figure = /^[-($]*\d[\d,.]*[)%]?$|^[-–—]+$|^\$$/;
const money = /^[-($]*(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+\.\d\d)\)?$/;
const groupedMoney = /^[-(]?\d{1,3}(?:,\d{3})+\.\d\d\)?$/;
const wideCharacter = /[⺀-￯]/;

function widthOf(text: string): number {
  let width = 0;
  for (const character of text)
    width += wideCharacter.test(character) ? 1 : " ,.".includes(character) ? 0.3 : 0.55;
  return width;
}

/** How far along `text` the character at `index` starts, from 0 to 1, by the usual widths of characters. */
export function fractionAt(text: string, index: number): number {
  return widthOf(text.slice(0, index)) / widthOf(text);
}

/** Narrow columns leave only a space between two figures, so a piece may end in the figures of several cells. */
function splitFigures(piece: Piece): Piece[] {
  const { text, left, right } = piece;
  const space = text.lastIndexOf(" ");
  if (space < 1 || !money.test(text.slice(space + 1))) return [piece];

  const at = (index: number) => left + (right - left) * fractionAt(text, index);
  return [
    ...splitFigures({ ...piece, text: text.slice(0, space), right: at(space) }),
    { ...piece, text: text.slice(space + 1), left: at(space + 1) },
  ];
}

function linesOf(pieces: Piece[]): Piece[][] {
  const lines: Piece[][] = [];
  let first: Piece | undefined;

  for (const piece of pieces.toSorted((a, b) => a.baseline - b.baseline)) {
    if (!first || piece.baseline - first.baseline > Math.min(piece.size, first.size) * 0.4) {
      first = piece;
      lines.push([]);
    }
    lines.at(-1)?.push(piece);
  }
  return lines.map((line) => line.toSorted((a, b) => a.left - b.left));
}

function extend(phrase: Phrase, next: Phrase, separator: string): void {
  const offset = phrase.text.length + separator.length;

  phrase.text += separator + next.text;
  phrase.right = next.right;
  for (const { start, end, box } of next.runs)
    phrase.runs.push({ start: start + offset, end: end + offset, box });
}

function phrasesOf(line: Piece[], page: Page): Phrase[] {
  const pieces = line.flatMap(splitFigures);
  const lastWords = pieces.findLastIndex(({ text }) => !figure.test(text));
  const endsInFigures = pieces.length - lastWords > 2;
  const phrases: Phrase[] = [];

  for (const [index, piece] of pieces.entries()) {
    const previous = pieces[index - 1];
    const isOverprint = previous?.text === piece.text && piece.left - previous.left < piece.size * 0.1;
    if (isOverprint) continue;

    const next = { ...piece, runs: [{ start: 0, end: piece.text.length, box: page.boxOf(piece) }] };
    const phrase = phrases.at(-1);
    const gap = phrase ? (piece.left - phrase.right) / piece.size : cellGap;
    const startsFigure =
      endsInFigures && index > lastWords && (gap > spaceGap || groupedMoney.test(piece.text));
    const followsMoney = phrase && groupedMoney.test(phrase.text) && /^\d/.test(piece.text);

    if (!phrase || gap >= cellGap || followsMoney || (startsFigure && !/^[-(]$/.test(phrase.text)))
      phrases.push(next);
    else extend(phrase, next, gap > spaceGap ? " " : "");
  }
  return phrases;
}

/** Rejoins a figure that a narrow cell broke over two lines, since its first part alone looks like a figure too. */
function joinBrokenFigures(lines: Phrase[][]): void {
  for (const [index, line] of lines.entries()) {
    for (const start of line.filter(
      ({ text }) => /^[-(]?\d{1,3},[\d,.]*$/.test(text) && !groupedMoney.test(text),
    )) {
      for (const below of lines.slice(index + 1, index + 3)) {
        const position = below.findIndex(
          (rest) =>
            rest.left < start.right &&
            rest.right > start.left &&
            rest.baseline - start.baseline < start.size * 1.8 &&
            groupedMoney.test(start.text + rest.text),
        );
        const [rest] = position < 0 ? [] : below.splice(position, 1);
        if (rest) extend(start, { ...rest, right: start.right }, "");
      }
    }
  }
}

function runsOn(above: Phrase, below: Phrase, margin: number, page: Page): boolean {
  const isFull = above.right > Math.max(margin - page.width * 0.1, page.width * 0.7);
  const isIndented = below.left > above.left + below.size;

  return (
    isFull &&
    !isIndented &&
    above.right - above.left > page.width * 0.5 &&
    below.baseline - above.baseline < above.size * 2.6 &&
    Math.abs(above.size - below.size) < above.size * 0.15 &&
    !/[。：]$/.test(above.text)
  );
}

/** Lines with several cells become the rows of tables, and all other lines become paragraphs. */
export function layOut(pieces: Piece[], page: Page): Block[] {
  const lines = linesOf(pieces).map((line) => phrasesOf(line, page));
  joinBrokenFigures(lines);

  const margin = pieces.reduce((furthest, { right }) => Math.max(furthest, right), 0);
  const merged: Phrase[][] = [];
  for (const line of lines) {
    const [above, besideAbove] = merged.at(-1) ?? [];
    const [phrase, beside] = line;
    if (!phrase) continue;

    if (above && !besideAbove && !beside && runsOn(above, phrase, margin, page)) {
      const breaksWord = wideCharacter.test(above.text.slice(-1) + phrase.text.charAt(0));
      const breaksNumber = wideCharacter.test(above.text) && /\d[,.]?$/.test(above.text);
      extend(above, phrase, breaksWord || breaksNumber ? "" : " ");
      Object.assign(above, { left: phrase.left, baseline: phrase.baseline });
    } else {
      merged.push(line);
    }
  }

  const origin = { page: page.page };
  const blocks: Block[] = [];
  for (const line of merged) {
    const cells = line.map(({ text, left, right, runs }): Cell & { drawn: Drawn } => ({
      text,
      drawn: { extent: [left / page.width, right / page.width], runs },
    }));
    const [first, second] = cells;
    const last = blocks.at(-1);

    if (first && !second) blocks.push({ kind: "paragraph", origin, ...first });
    else if (last?.kind === "table") last.rows.push(cells);
    else blocks.push({ kind: "table", origin, rows: [cells] });
  }
  return blocks;
}
