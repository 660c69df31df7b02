import { entryOf, type FigureMapping, type Guidance, groupBy, type Scope, type Unit } from "@tieout/shared";
import { type Block, quote } from "../../readers/index.ts";
import { cellAmount, cellUnit } from "../extraction/cell-amounts.ts";
import { Gaps } from "../extraction/gaps.ts";
import { type Spot, sectionsOf } from "../extraction/lines.ts";
import { givenUnit } from "../extraction/statements/surroundings.ts";
import { firstStated, wholeUnit } from "../extraction/words/units.ts";
import { doubted, type Reading, type StatedFact } from "../reading.ts";

type CellAt = (column: number | undefined) => Spot | undefined;

const compact = /^((?:19|20)\d\d)(?:(\d\d)(\d\d)?)?$/;
const divided = /^((?:19|20)\d\d)[-/年](?:(\d\d?)(?:[-/月](?:(\d\d?)(?:日|[ T]\d.*)?)?)?)?$/;

/** A year or a month stands for its last day. Any other day may be a month's label, or a date in another time zone. */
export function periodOf(text: string): { period: string; isInDoubt: boolean } | null {
  const [, year, month = "12", day] = compact.exec(text) ?? divided.exec(text) ?? [];
  if (!year || Number(month) < 1 || Number(month) > 12) return null;

  const lastDay = new Date(Date.UTC(Number(year), Number(month), 0)).getUTCDate();
  const date = Number(day ?? lastDay);
  if (date < 1 || date > lastDay) return null;

  const period = `${year}-${month.padStart(2, "0")}-${String(date).padStart(2, "0")}`;
  return { period, isInDoubt: date !== lastDay };
}

function scopeOf(at: CellAt, { scope }: FigureMapping, guidance: Guidance): Scope | undefined {
  if (guidance.scope ?? !scope) return guidance.scope ?? "unspecified";
  return entryOf(scope?.codes ?? {}, at(scope?.column)?.printed);
}

function unitOf(at: CellAt, mapping: FigureMapping, guidance: Guidance): Unit & { clashes: boolean } {
  const [unit, currency] = [mapping.unit, mapping.currency].map((column) => {
    const spot = at(column);
    return spot ? wholeUnit(`(${spot.text})`) : null;
  });
  const code = /^[A-Z]{3}$/.exec(at(mapping.currency)?.printed ?? "")?.[0];
  const stated = firstStated([
    givenUnit(guidance),
    { exponent: unit?.exponent ?? null, currency: currency?.currency ?? code ?? null },
  ]);

  // 万元 is written beside any currency, and 万美元 beside one alone.
  return { ...stated, clashes: ![undefined, null, "CNY", stated.currency].includes(unit?.currency) };
}

/** Reads a table of records whose columns a data card has explained. Nothing is guessed from its header. */
export function mappedFigures(
  blocks: Block[],
  mapping: FigureMapping,
  guidance: Guidance,
): Omit<Reading, "kind"> {
  const [header, ...records] = sectionsOf(blocks)[0]?.lines ?? [];
  const itemsByCode = groupBy(mapping.items, ({ code }) => code);
  const gaps = new Gaps();

  const facts = records.flatMap(({ spots }) => {
    const byColumn = new Map(spots.map((spot) => [spot.column + 1, spot]));
    const at: CellAt = (column) => byColumn.get(column ?? 0);
    const dated = periodOf(at(mapping.period)?.printed ?? "");
    const scope = scopeOf(at, mapping, guidance);
    const unit = unitOf(at, mapping, guidance);

    return (itemsByCode.get(at(mapping.code)?.printed) ?? []).flatMap(({ item, column }): StatedFact[] => {
      const spot = at(column);
      if (!spot || spot.isBlank) return [];
      if (!spot.amount || !dated || !scope) {
        gaps.add(spot.amount ? "record" : "figure", spot);
        return [];
      }

      const { value, precision, currency } = cellAmount(spot, spot.amount.digits, unit, 0);
      const own = cellUnit(spot, unit);
      const doubts = doubted([
        own.exponent === null && "unit",
        (own.currency === null || unit.clashes) && "currency",
        dated.isInDoubt && "period",
      ]);
      const slot = { about: null, item, period: dated.period, scope };
      const stated = { standing: "statement", comparative: false, quotation: quote(spot) } as const;

      return [{ ...slot, value, precision, currency, ...doubts, ...stated }];
    });
  });

  const corner = header?.spots[0];
  if (corner && facts.length === 0 && !gaps.reason) gaps.add("unmapped", corner);

  return {
    status: gaps.reason ? "partial" : "read",
    reason: gaps.reason,
    period: facts.reduce<string | null>((last, { period }) => (last && last > period ? last : period), null),
    books: guidance.books ?? null,
    continues: false,
    names: { company: null, parties: [] },
    facts,
    rows: [],
  };
}
