import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Decimal } from "../decimal.ts";
import { basisWith, fact, row } from "../testing.ts";
import { evaluate, FormulaError, latestSubject } from "./index.ts";

function valueOf(formula, parts = {}) {
  const basis = basisWith(parts);
  return evaluate(formula, basis, latestSubject(basis));
}

const missing = (value) => value.missing.map(({ en }) => en);
const fen = fc.bigInt({ min: -(10n ** 19n), max: 10n ** 19n });
const yuan = (amount) => new Decimal(amount.toString()).dividedBy(100).toString();

describe("arithmetic", () => {
  test.each([
    ["0.1 + 0.2", "0.3"],
    ["1 + 2 * 3 - 4 / 8", "6.5"],
    ["-(1 + 2) * 3", "-9"],
    ["9007199254740993 + 0.01", "9007199254740993.01"],
    ["max(1, 7, 3) + MIN(2, -2) + ABS(-4)", "9"],
  ])("%s is exactly %s", (formula, value) => {
    expect(valueOf(formula).value).toBe(value);
  });

  test("a sum of money equals the sum in whole fen", () => {
    fc.assert(
      fc.property(fc.array(fen, { minLength: 1 }), (amounts) => {
        const rows = amounts.map((amount, index) => row("machines", `S${index}`, { worth: yuan(amount) }));
        expect(valueOf("SUM(MAP(machines, worth))", { rows }).value).toBe(
          yuan(amounts.reduce((a, b) => a + b)),
        );
      }),
      { seed: 1 },
    );
  });

  test("comparisons agree with those of integers", () => {
    fc.assert(
      fc.property(fen, fen, (a, b) => {
        const facts = [fact("assets_total", yuan(a)), fact("debt", yuan(b))];
        const outcomes = ["<", "<=", "=", "<>", ">=", ">"].map(
          (sign) => valueOf(`assets_total ${sign} debt`, { facts }).holds,
        );
        expect(outcomes).toEqual([a < b, a <= b, a === b, a !== b, a >= b, a > b]);
      }),
      { seed: 2, examples: [[5n, 5n]] },
    );
  });
});

describe("printed precision", () => {
  const agrees = (printed, precision, exact) =>
    valueOf("AGREE(assets_total, debt)", {
      facts: [fact("assets_total", printed, { precision }), fact("debt", exact)],
    }).holds;

  test("3.2 亿 agrees with 318,764,210.55 and not with 314,000,000", () => {
    expect(agrees("320000000", "10000000", "318764210.55")).toBe(true);
    expect(agrees("320000000", "10000000", "314000000")).toBe(false);
  });

  test("an amount agrees with its own rounding to any unit, and not with one two units away", () => {
    fc.assert(
      fc.property(fen, fc.integer({ min: -2, max: 8 }), (amount, power) => {
        const unit = new Decimal(10).pow(power);
        const printed = new Decimal(yuan(amount)).toNearest(unit);
        expect(agrees(printed.toString(), unit.toString(), yuan(amount))).toBe(true);
        expect(agrees(printed.plus(unit.times(2)).toString(), unit.toString(), yuan(amount))).toBe(false);
      }),
      { seed: 3 },
    );
  });
});

