import { expect, test } from "vitest";
import { derivationOf } from "./derivation.ts";
import { evaluate, latestSubject } from "./formula/index.ts";
import { changesSince, recording } from "./reads.ts";
import { basisWith, fact, row } from "./testing.ts";

function changes(formula, before, after) {
  const recorder = recording(basisWith(before));
  evaluate(formula, recorder, latestSubject(recorder));
  const stored = JSON.parse(JSON.stringify(recorder.reads()));

  return changesSince(stored, basisWith(after)).map(
    ({ label, from, to }) => `${label.en}: ${from.en} → ${to.en}`,
  );
}

const assets = fact("assets_total", "100");
const debt = fact("debt", "40");

test("a changed input says from what to what", () => {
  expect(changes("gearing", { facts: [assets, debt] }, { facts: [assets, fact("debt", "55.5")] })).toEqual([
    "Debt (31 December 2025): CNY 40.00 → CNY 55.50",
  ]);
});

test("a change is shown in the report's unit, unless that would hide it", () => {
  const owing = (value) => ({ facts: [fact("debt", value)] });

  expect(changes("debt", owing("50000000"), owing("40000000"))[0]).toContain(
    "CNY 50.00 million → CNY 40.00 million",
  );
  expect(changes("debt", owing("50000000"), owing("50000001"))[0]).toContain(
    "CNY 50,000,000.00 → CNY 50,000,001.00",
  );
});

test("an equal value from a new file changes nothing", () => {
  expect(
    changes(
      "gearing",
      { facts: [assets, debt] },
      { facts: [assets, fact("debt", "40.00", { file: "new.pdf" })] },
    ),
  ).toEqual([]);
});

test("what was not read changes nothing", () => {
  expect(changes("IF(1 = 1, assets_total, debt)", { facts: [assets, debt] }, { facts: [assets] })).toEqual(
    [],
  );
});

test("an absence that is filled is a change", () => {
  expect(changes("KNOWN(debt)", { facts: [assets] }, { facts: [assets, debt] })).toEqual([
    "Debt (31 December 2025): [not available] → CNY 40.00",
  ]);
});

test("a later period is a change", () => {
  expect(
    changes("debt", { facts: [debt] }, { facts: [debt, fact("debt", "1", { period: "2026-06-30" })] }),
  ).toEqual(["Latest period: 31 December 2025 → 30 June 2026"]);
});

test("a list that only changes inside says so", () => {
  const rows = (worth) => ({ rows: [row("machines", "S1", { worth })] });
  expect(changes("COUNT(machines)", rows("5"), rows("6"))).toEqual(["Machines: S1 → S1, changed"]);
});

test("a figure leads to its method, its inputs and their places", () => {
  const basis = basisWith({ facts: [assets, debt] });
  const derivation = derivationOf({ ...latestSubject(basis), formula: "gearing", format: "percent" }, basis);

  expect(derivation.shown.en).toBe("40.00%");
  expect(derivation.methods.map(({ method }) => method.en)).toEqual(["Debt ÷ assets"]);
  expect(derivation.inputs.map(({ shown, evidence }) => [shown.en, evidence])).toEqual([
    ["CNY 40.00", debt.evidence],
    ["CNY 100.00", assets.evidence],
  ]);
});

test("a metric that was worked out before is read all the same", () => {
  const basis = basisWith({ facts: [assets, debt] });
  const readsOfGearing = () => {
    const recorder = recording(basis);
    evaluate("gearing", recorder, latestSubject(basis));
    return recorder.reads().map(({ query }) => query.item ?? query.name);
  };

  expect([readsOfGearing(), readsOfGearing()]).toEqual(
    Array.from({ length: 2 }, () => ["gearing", "debt", "assets_total"]),
  );
});
