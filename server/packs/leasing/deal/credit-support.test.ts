import { describe, expect, test } from "vitest";
import { checksOf, fact, lessee, material, register, stated } from "./testing.ts";

const holding = "示例控股集团有限公司";
const parties = [{ name: holding, role: "guarantor" }];
const ofHolding = (item, value, rest = {}) => fact(item, value, { party: holding, ...rest });

describe("a guarantor", () => {
  test("is judged on its own figures, never on the lessee's", () => {
    const { asks, result } = checksOf("support.guarantor_equity");
    const lessees = fact("total_equity", "9000");

    expect(result({ parties, facts: [ofHolding("total_equity", "1000")] })).toBe("pass");
    expect(result({ parties, facts: [lessees, ofHolding("total_equity", "999")] })).toBe("issue");
    expect(result({ parties, facts: [lessees] })).toBe("unknown");
    expect(asks({ parties, facts: [lessees] })).toBe(
      `The latest financial statements of the guarantor ${holding}`,
    );
  });

  test("is asked for its own resolution, unless it is a person", () => {
    const { one, result } = checksOf("support.guarantor_resolution");

    expect(one({ parties, materials: [material("resolution")] })).toMatchObject({
      result: "issue",
      raises: false,
    });
    expect(result({ parties, materials: [material("resolution", holding)] })).toBe("pass");
    expect(result({ parties: [{ name: "张三", role: "guarantor" }] })).toBe("not_applicable");
    expect(result({})).toBe("not_applicable");
  });

  test("that controls the lessee and reports as a group goes to a reviewer", () => {
    const { result } = checksOf("support.guarantor_consolidates");
    const owning = (share) => register("owners", { name: "示例控股", share }, { name: "张三", share: "0.2" });
    const facts = [ofHolding("total_equity", "5000", { scope: "consolidated" })];

    expect(result({ parties, facts, rows: owning("0.8") })).toBe("judge");
    expect(result({ parties, facts, rows: owning("0.1") })).toBe("not_applicable");
    expect(result({ parties, facts: [ofHolding("total_equity", "5000")], rows: owning("0.8") })).toBe(
      "not_applicable",
    );
    expect(result({ parties, facts })).toBe("unknown");
  });
});

describe("support.insurance_term", () => {
  const { asks, one, result } = checksOf("support.insurance_term");
  const policies = (...terms) => ({
    rows: register(
      "insurance",
      ...terms.map(([covers, end_date], index) => ({
        policy_number: `P${index}`,
        covers,
        ...(end_date && { end_date }),
      })),
    ),
  });

  test("a renewal makes up for a policy, and cover of something else does not", () => {
    expect(result(policies(["车床", "2027-03-19"], ["车床", "2029-03-20"]))).toBe("pass");
    expect(one(policies(["铣床", "2029-03-19"], ["车床", "2029-03-20"])).detail.en).toBe(
      "Even from the review date, the lease would run to 20 March 2029. Policies that end sooner: 1 (P0), the first on 19 March 2029.",
    );
  });

  test("cannot tell with no end date, and asks only for a policy that it does not have", () => {
    expect(result(policies(["车床"]))).toBe("unknown");
    expect(asks({})).toContain("insurance policies");
    expect(asks({ materials: [material("insurance_policy")] })).toBe("");
  });
});

