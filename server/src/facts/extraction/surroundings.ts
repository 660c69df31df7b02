import { Decimal, type Unit } from "@tieout/shared";
import { dateOf } from "./captions.ts";
import { Gaps } from "./gaps.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Line, textOf } from "./lines.ts";
import { endOf, takePeriod } from "./periods.ts";
import { factsOf, type Surroundings, type TableFact } from "./table-facts.ts";
import type { ItemTable } from "./tables.ts";
import { isChinese, tidy } from "./text.ts";
import { firstStated, noUnit, unitNote } from "./units.ts";

const generalNote =
  /除(?:特别|另有|非)|如无特|本报告.*单位|报表的?(?:金额)?单位|金额单位均|unless otherwise|all (?:amounts|figures)|(?:amounts|statements) are (?:presented|expressed|stated)/;

function agreed<T>(values: (T | null)[]): T | null {
  const [first, second] = new Set(values.filter((value) => value !== null));
  return second === undefined ? (first ?? null) : null;
}

function agreedUnit(units: (Unit | null)[]): Unit {
  return {
    exponent: agreed(units.map((unit) => unit?.exponent ?? null)),
    currency: agreed(units.map((unit) => unit?.currency ?? null)),
  };
}

/** The unit that a file states once for all its amounts. */
export function generalUnit(lines: Line[]): Unit {
  const notes = lines
    .filter(({ spots }) => spots.length <= 2)
    .map(textOf)
    .filter((text) => generalNote.test(text));
  return agreedUnit(
    notes.flatMap((text) =>
      text
        .split("。")
        .filter((part) => generalNote.test(part))
        .map(unitNote),
    ),
  );
}

/** The latest date that a table states, in its caption or over a column. */
function statedDate({ caption, columns }: ItemTable): string | null {
  const dates = columns.flatMap(({ heading: { period } }) =>
    period?.year && period.month ? (endOf(period, null, true) ?? []) : [],
  );
  return dateOf(caption) ?? dates.sort().at(-1) ?? null;
}

function dateIn(text: string): string | null {
  const { wording } = takePeriod(text);
  return wording?.year ? endOf(wording, null, true) : null;
}

/** The scale at which a table's bare figures equal those that the file states elsewhere with a unit. */
function corroboratedExponent(bare: TableFact[], stated: TableFact[]): number | null {
  const byKey = new Map(bare.map((fact) => [`${fact.item} ${fact.period} ${fact.scope === "parent"}`, fact]));

  return agreed(
    stated.map(({ item, period, scope, value, precision }) => {
      const twin = byKey.get(`${item} ${period} ${scope === "parent"}`);
      if (!twin || new Decimal(value).abs().lt(new Decimal(precision).times(1000))) return null;

      return (
        [0, 3, 4, 6, 8].find((exponent) =>
          new Decimal(`${twin.value}e${exponent}`).minus(value).abs().lte(precision),
        ) ?? null
      );
    }),
  );
}

/** What the rest of the file says about each table's unit and date. */
export function surroundingsOf(
  tables: ItemTable[],
  lines: Line[],
  file: string,
  lexicon: Lexicon,
): Surroundings[] {
  const titled = tables.filter(({ caption, isTransition }) => caption.title && !isTransition);
  const general = generalUnit(lines);
  const ofStatements = agreedUnit(
    titled.map(({ caption, columns }) =>
      firstStated([caption.unit, ...columns.map(({ heading }) => heading.unit)]),
    ),
  );
  const fileDate =
    agreed(titled.map(statedDate)) ??
    agreed(
      lines
        .slice(0, 8)
        .map(textOf)
        .filter((text) => /报告|报表|report|statements/.test(text) && text.length < 80)
        .map(dateIn),
    );

  let earlier: ItemTable | undefined;
  const surroundings = tables.map((table): Surroundings => {
    const sibling = table.caption.title && earlier?.section === table.section ? earlier : undefined;
    const nearDate = sibling ? statedDate(sibling) : null;
    const stated = statedDate(table) ?? fileDate;
    if (table.caption.title && statedDate(table)) earlier = table;

    const inherited = firstStated([
      table.caption.title || table.section.isSheet ? ofStatements : noUnit,
      general,
    ]);
    const named = firstStated([
      table.caption.unit,
      ...table.columns.map(({ heading }) => heading.unit),
      inherited,
    ]);
    const isInChinese = isChinese(
      table.entries
        .slice(0, 5)
        .map(({ spot }) =>
          spot.block.kind === "table" ? spot.block.rows[spot.row]?.map((cell) => cell?.text).join("") : "",
        )
        .join("") + table.columns.map(({ header }) => header).join(""),
    );

    return {
      // A currency named with no scale, as in "Amounts in USD", means whole units.
      unit: {
        exponent: inherited.exponent ?? (named.currency ? 0 : null),
        currency: inherited.currency ?? (isInChinese ? "CNY" : null),
      },
      date: stated ?? nearDate ?? dateIn(tidy(file).replace(/\.\w+$/, "")),
      isDateGuessed: stated === null,
    };
  });

  const drafts = tables.map((table, index) => {
    const around = surroundings[index];
    return around ? factsOf(table, around, lexicon, new Gaps()) : [];
  });
  const stated = drafts.flat().filter(({ status }) => status === "read");
  const exponents = drafts.map((facts) =>
    facts.some(({ status }) => status === "read") ? null : corroboratedExponent(facts, stated),
  );
  const ofBareStatements = agreed(exponents.filter((_, index) => tables[index]?.caption.title));

  return surroundings.map((around, index) => {
    const exponent = exponents[index] ?? (tables[index]?.caption.title ? ofBareStatements : null);
    return { ...around, unit: firstStated([around.unit, { exponent, currency: null }]) };
  });
}
