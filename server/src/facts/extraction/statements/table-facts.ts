import { groupBy, type Scope, type Unit } from "@tieout/shared";
import { quote } from "../../../readers/index.ts";
import { doubted, type StatedFact } from "../../reading.ts";
import { cellAmount, cellUnit, columnDecimals } from "../cell-amounts.ts";
import type { Gaps } from "../gaps.ts";
import { isRecognised, type Spot } from "../lines.ts";
import type { Lexicon } from "../words/lexicon.ts";
import { firstStated } from "../words/units.ts";
import { type Dates, datedColumns } from "./dating.ts";
import type { Entry } from "./entries.ts";
import { namedEquations, provenBy, runEquations } from "./proof.ts";
import { signer, withProvenSigns } from "./signs.ts";
import { choose } from "./sums.ts";
import type { ItemTable } from "./tables.ts";

/** What is known of a table from outside it. */
export interface Surroundings {
  /** What a person said, which outranks the table's headers. */
  givenUnit: Unit;
  /** What the rest of the file supplies where the table says nothing. */
  unit: Unit;
  /** The currency to offer, in doubt, where nothing names one. */
  likelyCurrency: string;
  dates: Dates;
}

export type TableFact = Omit<StatedFact, "standing">;

/** Leaves out a column that only translates another into a second currency. */
function inReportingCurrency(entries: Entry[]): Entry[] {
  const currencyOf = ({ column }: Entry) => column.heading.unit?.currency;
  const [[main] = []] = [...groupBy(entries.filter(currencyOf), currencyOf).values()].sort(
    (a, b) => b.length - a.length,
  );

  return entries.filter((entry) => !main || !currencyOf(entry) || currencyOf(entry) === currencyOf(main));
}

/** The unit that holds for a cell that has none of its own. */
function outerUnit({ row, column }: Entry, { caption }: ItemTable, around: Surroundings): Unit {
  const sources = [
    { unit: row.unit, text: "" },
    { unit: column.heading.unit, text: column.header },
    { unit: caption.unit, text: caption.text },
  ];
  const unit = firstStated([around.givenUnit, ...sources.map((source) => source.unit), around.unit]);

  // A bare $ is the dollar that the caption or the file names.
  const namesUsDollar = sources.some(
    (source) => source.unit?.currency === "USD" && /us ?[$d]|u\.s\.|united states|美[元金]/.test(source.text),
  );
  const dollar = [caption.unit, around.unit].find(
    ({ currency }) => currency !== "USD" && currency?.endsWith("D"),
  );
  const isOtherDollar =
    unit.currency === "USD" && !around.givenUnit.currency && !row.unit.currency && !namesUsDollar;
  return isOtherDollar && dollar ? { ...unit, currency: dollar.currency } : unit;
}

/** The first amount of a known item that is left out for no known reason. */
function lostAmount(entries: Entry[], undated: Entry[]): Spot | undefined {
  const isFilled = ({ amount }: Spot) => Number(amount?.digits ?? 0) !== 0;
  const inColumns = undated.filter(({ column }) => column.items.length === 0).map(({ spot }) => spot);

  return [...entries.flatMap(({ unread }) => unread), ...inColumns].find(isFilled);
}

/** One value for each item of each column. A column of zeros was never filled in. */
function valuesOf(table: ItemTable, around: Surroundings, lexicon: Lexicon, gaps: Gaps) {
  const { columns, undated } = datedColumns(inReportingCurrency(table.entries), table, around.dates);
  const filled = table.entries.find(({ spot }) => !spot.amount || Number(spot.amount.digits) !== 0);
  if (columns.length === 0 && table.caption.title && filled) gaps.add("period", filled.spot);

  const lost = columns.length > 0 ? lostAmount(table.entries, undated) : undefined;
  if (lost) gaps.add("column", lost);

  const sign = signer(columns.flat(), lexicon);
  return columns.map((entries) => {
    const decimals = columnDecimals(entries.map(({ spot }) => spot));
    const candidates = entries.flatMap((entry) => {
      const { spot } = entry;
      if (!spot.amount) {
        gaps.addFigure(spot);
        return [];
      }

      const outer = outerUnit(entry, table, around);
      const amount = cellAmount(spot, sign(entry, spot.amount.digits), outer, decimals);
      return [{ ...entry, ...amount, unit: cellUnit(spot, outer) }];
    });

    return candidates.every(({ value }) => Number(value) === 0)
      ? []
      : choose(withProvenSigns(candidates, lexicon), lexicon.vocabulary.sums);
  });
}

export function factsOf(table: ItemTable, around: Surroundings, lexicon: Lexicon, gaps: Gaps): TableFact[] {
  const columns = valuesOf(table, around, lexicon, gaps);
  const values = columns.flat();
  const latest = values.reduce((last, { period }) => (period > last ? period : last), "");

  const named = (column: typeof values) =>
    namedEquations(new Map(column.map((each) => [each.match.item, each])), lexicon.vocabulary.sums);
  const headed = table.columns.flatMap(({ heading }) => (heading.understood && heading.scope) || []);
  const hasLostScope = ({ column, row }: Pick<Entry, "column" | "row">, scope: Scope) =>
    !column.heading.scope && !row.scope && headed.some((each) => each !== scope);
  const needsProof = values.some(({ spot }) => isRecognised(spot));
  const runs = needsProof || table.caption.title ? runEquations(table.figures) : [];
  const proven = provenBy(needsProof ? [...columns.flatMap(named), ...runs] : []);
  const footed = new Set(runs.map(([total]) => total));

  return values.map(({ about, match, period, scope, value, precision, spot, unit, ...entry }) => ({
    about,
    item: match.item,
    period,
    scope,
    value,
    precision,
    currency: unit.currency ?? around.likelyCurrency,
    ...doubted([
      unit.exponent === null && "unit",
      unit.currency === null && "currency",
      entry.isPeriodGuessed && "period",
      (table.caption.title?.isGuessed || hasLostScope(entry, scope)) && "scope",
      isRecognised(spot) && !proven.has(spot) && "digits",
      table.isMixed && about === null && "party",
      !entry.isSure && "label",
    ]),
    comparative: period < latest,
    ...(entry.column.heading.version === "restated" && { restated: true }),
    ...(footed.has(spot) && { footed: true }),
    quotation: quote(spot),
  }));
}
