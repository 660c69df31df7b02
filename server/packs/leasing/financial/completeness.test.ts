import { material, register } from "../deal/testing.ts";
import { testRules } from "../testing.ts";
import { books, twoYears, without } from "./testing.ts";

const noCashFlows = without(twoYears(), "operating_cash_flow");
const reviewedOn = (review_date) => ({ ...twoYears(), terms: { review_date } });
const holding = (kind, party = null) => ({ materials: [material(kind, party)] });
const auditedIn = (year) => ({
  ...twoYears(),
  rows: register("audit_opinions", { year, audit_opinion: "qualified" }),
});

const age = (lastDay, tooLate) => ({
  issue: { "a month too old": reviewedOn(tooLate) },
  pass: { "on the last day": reviewedOn(lastDay) },
  unknown: { "no statements": {} },
});

const required = (kind) => ({
  issue: { none: {}, "only a guarantor's": holding(kind, "Guarantor Ltd") },
  pass: { one: holding(kind) },
  unknown: "never",
});

const yearsOfTwoStatements = {
  issue: { "an interim period alone": { facts: books({}, { period: "2025-09-30" }) } },
  pass: { "no cash flow statement": noCashFlows },
  unknown: { "no statements": {} },
};

testRules("leasing.completeness", {
  "completeness.years": {
    issue: { "no cash flow statement": noCashFlows },
    pass: { "all three": twoYears() },
    unknown: { "no statements": {} },
  },
  "completeness.age": age("2026-07-30", "2026-07-31"),
  "completeness.audit_report": {
    issue: { none: twoYears(), "the year before's": auditedIn("2024") },
    pass: { "that year's, whatever it says": auditedIn("2025") },
    unknown: { "no statements": {} },
  },
  "completeness.application": required("application"),
});

testRules("leasing.completeness_screening", {
  "completeness.years": yearsOfTwoStatements,
  "completeness.age": age("2027-01-30", "2027-01-31"),
});

testRules("leasing.completeness_small", {
  "completeness.years": yearsOfTwoStatements,
  "completeness.age": age("2026-07-30", "2026-07-31"),
  "completeness.tax_returns": required("tax_return"),
  "completeness.bank_statements": required("bank_statement"),
  "small.owner_accounts": {
    judged: { "a bank statement": holding("bank_statement") },
    not_applicable: { none: {} },
  },
});
