import { z } from "zod";
import { type Amount, Decimal, type DecimalText } from "./decimal.ts";

const items = z.array(z.string()).default([]);

export const sumKinds = ["subtotal", "balance", "cash"] as const;

/** A sum that a statement obeys. A statement may leave out an `optional` line, which then counts as nothing. */
export const sumSchema = z.object({
  total: z.string(),
  /** Which check tests it. */
  kind: z.enum(sumKinds).default("subtotal"),
  /** The total that its parts make in a statement that does not print `total`. Only checks use it. */
  otherTotal: z.string().optional(),
  add: items,
  subtract: items,
  addOptional: items,
  subtractOptional: items,
  /** Optional lines that some forms print as "of which" under another part, and others as parts of their own. */
  within: z.record(z.string(), z.array(z.string())).optional(),
});
export type Sum = z.infer<typeof sumSchema>;

export interface SumCheck {
  total: string;
  /** The parts that had a value, and were counted. */
  parts: string[];
  /** The total less its parts. */
  difference: DecimalText;
  /** Whether the difference is within what rounding each figure can cause. */
  holds: boolean;
}

export function itemsOfSum({ total, add, subtract, addOptional, subtractOptional }: Sum): string[] {
  return [total, ...add, ...subtract, ...addOptional, ...subtractOptional];
}

/** The ways to count a sum's parts: the lines within each printed one are either all added, or all left out. */
function waysToCount(parts: string[], { within = {} }: Sum): string[][] {
  return Object.entries(within).reduce(
    (ways, [whole, shares]) =>
      parts.includes(whole) && shares.some((share) => parts.includes(share))
        ? ways.flatMap((way) => [way.filter((part) => !shares.includes(part)), way])
        : ways,
    [parts],
  );
}

function checkSum(column: ReadonlyMap<string, Amount>, sum: Sum, parts: string[]): SumCheck {
  const { total, add, addOptional } = sum;
  const terms = [total, ...parts].flatMap((item) => {
    const amount = column.get(item);
    return amount ? [{ ...amount, isAdded: add.includes(item) || addOptional.includes(item) }] : [];
  });
  const difference = terms.reduce(
    (left, { value, isAdded }) => (isAdded ? left.minus(value) : left.plus(value)),
    new Decimal(0),
  );
  const rounding = () => Decimal.sum(...terms.map(({ precision }) => precision)).dividedBy(2);
  const holds = difference.isZero() || difference.abs().lte(rounding());

  return { total, parts, difference: difference.toString(), holds };
}

/** Works out, for one column of a statement, each sum that has its total, every required part, and some part. */
export function checkSums(column: ReadonlyMap<string, Amount>, sums: Sum[]): SumCheck[] {
  return sums.flatMap((sum) => {
    const [, ...parts] = itemsOfSum(sum).filter((item) => column.has(item));
    if (parts.length === 0 || ![sum.total, ...sum.add, ...sum.subtract].every((item) => column.has(item)))
      return [];

    return waysToCount(parts, sum)
      .map((way) => checkSum(column, sum, way))
      .reduce((best, check) =>
        new Decimal(check.difference).abs().lt(new Decimal(best.difference).abs()) ? check : best,
      );
  });
}
