import { sectionOf } from "@tieout/shared/components";
import { expect, test } from "vitest";
import { withReportedFindings } from "../../../src/reports/finding-rows.ts";
import { renderSection } from "../../../src/reports/render.ts";
import { template } from "../testing.ts";
import { fact, lessee, register, reviewOf, stated } from "./testing.ts";

function wordsIn({ type, text, attrs, content = [] }) {
  return text ?? attrs?.figure?.text ?? content.map(wordsIn).join(type === "tableRow" ? " | " : "");
}

function written(key, data, language = "en") {
  const { basis, checks } = reviewOf(data);
  const findings = checks
    .filter(({ raises }) => raises)
    .map((check) => ({
      ...check,
      check,
      number: 1,
      open: true,
      current: true,
      severity: "high",
      decision: null,
    }));
  const source = { basis: withReportedFindings(basis, findings), language, snapshotId: "" };

  return renderSection(sectionOf(template, key), source)
    .blocks.map(({ content }) => wordsIn(content))
    .join("\n");
}

test("a register that is missing is said to be, and is not taken for an empty one", () => {
  const none = [{ register: "guarantees", party: null, evidence: { place: { kind: "stated" } } }];

  expect(written("owners", {})).toBe("The materials hold no list of owners.");
  expect(written("support", {}, "zh")).toBe("材料中没有保险明细。");
  expect(written("debt", {})).toMatch(
    /no schedule of borrowings.*\n.*does not mean.*\n.*has not been searched/,
  );
  expect(written("debt", { emptyRegisters: none })).toContain(
    "has given no guarantees (stated, unverified).",
  );
});

test("a table marks what is only stated, and a search with no result", () => {
  const rows = [
    ...register("borrowings", { lender: "甲银行", balance: 600 }),
    ...stated(register("guarantees", { debtor: "乙公司", guaranteed_amount: 200 })),
    ...register("credit_searches", { searched_party: lessee }),
  ];
  const text = written("debt", { rows });

  expect(text).toContain("甲银行 | CNY 600.00\n");
  expect(text).toContain("乙公司 | CNY 200.00 (stated, unverified)");
  expect(text).toContain(`${lessee} | Not searched`);
});

test("a year's receipts keep their year as a figure, and a finding marks an example threshold", () => {
  const month = { month_end: "2025-12-31", account_currency: "CNY", loans_in: 0, transfers_in: 0 };
  const rows = register("bank_inflows", { ...month, receipts: 113, whole_receipts: 113 });
  const data = { rows, facts: [fact("revenue", "1000"), fact("revenue", "5", { period: "2026-02-28" })] };

  expect(written("earnings", data)).toContain("Receipts from customers in the bank statements | CNY 113.00");
  expect(written("risks", data)).toContain(
    "receipts of CNY 113.00. That is 10.00% of revenue with VAT, below 60.00% (an example threshold).",
  );
});
