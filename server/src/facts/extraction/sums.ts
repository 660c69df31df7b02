import { Decimal, decimalsOf } from "@tieout/shared";
import type { Vocabulary } from "../vocabulary.ts";
import type { ItemMatch } from "./lexicon.ts";

interface Candidate {
  match: ItemMatch;
  digits: string;
}

/** True if a sum that the item is part of holds with this value, false if all of them fail, else null. */
function addsUp(item: string, values: Map<string, string>, sums: Vocabulary["sums"]): boolean | null {
  const results = sums.flatMap(({ total, add, subtract }) => {
    const terms = [total, ...add, ...subtract];
    const digits = terms.flatMap((term) => values.get(term) ?? []);
    if (!terms.includes(item) || digits.length < terms.length) return [];

    const signed = digits.map((each, index) =>
      new Decimal(each).times(index > 0 && index <= add.length ? 1 : -1),
    );
    const [printedTotal = new Decimal(0), ...parts] = signed;
    const rounding = Decimal.sum(...digits.map((each) => `1e-${decimalsOf(each)}`));
    return [
      Decimal.sum(printedTotal, ...parts)
        .abs()
        .lte(rounding),
    ];
  });

  return results.length === 0 ? null : results.includes(true);
}

/**
 * Picks one candidate for each item in a column. The statement's own sums decide between rows that claim the
 * same item. A failing sum alone casts no doubt on a clear label: then it is the statement that is wrong.
 */
export function choose<T extends Candidate>(
  candidates: T[],
  sums: Vocabulary["sums"],
): (T & { isSure: boolean })[] {
  const byItem = new Map<string, T[]>();
  for (const candidate of candidates.toSorted((a, b) => a.match.rank - b.match.rank)) {
    const rivals = byItem.get(candidate.match.item) ?? [];
    if (rivals.length < 8 && !rivals.some(({ digits }) => new Decimal(digits).eq(candidate.digits)))
      rivals.push(candidate);
    byItem.set(candidate.match.item, rivals);
  }
  const best = new Map([...byItem].map(([item, [first]]) => [item, first?.digits ?? "0"]));

  return [...byItem].flatMap(([item, rivals]) => {
    const verdicts = rivals.map(({ digits }) => addsUp(item, new Map(best).set(item, digits), sums));
    const confirmed = rivals[verdicts.indexOf(true)];
    const [first, second] = rivals;
    if (confirmed) return [{ ...confirmed, isSure: true }];
    if (!first) return [];

    // An income statement may repeat a line for each part of it, below the whole.
    const isWhole =
      first.match.statement === "income_statement" &&
      rivals.every(({ digits }) => new Decimal(digits).abs().lte(new Decimal(first.digits).abs()));
    const isContested = second?.match.rank === first.match.rank && !isWhole;
    const isLoose = first.match.wording === "loose" && verdicts[0] === false;
    return [{ ...first, isSure: !isContested && !isLoose }];
  });
}