describe("unknown is not zero", () => {
  const facts = [fact("assets_total", "100")];

  test("it names everything that is missing", () => {
    expect(missing(valueOf("gearing + amount", { facts }))).toEqual(["Debt (31 December 2025)", "Amount"]);
  });

  test("one blank row makes a sum unknown", () => {
    const rows = [row("machines", "S1", { worth: "5" }), row("machines", "S2", {})];
    expect(missing(valueOf("SUM(MAP(machines, worth))", { rows }))).toEqual(["Worth (S2)"]);
  });

  test("no list is not an empty list", () => {
    expect(missing(valueOf("COUNT(machines)"))).toEqual(["Machines"]);
  });

  test("a zero denominator and a second currency give no number", () => {
    expect(valueOf("1 / 0").type).toBe("unknown");
    expect(
      missing(valueOf("gearing", { facts: [...facts, fact("debt", "1", { currency: "USD" })] })),
    ).toEqual(["An exchange rate (CNY/USD)"]);
  });

  test.each([{ period: "2024-12-31" }, { scope: "parent" }, { party: "Guarantor Ltd" }])(
    "a fact of %o is not used",
    (other) => {
      expect(valueOf("gearing", { facts: [...facts, fact("debt", "40", other)] }).type).toBe("unknown");
    },
  );

  test("logic is settled only where the unknown could not change it", () => {
    expect(valueOf("AND(debt > 0, 1 = 2)").holds).toBe(false);
    expect(valueOf("OR(debt > 0, 1 = 1)").holds).toBe(true);
    expect(valueOf("AND(debt > 0, 1 = 1)").type).toBe("unknown");
    expect(valueOf("IF(debt > 0, 1, 2)").type).toBe("unknown");
    expect(valueOf("COALESCE(debt, 3)").value).toBe("3");
  });
});

describe("a statement that names no scope", () => {
  const group = fact("assets_total", "100", { scope: "consolidated" });

  test("stands in, as a guess, where the group has no such statement", () => {
    expect(valueOf("cash_flow", { facts: [group, fact("cash_flow", "7")] })).toMatchObject({
      value: "7",
      unconfirmed: true,
    });
    expect(valueOf("cash_flow", { facts: [group, fact("cash_flow", "7", { scope: "parent" })] }).type).toBe(
      "unknown",
    );
  });

  test("fills no gap in one that the group has", () => {
    expect(valueOf("debt", { facts: [group, fact("debt", "7")] }).type).toBe("unknown");
  });
});

test("a result cites the cells that it used, and no others", () => {
  const rows = [
    row("machines", "S1", { worth: "5" }, 1),
    row("machines", "S2", { book: "7" }, 2),
    row("machines", "S1", { worth: "5" }, 3),
  ];
  const total = valueOf("SUM(MAP(UNIQUE(machines), COALESCE(worth, book)))", { rows });

  expect(total.value).toBe("12");
  expect(total.evidence.map(({ place }) => place.cell)).toEqual(["B1", "B2"]);
});

test("a guess taints whatever is worked out from it", () => {
  const facts = [fact("assets_total", "100"), fact("debt", "40", { status: "needs_confirmation" })];
  expect(valueOf("gearing < limit", { facts })).toMatchObject({ holds: true, unconfirmed: true });
});

describe("a wrong formula", () => {
  test.each([
    ["nothing", "nothing is called nothing"],
    ["constructor", "nothing is called constructor"],
    ["toString()", "no function is called TOSTRING"],
    ["IF(1 = 1, 2)", "IF takes 3 operands"],
    ["debt.value", "one expression"],
    ["1 % 2", "% is not an operator"],
    ["1 +", "cannot read"],
    ["1e999999", "one expression"],
    ['1 + "a"', "expected a number"],
    ["chicken", "chicken → egg → chicken"],
  ])("%s says why", (formula, reason) => {
    expect(() => valueOf(formula)).toThrow(reason);
  });

  test("is stopped if it would run away", () => {
    const rows = Array.from({ length: 400 }, (_, index) => row("machines", `S${index}`, {}));
    expect(() => valueOf("MAP(machines, MAP(machines, MAP(machines, machines)))", { rows })).toThrow("steps");
  });

  test("any text gives a value or a FormulaError", () => {
    const token = fc.constantFrom(
      ...'debt machines worth limit SUM( MAP( IF( INDEX( TAKE( FILE( ( ) , + - / < = 0 2.5 "a" . ['.split(
        " ",
      ),
    );
    const parts = { facts: [fact("debt", "1")], rows: [row("machines", "S1", { worth: "5" })] };

    const outcomeOf = (formula) => {
      try {
        return typeof valueOf(formula, parts).type === "string";
      } catch (error) {
        return error instanceof FormulaError;
      }
    };
    fc.assert(
      fc.property(fc.array(token), (tokens) => outcomeOf(tokens.join(" "))),
      { seed: 4, numRuns: 2000 },
    );
  });
});
