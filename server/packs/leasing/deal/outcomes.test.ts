import { lines, testRules } from "../testing.ts";
import { material, register, stated } from "./testing.ts";

// One plain case for each outcome of each rule. The files beside this one go into the finer points.

const sound = {
  serial: "S1",
  name: "数控车床",
  invoice: "04412233",
  net_book_value: 1200,
  appraised_value: 1300,
  appraisal_date: "2025-12-31",
  condition: "正常使用",
  remaining_life_years: "8",
};
const machine = (changes = {}) => ({ rows: register("assets", { ...sound, ...changes }) });

/** Cases for a hard rule that a project with no materials leaves unknown. */
const decides = (issue, pass, unknown = {}) => ({
  issue: { "a fault": issue },
  pass: { "no fault": pass },
  unknown: { "nothing to go on": unknown },
});

testRules("leasing.assets", {
  "asset.duplicate": decides({ rows: [...machine().rows, ...machine().rows] }, machine()),
  "asset.value_coverage": decides(machine({ appraised_value: 1199 }), machine()),
  "asset.scrapped": decides(machine({ condition: "已报废" }), machine()),
  "asset.structures": {
    judged: { "a building": machine({ name: "一号厂房" }), "a basin": machine({ name: "污水处理池" }) },
    not_applicable: { "a machine": machine(), "a battery": machine({ name: "储能电池" }) },
  },
  "asset.title_papers": decides(machine(), { ...machine(), materials: [material("title_papers")] }),
  "asset.untitled": decides(machine({ invoice: "遗失" }), machine()),
  "asset.appraisal_age": decides(machine({ appraisal_date: "2023-12-31" }), machine()),
  "asset.appraisal_premium": decides(machine({ appraised_value: 3000 }), machine()),
  "asset.remaining_life": decides(machine({ remaining_life_years: "2" }), machine()),
});

testRules("leasing.leaseback", {
  "leaseback.book_value": decides(machine({ net_book_value: 999 }), machine()),
});

const sold = (more = {}, rows = []) => ({ facts: lines({ revenue: 1200, ...more }), rows });
const banked = (receipts) =>
  register(
    "bank_inflows",
    ...Array.from({ length: 12 }, (_, index) => ({
      month_end: new Date(Date.UTC(2025, index + 1, 0)).toISOString().slice(0, 10),
      account_currency: "CNY",
      loans_in: 0,
      transfers_in: 0,
      receipts,
      whole_receipts: receipts,
    })),
  );
const customer = (share) => sold({}, register("customers", { name: "甲", share }));

testRules("leasing.revenue", {
  "revenue.cash_received": decides(sold({ cash_from_sales: 300 }), sold({ cash_from_sales: 1300 })),
  "revenue.tax_return": decides(sold({ vat_general_sales: 300 }), sold({ vat_general_sales: 1200 })),
  "revenue.bank_receipts": decides(sold({}, banked(20)), sold({}, banked(110))),
  "revenue.customer_concentration": decides(customer("0.8"), customer("0.2")),
});

const holding = "示例控股集团有限公司";
const parties = [{ name: holding, role: "guarantor" }];
const worth = (total_equity, scope = "unspecified") => ({
  parties,
  facts: lines({ total_equity }, { party: holding, scope }),
});
const guarantorWith = (amounts, rest = {}) => ({
  parties,
  facts: [...lines({ total_equity: 1000 }), ...lines(amounts, { party: holding, ...rest })],
});
const owned = (...shares) => ({
  rows: register("owners", ...shares.map((share) => ({ name: holding, share }))),
});
const insured = (end_date) => ({ rows: register("insurance", { policy_number: "P1", end_date }) });
const searched = (searched_party, search_result) => ({
  parties,
  rows: register("credit_searches", { searched_party, search_result }),
});
const guaranteeing = (guaranteed_amount) => ({
  facts: lines({ total_equity: 1000 }),
  rows: register("guarantees", { debtor: holding, guaranteed_amount }),
});
const owing = (balance) => ({
  facts: lines({ short_term_borrowings: 1000 }),
  rows: register("borrowings", { lender: "甲银行", balance }),
});

testRules("leasing.credit_support", {
  "support.guarantor_equity": {
    issue: {
      "too little": worth(100),
      "a deficit in another currency": guarantorWith({ total_equity: -1 }, { currency: "USD" }),
    },
    pass: { enough: worth(5000) },
    unknown: {
      "no statements": { parties },
      "no exchange rate": guarantorWith({ total_equity: 5000 }, { currency: "USD" }),
      "old statements": guarantorWith({ total_equity: 5000 }, { period: "2023-12-31" }),
    },
  },
  "support.guarantor_debt": {
    ...decides(
      guarantorWith({ total_assets: 100, total_liabilities: 90 }, { currency: "USD" }),
      guarantorWith({ total_assets: 100, total_liabilities: 60 }),
      { parties },
    ),
    not_applicable: { "a deficit, which has its own finding": worth(-1) },
  },
  "support.guarantor_resolution": {
    issue: { none: { parties } },
    pass: { "its own": { parties, materials: [material("resolution", holding)] } },
    unknown: "never",
  },
  "support.guarantor_consolidates": {
    judged: { "the parent of the lessee": { ...worth(5000, "consolidated"), ...owned("0.8") } },
    not_applicable: { "a small owner": { ...worth(5000, "consolidated"), ...owned("0.1") } },
  },
  "support.insurance_term": decides(insured("2027-01-01"), insured("2030-01-01")),
  "support.credit_record": decides(searched("Example Ltd", "adverse"), searched("Example Ltd", "clean")),
  "support.guarantor_searched": {
    issue: "never",
    pass: { "a search on it": searched(holding, "clean") },
    unknown: {
      "not searched": { parties },
      "on somebody's word": { parties, rows: stated(searched(holding, "clean").rows) },
    },
  },
  "support.guarantees_to_equity": decides(guaranteeing(900), guaranteeing(100)),
  "support.borrowings_listed": decides(owing(2000), owing(1000)),
  "support.owners_shares": decides(owned("0.7", "0.4"), owned("1")),
  "support.owners_complete": decides(owned("0.7"), owned("1")),
});
