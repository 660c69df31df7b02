import { describe, expect, test } from "vitest";
import { row } from "../../../../shared/src/testing.ts";
import { applyRule } from "../../../src/runs/apply-rule.ts";
import { checksOf, leasingBasis, machines } from "../testing.ts";

describe("asset.duplicate", () => {
  const { apply, results } = checksOf("leasing.assets", "asset.duplicate");
  const twice = { rows: machines(["S1", "5"], ["S2", "5"], ["S1", "5"]) };

  test("cites each entry", () => {
    const [check, ...others] = apply(twice);

    expect(others).toEqual([]);
    expect(check.title.en).toBe("An asset is listed more than once: S1");
    expect(check.evidence.map(({ place }) => place.cell)).toEqual(["A1", "A3"]);
  });

  test("passes a clean list, and cannot tell without one", () => {
    expect(results({ rows: machines(["S1", "5"], ["S2", "5"]) })).toEqual(["pass"]);
    expect(results({})).toEqual(["unknown"]);
  });

  test("checks the same machine again in a corrected list", () => {
    const [{ subject, identity }] = apply(twice);

    expect(apply({ rows: machines(["S1", "5"]) }, [{ subject, open: true }])).toMatchObject([
      { identity, result: "pass" },
    ]);
    expect(apply({ rows: machines(["S2", "5"]) }, [{ subject, open: true }])).toMatchObject([
      { identity, result: "pass" },
    ]);
    expect(results({}, [{ subject, open: true }])).not.toContain("pass");
  });
});

describe("asset.value_coverage", () => {
  const { rule, apply, results } = checksOf("leasing.assets", "asset.value_coverage");

  test("counts a duplicate once", () => {
    const [check] = apply({ rows: machines(["S1", "540"], ["S2", "540"], ["S1", "540"]) });

    expect(check.result).toBe("issue");
    expect(check.detail.en).toContain("give 108.00%, below 120.00% (an example threshold)");
  });

  test("is exact at the threshold, and falls back on book value", () => {
    const booked = (value) => ({
      rows: [...machines(["S1", "600"]), row("assets", "S2", { net_book_value: value })],
    });

    expect(results(booked("600"))).toEqual(["pass"]);
    expect(results(booked("599.99"))).toEqual(["issue"]);
  });

  test("cannot tell without a value, an amount or an exchange rate", () => {
    const rows = machines(["S1", "5000"]);

    expect(results({ rows: [...rows, row("assets", "S2", { original_value: "9" })] })).toEqual(["unknown"]);
    expect(results({ rows, terms: {} })).toEqual(["unknown"]);
    expect(results({ rows, terms: { amount: "1", currency: "USD" } })).toEqual(["unknown"]);
  });

  test("names a few of the assets that lack a value, and counts the rest", () => {
    const rows = Array.from({ length: 300 }, (_, index) => row("assets", `S${index}`, {}));
    const missing = apply({ rows })[0].missing.map(({ en }) => en);

    expect([missing[0], ...missing.slice(5)]).toEqual([
      "Appraised value (S0) or Net book value (S0)",
      "295 more",
    ]);
  });

  test("a wrong formula is an error, and no pass", () => {
    expect(applyRule({ ...rule, holds: "asset_valve > 0" }, { basis: leasingBasis({}) })).toMatchObject([
      { result: "error" },
    ]);
  });
});