describe("credit searches", () => {
  const record = checksOf("support.credit_record");
  const guarantor = checksOf("support.guarantor_searched");
  const searches = (...records) =>
    register(
      "credit_searches",
      ...records.map(([searched_party, search_result]) => ({
        searched_party,
        ...(search_result && { search_result }),
      })),
    );

  test("a blank, another party's result and a person's word are not clean", () => {
    expect(record.result({ rows: searches([lessee, "clean"]) })).toBe("pass");

    for (const rows of [
      [],
      searches([lessee]),
      searches([holding, "clean"]),
      stated(searches([lessee, "clean"])),
    ])
      expect(record.result({ rows })).toBe("unknown");
    expect(record.one({ rows: searches([lessee]) }).detail.en).toContain("not searched");
    expect(record.asks({})).toBe(`A recent credit report on ${lessee}`);
  });

  test("an adverse one is an issue, whoever it is on and in whoever's register it stands", () => {
    const own = searches([holding, "adverse"]).map((row) => ({ ...row, party: holding }));

    expect(record.one({ rows: searches([lessee, "clean"], ["张三", "adverse"]) }).detail.en).toBe(
      "Adverse searches: 1, on 张三.",
    );
    expect(record.result({ parties, rows: own })).toBe("issue");
  });

  test("each guarantor needs a search of its own", () => {
    expect(guarantor.result({ parties, rows: searches(["示例控股集团", "clean"]) })).toBe("pass");
    expect(guarantor.result({ parties, rows: searches([lessee, "clean"], [holding]) })).toBe("unknown");
    expect(guarantor.asks({ parties, rows: searches([lessee, "clean"]) })).toBe(
      `A recent credit report on ${holding}`,
    );
  });
});

describe("support.guarantees_to_equity", () => {
  const { asks, result } = checksOf("support.guarantees_to_equity");
  const given = (equity, guaranteed_amount, end_date = "2027-01-01") => ({
    facts: [fact("total_equity", equity)],
    rows: register("guarantees", { debtor: holding, guaranteed_amount, end_date }),
  });

  test("counts those still running, and any at all against negative equity", () => {
    expect(result(given("1000", 500))).toBe("pass");
    expect(result(given("1000", 501))).toBe("issue");
    expect(result(given("1000", 501, "2026-03-19"))).toBe("pass");
    expect(result(given("-10", 1))).toBe("issue");
  });

  test("no schedule is not no guarantees", () => {
    expect(result({ facts: [fact("total_equity", "1000")] })).toBe("unknown");
    expect(asks({})).toContain("schedule of guarantees");
  });
});

describe("support.borrowings_listed", () => {
  const { result } = checksOf("support.borrowings_listed");
  const facts = [
    fact("short_term_borrowings", "600"),
    fact("long_term_borrowings", "400"),
    fact("notes_payable", "300"),
  ];
  const listed = (...balances) =>
    register(
      "borrowings",
      ...balances.map(([balance, start_date = "2025-06-01"]) => ({ lender: "甲银行", balance, start_date })),
    );

  test("allows for bills, and for loans drawn since the balance sheet", () => {
    expect(result({ facts, rows: listed([900]) })).toBe("pass");
    expect(result({ facts, rows: listed([1000], [300]) })).toBe("pass");
    expect(result({ facts, rows: listed([1000], [800, "2026-02-01"]) })).toBe("pass");
  });

  test("is an issue for debt that is not booked, or not listed", () => {
    expect(result({ facts, rows: listed([1000], [500]) })).toBe("issue");
    expect(result({ facts, rows: listed([899]) })).toBe("issue");
  });

  test("cannot tell from totals alone, or whether less than a group's is a company's own", () => {
    const grouped = facts.map((each) => ({ ...each, scope: "consolidated" as const }));

    expect(result({ facts: [fact("total_liabilities", "2000")], rows: listed([900]) })).toBe("unknown");
    expect(result({ facts: grouped, rows: listed([200]) })).toBe("unknown");
    expect(result({ facts })).toBe("unknown");
  });
});

test("owners' shares may be rounded, are an issue over 100%, and under it ask for the rest", () => {
  const [sum, complete] = ["support.owners_shares", "support.owners_complete"].map(checksOf);
  const holders = (...shares) => ({
    rows: register("owners", ...shares.map((share, index) => ({ name: `股东${index}`, share }))),
  });
  const results = (data) => [sum.result(data), complete.result(data)];

  expect(results(holders("0.3333", "0.3333", "0.3333"))).toEqual(["pass", "pass"]);
  expect(results(holders("0.7", "0.4"))).toEqual(["issue", "pass"]);
  expect(results({})).toEqual(["unknown", "unknown"]);
  expect(complete.one(holders("0.7"))).toMatchObject({ result: "issue", raises: false });
  expect(complete.asks(holders("0.7"))).toBe(sum.asks({}));
});
