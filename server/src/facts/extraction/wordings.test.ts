import { describe, expect, test } from "vitest";
import { figures, word } from "./testing.ts";

const title = "青禾精密机械有限公司尽职调查报告";
const assets = "total_assets 2025-12-31 9000000";
const debt = "total_liabilities 2025-12-31 5000000";
const earlierAssets = "total_assets 2024-12-31 8000000";
const earlierDebt = "total_liabilities 2024-12-31 4000000";
const revenue = "revenue 2025-12-31 8000000";
const earlierRevenue = "revenue 2024-12-31 7000000";
const profit = "net_profit 2025-12-31 600000";

/** Each case is a paragraph and then all the facts in it. */
function readsEach(...cases: string[][]) {
  test.each(cases)("%s", async (paragraph, ...facts) => {
    expect(await figures(word(title, paragraph))).toEqual(facts.toSorted());
  });
}

describe("items and amounts pair up in any order", () => {
  readsEach(
    [
      "2025年末总资产和总负债分别为900万元（上年800万元）和500万元（上年400万元）。",
      assets,
      debt,
      earlierAssets,
      earlierDebt,
    ],
    ["2025年末公司拥有900万元的总资产和500万元的负债，全年取得800万元营业收入。", assets, debt, revenue],
    ["2025年公司有100万元营业收入来自关联交易。"],
    ["2025年营业收入近5.3亿元，净利润60万元。", profit],
    ["2025年末总资产900万元总负债500万元。", assets, debt],
    ["At the end of 2025 the borrower had CNY 9 million in total assets.", assets],
    ["2024年和2025年，公司分别实现营业收入700万元和800万元。", earlierRevenue, revenue],
    ["2024年末、2025年末，总资产分别为800、900万元。", earlierAssets, assets],
    ["资产负债方面：2025年末总资产900万元/总负债500万元。", assets, debt],
    ["2025年营业收入再创新高，达到800万元；净利润变动5万元，为60万元。", revenue, profit],
  );
});

describe("a period reaches as far as it is meant to", () => {
  readsEach(
    ["与2024年末的负债总额400万元相比，2025年末负债总额500万元。", earlierDebt, debt],
    [
      "2025年末负债总额500万元，较上年末负债总额400万元增加100万元，总资产900万元。",
      debt,
      earlierDebt,
      assets,
    ],
    [
      "2025年末总资产900万元，较上年末（总资产800万元，总负债400万元）有所上升。",
      assets,
      earlierAssets,
      earlierDebt,
    ],
    ["与上年末总资产800万元、总负债400万元相比，2025年末总资产900万元。", assets, earlierAssets, earlierDebt],
    ["2025年末总负债500万元 上年末总负债400万元 本年末总资产900万元", debt, earlierDebt, assets],
    [
      "2025年末总资产900万元。担保人2024年末总负债4,000万元。公司总负债500万元。",
      assets,
      "guarantor total_liabilities 2024-12-31 40000000",
    ],
    ["以下数据均截至2025年12月31日。公司总资产900万元。", assets],
    ["2025年是产能释放的一年。全年营业收入800万元。", revenue],
    ["2025年净利润60万元。上年公司全年营业收入700万元。", profit, earlierRevenue],
  );
});

describe("a party named in passing does not take the next figure", () => {
  readsEach(
    ["公司主要客户为远山重工有限公司；2025年净利润60万元。", profit],
    ["公司主要客户为远山重工有限公司，2025年净利润6,000万元。"],
    [
      "公司主要客户为远山重工有限公司。其2025年净利润6,000万元。",
      "远山重工有限公司 net_profit 2025-12-31 60000000",
    ],
    ["公司系宏达控股集团有限公司的全资子公司，2025年末总资产900万元。", assets],
    ["公司控股股东为宏达控股集团有限公司。2025年末，公司总资产900万元。", assets],
    [
      "2025年末，宏达集团有限公司作为担保人，总负债4,000万元；公司总负债500万元。",
      "guarantor total_liabilities 2025-12-31 40000000",
      debt,
    ],
    ["受行业下行影响，2025年公司净利润60万元。", profit],
    ["2025年末公司负债总额500万元，低于担保人的4,000万元，总资产900万元。", debt, assets],
    ["2025年营业收入800万元，其中机床业务实现收入500万元；净利润60万元。", revenue, profit],
    [
      "2025年末担保人负债总额4,000万元，而承租人为500万元。",
      "guarantor total_liabilities 2025-12-31 40000000",
      debt,
    ],
  );
});

describe("the figures after a guarantee are not the company's", () => {
  readsEach(
    ["2025年末公司总资产900万元。本项目由宏达集团担保，总负债4,000万元。", assets],
    ["2025年末公司总资产900万元。担保由宏达集团提供，其总负债4,000万元。", assets],
    ["2025年末公司总资产900万元。担保情况：总负债4,000万元。", assets],
    ["承租人由宏达控股集团有限公司提供保证，2025年末总负债4,000万元。"],
    ["2025年末公司总资产900万元，无对外担保，总负债500万元。", assets, debt],
  );
});

test("last year does not carry into the next paragraph", async () => {
  const file = word(title, "2025年末总资产900万元。2024年末总资产800万元。", "公司总负债500万元。");

  expect(await figures(file)).toEqual([earlierAssets, assets]);
});

test("a table is about whoever the text was on when it announced it", async () => {
  const file = word(title, "公司财务数据如下表。担保人经营稳健。", "单位：万元", [
    "项目|2025年末",
    "资产总额|900",
  ]);

  expect(await figures(file)).toEqual([assets]);
});
