import { Decimal, decimalsOf } from "@tieout/shared";
import { partsOf } from "../../register-schema.ts";
import type { Register } from "../../vocabulary.ts";
import { isOnPage, type Spot } from "../lines.ts";
import { wordPattern } from "../words/lexicon.ts";
import { type ListHeader } from "./list-headers.ts";
import type { Cells, ListLine } from "./list-lines.ts";

export interface Things {
  rows: Cells[];
  /** The fields whose amounts add up to the list's own total. */
  totalled: Set<string>;
  /** Its columns were made out from a page, and its own total or its nameless rows suggest a misreading. */
  isInDoubt: boolean;
}

const endsInTotal = String.raw`(?:合计|小计|总计|总价值?|总值|总金?额|(?<![a-z])(?:sub)?total)(?:\(.*\))?:?$`;

/** Matches the words of a total, a remark or a signature. */
export function closingWords({ closingRows }: Register): RegExp {
  return new RegExp(`^[([]?${wordPattern(closingRows)}(?:$|[^\\p{L}]|金额|人民币|大写)|${endsInTotal}`, "u");
}

/** Tells the lines that list nothing: by their words, or because they add up the rows above them. */
function closingTest(definition: Register): (line: ListLine) => boolean {
  const identity = partsOf(definition);
  const words = closingWords(definition);
  const sums = { all: 0, recent: 0, recentCount: 0, hasNumbers: false };

  return ({ line, cells, value }) => {
    const isNumbered = [identity.unique, identity.shared].some((field) =>
      /\d/.test(cells.get(field)?.cell.text ?? ""),
    );
    const amount = Number(value?.amount?.digits ?? 0);
    const saysSo = (spot: Spot | undefined) =>
      spot && !spot.cell.numeric && words.test(spot.text) && !(isNumbered && /^total [a-z]/.test(spot.text));
    const addsUp =
      sums.hasNumbers &&
      !isNumbered &&
      sums.recentCount > 1 &&
      [sums.all, sums.recent].some((sum) => Math.abs(sum - amount) < 0.005);

    if (
      saysSo(line.spots[0]) ||
      saysSo(line.spots[1]) ||
      saysSo(cells.get(identity.name)) ||
      (value && addsUp)
    ) {
      sums.recent = 0;
      return true;
    }

    sums.all += amount;
    sums.recent += amount;
    sums.recentCount++;
    sums.hasNumbers ||= isNumbered;
    return false;
  };
}

function rowsIn(lines: ListLine[], definition: Register): Cells[] {
  const { name, unique, shared } = partsOf(definition);
  const closes = closingTest(definition);
  const rows: Cells[] = [];

  for (const each of lines) {
    const { line, cells, value } = each;
    const isRemark = !value && line.spots.some((spot) => spot.cell.drawn ?? spot.text.includes(":"));
    if (isRemark || closes(each)) continue;

    for (const field of [name, shared]) {
      const above = rows.at(-1)?.get(field);
      const reachesDown = above && above.row + (above.cell.rowSpan ?? 1) > (line.spots[0]?.row ?? 0);
      if (reachesDown && !cells.has(field)) cells.set(field, above);
    }
    if ([name, unique, shared].some((field) => cells.has(field)) && (value ?? cells.size > 1))
      rows.push(cells);
  }
  return rows;
}

/** For each amount in the list's last line of figures, if that is no row, whether the rows add up to it. */
export function totalsOf(body: ListLine[], rows: Cells[], { fields }: Register): Map<string, boolean> {
  const last = body.findLast(({ value }) => value);
  const totals = new Map<string, boolean>();
  if (!last || rows.includes(last.cells)) return totals;

  for (const [field, { amount }] of last.cells) {
    if (!amount || fields[field]?.type !== "amount") continue;

    const rest = rows.reduce(
      (left, cells) => left.minus(cells.get(field)?.amount?.digits ?? 0),
      new Decimal(amount.digits),
    );
    totals.set(field, rest.abs().lte(`${rows.length}e-${decimalsOf(amount.digits)}`));
  }
  return totals;
}

/** A column that is short of digits, or repeats itself often, numbers something other than the things listed. */
function dropWrongGuess({ columns }: ListHeader, rows: Cells[]): void {
  const field = columns.find(({ isGuessed }) => isGuessed)?.field;
  if (!field) return;

  const texts = rows.map((cells) => cells.get(field)?.text ?? "");
  const numbers = new Set(texts.filter((text) => text.length >= 4 && /\d/.test(text)));
  if (numbers.size < rows.length * 0.7) for (const cells of rows) cells.delete(field);
}

/** The lines of a list that each describe one thing, such as a machine. */
export function thingsIn(body: ListLine[], header: ListHeader): Things {
  const { name, values } = partsOf(header.definition);
  const rows = rowsIn(body, header.definition);
  dropWrongGuess(header, rows);

  const isDrawn = body.some(({ line }) => isOnPage(line));
  const totals = isDrawn ? totalsOf(body, rows, header.definition) : new Map<string, boolean>();
  const missesTotal = totals.get(values.find((field) => totals.has(field)) ?? "") === false;
  const isRagged = isDrawn && new Set(rows.map((cells) => cells.has(name))).size > 1;

  return {
    rows,
    totalled: new Set([...totals.keys()].filter((field) => totals.get(field))),
    isInDoubt: isRagged || missesTotal,
  };
}
