import fc from "fast-check";
import { expect, test } from "vitest";
import { chooseFacts } from "./choose.ts";
import { footingsIn } from "./footing.ts";
import { sumSchema } from "./sums.ts";
import { fact } from "./testing.ts";

const items = ["a", "b", "c", "d"];
const sums = [sumSchema.parse({ total: "total", addOptional: items })];
const key = { party: null, period: "2025-12-31", scope: "unspecified" } as const;
const amounts = fc.array(fc.integer({ min: 1, max: 10 ** 9 }), { minLength: 4, maxLength: 4 });

/** A column that prints its total, and the first few of its lines. */
function column(period, values, printed, error = 0) {
  const total = values.reduce((sum, value) => sum + value, error);
  const lines = values.slice(0, printed).map((value, index) => fact(items[index], `${value}`, { period }));

  return [...lines, fact("total", `${total}`, { period })];
}

const cast = (facts) => footingsIn(chooseFacts(facts), sums, () => "balance_sheet");
const verdicts = (facts) =>
  cast(facts)
    .of(key, "subtotal")
    .map(({ verdict }) => verdict);

test("a right statement never fails, whichever of its lines each year prints", () => {
  fc.assert(
    fc.property(amounts, amounts, fc.nat(4), fc.nat(4), (now, before, printedNow, printedBefore) => {
      const facts = [...column(key.period, now, printedNow), ...column("2024-12-31", before, printedBefore)];

      expect(verdicts(facts)).toEqual(printedNow === 4 ? ["holds"] : []);
      expect(cast(facts).leavingOut({ ...key, item: "d" }) !== undefined).toBe(printedNow === 4);
    }),
    { seed: 6 },
  );
});

test("a wrong total fails in a statement that prints every line", () => {
  fc.assert(
    fc.property(amounts, amounts, fc.integer({ min: -999, max: 999 }), (now, before, half) => {
      // An odd error is never a line counted with the other sign.
      const facts = [...column(key.period, now, 4, half * 2 + 1), ...column("2024-12-31", before, 4)];
      expect(verdicts(facts)).toEqual(["fails"]);
    }),
    { seed: 7 },
  );
});
