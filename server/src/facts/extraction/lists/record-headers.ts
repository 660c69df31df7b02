import type { Register } from "../../register-schema.ts";
import type { Vocabulary } from "../../vocabulary.ts";
import { type Line, textOf } from "../lines.ts";
import { Lexicon } from "../words/lexicon.ts";
import { takePeriod } from "../words/periods.ts";
import { tidy } from "../words/text.ts";
import {
  candidatesAt,
  fieldCount,
  fieldOf,
  type HeaderCell,
  isAllWords,
  type ListColumn,
  type ListHeader,
  mayHead,
  stack,
  unitIn,
} from "./list-headers.ts";

/** The header of a table of records, such as loans. `isLoose` where its own words do not show which register it is. */
export type RecordHeader = ListHeader & { isLoose: boolean };

/** A header may name a date beside its field, as 2025年末余额 does. `when` orders such columns. */
function readHeader({ group, text }: Pick<HeaderCell, "group" | "text">, register: string, lexicon: Lexicon) {
  const undated = (words: string) =>
    /\d{4}/.test(words) ? takePeriod(words).rest.replace(/截至|as (?:at|of)/, "") : words;
  const { year, month = 12 } = takePeriod(`${group} ${text}`).wording ?? {};

  return {
    match: fieldOf({ group: undated(group).trim(), text: undated(text) }, register, lexicon),
    when: year && year * 12 + month,
    unit: unitIn(`${group} ${text}`.trim()),
  };
}

/** Of two columns for one field, the later date wins, and then the better header. An undated one follows its left. */
function bestColumns(cells: Pick<HeaderCell, "group" | "text">[], register: string, lexicon: Lexicon) {
  const read = cells.map((cell) => readHeader(cell, register, lexicon));
  const dated = read.map((each, index) => ({
    ...each,
    when: read.slice(0, index + 1).findLast(({ when }) => when)?.when ?? 0,
  }));
  const ranked = dated.toSorted((a, b) => b.when - a.when || (a.match?.rank ?? 0) - (b.match?.rank ?? 0));

  return dated.map((each) => {
    const isBest = ranked.find(({ match }) => match?.field === each.match?.field) === each;
    return { match: isBest ? each.match : undefined, unit: each.unit };
  });
}

function columnsOf(rows: Line[], register: string, { table }: Register, lexicon: Lexicon) {
  const cells = stack(rows);
  const best = bestColumns(cells, register, lexicon);
  const has = (isFirm: boolean) =>
    table?.needs.every((fields) =>
      best.some(({ match }) => match && fields.includes(match.field) && !(isFirm && match.isLoose)),
    );
  if (!has(false)) return null;

  const columns = cells.map(
    ({ extent, heads }, index): ListColumn => ({
      extent,
      heads,
      field: best[index]?.match?.field ?? null,
      unit: best[index]?.unit ?? null,
      isGuessed: false,
    }),
  );
  return { columns, isLoose: !has(true) };
}

/** On a page, a header's cell of two lines stands half a line above its neighbours, and half a line below. */
function wrapsAround(line: Line, next: Line | undefined): boolean {
  const [own, other] = [line, next].map((each) => each?.spots[0]?.cell.drawn?.runs[0]?.box);
  return (
    own !== undefined && other !== undefined && line.frame === next?.frame && other[1] - own[1] < own[3] * 0.9
  );
}

/** Each way to read a header of records from this line, that with the most fields first. */
export function recordHeadersAt(lines: Line[], index: number, lexicon: Lexicon): RecordHeader[] {
  const line = lines[index];
  if (!line || (line.spots.length < 2 && !wrapsAround(line, lines[index + 1])) || !isAllWords(line))
    return [];

  const candidates = candidatesAt(lines, index);
  const letters = candidates[0]?.rows.map(textOf).join("") ?? "";

  return Object.entries(lexicon.vocabulary.registers)
    .filter(([register, definition]) => definition.table && mayHead(letters, register, definition, lexicon))
    .flatMap(([register, definition]) =>
      candidates.flatMap(({ rows, lineCount }) => {
        const read = columnsOf(rows, register, definition, lexicon);
        const below = read && columnsOf(rows.slice(1), register, definition, lexicon);
        const isCaption = read && below && fieldCount(below.columns) >= fieldCount(read.columns);

        return read && !isCaption ? { register, definition, lineCount, ...read } : [];
      }),
    )
    .sort((a, b) => fieldCount(b.columns) - fieldCount(a.columns));
}

/** What each cell of some lines would say as a header of this register's. */
export function columnsNamed(vocabulary: Vocabulary, register: string, lines: string[][]) {
  const lexicon = Lexicon.of(vocabulary);
  const { fields = {} } = vocabulary.registers[register] ?? {};

  return lines.map((texts) => {
    const cells = texts.map((text) => ({ group: "", text: tidy(text) }));

    return bestColumns(cells, register, lexicon).map(({ match, unit }, index) => {
      const text = cells[index]?.text ?? "";
      const labelled = Object.entries(fields).find(([, { label }]) =>
        [label.zh, label.en].map(tidy).includes(text),
      )?.[0];
      return { field: labelled ?? (match && Object.hasOwn(fields, match.field) ? match.field : null), unit };
    });
  });
}
