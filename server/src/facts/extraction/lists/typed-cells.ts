import { Decimal, type Field, numberIn, optionIn, type Quotation } from "@tieout/shared";
import { quote } from "../../../readers/index.ts";
import type { Gaps } from "../gaps.ts";
import { isRecognised, type Spot } from "../lines.ts";
import { readDates } from "../words/dates.ts";
import { bare, tidy } from "../words/text.ts";
import { amountField, amountFormats, cellText, type OuterUnits, percentIn } from "./list-fields.ts";
import type { List } from "./lists.ts";

/** What a cell says, as text. `isGuess` where it could be read another way. */
type Reader = (spot: Spot) => { text: string | null | undefined; isGuess?: boolean };

/**
 * Bare numbers are fractions where none in the column is above 1. Under a header with a % sign they are not, unless
 * they add up to 1, and then small ones are a guess.
 */
function percentReader(column: Spot[], heads: Spot[]): Reader {
  const plain = column
    .flatMap((spot) => percentIn(spot) ?? [])
    .flatMap(({ number, hasSign }) => (hasSign ? [] : number));
  const areSmall = plain.every((number) => number.lte(1));
  const isHeaded = heads.some(({ text }) => text.includes("%"));
  const addUp = plain
    .reduce((sum, number) => sum.plus(number), new Decimal(-1))
    .abs()
    .lt("0.001");
  const areFractions = areSmall && (!isHeaded || addUp);

  return (spot) => {
    const read = percentIn(spot);
    const fraction = read && (read.hasSign || !areFractions ? read.number.dividedBy(100) : read.number);
    const isGuess = read?.hasSign === false && (areSmall ? !areFractions : !isHeaded && read.number.lte(1));

    return {
      text: fraction?.gte(0) && fraction.lte(1) ? fraction.toDecimalPlaces(10).toFixed() : null,
      isGuess,
    };
  };
}

/** A month stands for its first day, where the day matters little. */
function monthIn({ text, cell }: Spot): string | null {
  const [, year, month] =
    /^((?:19|20)\d\d)(?:[-/年]|\.(?=\d\d))(0?[1-9]|1[0-2])月?$/.exec(cell.date ?? text) ?? [];
  return year && month ? `${year}-${month.padStart(2, "0")}-01` : null;
}

/** Returns a function that reads a cell of a list as its field's type. Null for one that gives nothing. */
export function fieldReader(list: List, units: OuterUnits, gaps: Gaps) {
  const { header, rows } = list;
  const { fields, placeholders } = header.definition;
  const blanks = new Set(placeholders.map((word) => bare(tidy(word))));
  const formats = amountFormats(list, units);
  const cellsOf = (...ids: string[]) => rows.flatMap((cells) => ids.flatMap((id) => cells.get(id) ?? []));

  const dateFields = Object.keys(fields).filter((id) => fields[id]?.type === "date");
  const dates = readDates(cellsOf(...dateFields), null);
  const [firstDue] = cellsOf(...dateFields.filter((id) => !fields[id]?.isAside));
  if (dates.isInDoubt && firstDue) gaps.add("dayOrMonth", firstDue);

  const readers = new Map(
    Object.entries(fields).flatMap(([id, field]): [string, Reader][] => {
      switch (field.type) {
        case "percent":
          return [
            [id, percentReader(cellsOf(id), header.columns.find((each) => each.field === id)?.heads ?? [])],
          ];
        case "date":
          return [
            [
              id,
              (spot) => ({
                text: dates.read(spot) ?? (field.isAside ? monthIn(spot) : null),
                isGuess: dates.isInDoubt,
              }),
            ],
          ];
        case "number":
          return [[id, ({ text }) => ({ text: numberIn(text) })]];
        case "choice":
          return [[id, ({ text }) => ({ text: optionIn(text, field) })]];
        case "text":
        case "amount":
          return [];
      }
    }),
  );

  return (id: string, spot: Spot): Field<Quotation> | null => {
    const [format, read] = [formats.get(id), readers.get(id)];
    if (format) return amountField(spot, format, gaps);
    if (!read) return header.definition.table && spot.isBlank ? null : cellText(spot);

    const { text, isGuess } = read(spot);
    const isMissed = !text && !spot.isBlank && !fields[id]?.isAside && !blanks.has(bare(spot.text));
    if (isMissed) gaps.add(fields[id]?.type === "date" ? "date" : "cell", spot);
    if (!text) return null;

    const isInDoubt = isGuess === true || isRecognised(spot);
    return { kind: "text", text, ...(isInDoubt && { status: "needs_confirmation" }), evidence: quote(spot) };
  };
}
