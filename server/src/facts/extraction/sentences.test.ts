import { describe, expect, test } from "vitest";
import { figures, pdf, read, word } from "./testing.ts";

const title = "青禾精密机械有限公司尽职调查报告";

type Case = [sentence: string, facts: string[]];

function readsEach(cases: Case[]) {
  test.each(cases)("%s", async (sentence, facts) => {
    expect(await figures(word(title, sentence))).toEqual(facts.toSorted());
  });
}

describe("each amount gets its own period", () => {
  readsEach([
    [
      "截至2025年12月31日，公司总资产为40,392.39万元，总负债为17,817.83万元，净资产22,574.56万元。",
      [
        "total_assets 2025-12-31 403923900",
        "total_liabilities 2025-12-31 178178300",
        "total_equity 2025-12-31 225745600",
      ],
    ],
    [
      "2025年末负债总额500万元，上年末为400万元，净资产300万元。",
      [
        "total_liabilities 2025-12-31 5000000",
        "total_liabilities 2024-12-31 4000000",
        "total_equity 2025-12-31 3000000",
      ],
    ],
    [
      "2025年末负债总额500万元（2024年末：400万元），资产总额900万元（上年末800万元）。",
      [
        "total_liabilities 2025-12-31 5000000",
        "total_liabilities 2024-12-31 4000000",
        "total_assets 2025-12-31 9000000",
        "total_assets 2024-12-31 8000000",
      ],
    ],
    [
      "2025年末负债总额500万元，较上年末的400万元增加100万元，资产总额900万元。",
      [
        "total_liabilities 2025-12-31 5000000",
        "total_liabilities 2024-12-31 4000000",
        "total_assets 2025-12-31 9000000",
      ],
    ],
    [
      "2025年末负债总额500万元，较2024年末增加100万元，资产总额900万元。",
      ["total_liabilities 2025-12-31 5000000", "total_assets 2025-12-31 9000000"],
    ],
    ["2025年末，公司负债总额较上年末增加100万元，达到500万元。", ["total_liabilities 2025-12-31 5000000"]],
    [
      "2025年末，公司负债总额较上年末的400万元增加100万元至500万元。",
      ["total_liabilities 2025-12-31 5000000", "total_liabilities 2024-12-31 4000000"],
    ],
    [
      "公司负债总额由2024年末的400万元增至2025年末的500万元。",
      ["total_liabilities 2025-12-31 5000000", "total_liabilities 2024-12-31 4000000"],
    ],
    [
      "2025年末，公司负债总额由年初的400万元上升至500万元。",
      ["total_liabilities 2025-12-31 5000000", "total_liabilities 2024-12-31 4000000"],
    ],
    [
      "2025年度实现营业收入800万元，同比增长14.3%，净利润60万元，同比减少5万元。",
      ["revenue 2025-12-31 8000000", "net_profit 2025-12-31 600000"],
    ],
    [
      "2025年营业收入同比增长14.3%至800万元，上年同期为700万元。",
      ["revenue 2025-12-31 8000000", "revenue 2024-12-31 7000000"],
    ],
    [
      "2025年营业收入800万元，较上年增长14.3%（上年为700万元）；净利润60万元。",
      ["revenue 2025-12-31 8000000", "revenue 2024-12-31 7000000", "net_profit 2025-12-31 600000"],
    ],
    [
      "2024年末公司负债总额为400万元；2025年末负债总额为500万元，资产总额900万元。",
      [
        "total_liabilities 2024-12-31 4000000",
        "total_liabilities 2025-12-31 5000000",
        "total_assets 2025-12-31 9000000",
      ],
    ],
    [
      "公司2024年末负债总额400万元，2025年末增至500万元。",
      ["total_liabilities 2024-12-31 4000000", "total_liabilities 2025-12-31 5000000"],
    ],
    [
      "2025年末资产总额900万元，负债总额500万元；上年末资产总额800万元，负债总额400万元。",
      [
        "total_assets 2025-12-31 9000000",
        "total_liabilities 2025-12-31 5000000",
        "total_assets 2024-12-31 8000000",
        "total_liabilities 2024-12-31 4000000",
      ],
    ],
    [
      "2025年末资产总额900万元、负债总额500万元，上年末分别为800万元和400万元。",
      [
        "total_assets 2025-12-31 9000000",
        "total_liabilities 2025-12-31 5000000",
        "total_assets 2024-12-31 8000000",
        "total_liabilities 2024-12-31 4000000",
      ],
    ],
    [
      "2025年末资产总额900万元，负债总额500万元，2024年末负债总额为400万元。2025年度营业收入800万元。",
      [
        "total_assets 2025-12-31 9000000",
        "total_liabilities 2025-12-31 5000000",
        "total_liabilities 2024-12-31 4000000",
        "revenue 2025-12-31 8000000",
      ],
    ],
    [
      "2023-2025年，公司营业收入分别为600万元、700万元和800万元。",
      ["revenue 2023-12-31 6000000", "revenue 2024-12-31 7000000", "revenue 2025-12-31 8000000"],
    ],
    [
      "2024年末及2025年9月末，公司资产总额分别为800万元、900万元。",
      ["total_assets 2024-12-31 8000000", "total_assets 2025-09-30 9000000"],
    ],
    [
      "2025年末资产总额、负债总额分别为900万元和500万元。",
      ["total_assets 2025-12-31 9000000", "total_liabilities 2025-12-31 5000000"],
    ],
    ["2025年1-9月实现营业收入600万元，2025年第三季度营业收入200万元。", ["revenue 2025-09-30 6000000"]],
    ["2025年12月实现营业收入70万元。", []],
    [
      "2025年净利润60万元，上年度净利润为50万元，营业收入800万元。",
      ["net_profit 2025-12-31 600000", "net_profit 2024-12-31 500000"],
    ],
    [
      "2025年末，上年末负债总额为400万元，本年末负债总额为500万元。",
      ["total_liabilities 2024-12-31 4000000", "total_liabilities 2025-12-31 5000000"],
    ],
    [
      "2024年净利润50万元，此后营业收入稳步增长，2025年净利润60万元。",
      ["net_profit 2024-12-31 500000", "net_profit 2025-12-31 600000"],
    ],
    [
      "2025年末公司负债500万元，或有负债80万元，全年收入800万元，利息收入3万元。",
      ["total_liabilities 2025-12-31 5000000", "revenue 2025-12-31 8000000"],
    ],

    [
      "截至2025年6月30日，资产总额900万元。上半年实现营业收入400万元。",
      ["total_assets 2025-06-30 9000000", "revenue 2025-06-30 4000000"],
    ],
    [
      "截至2025年末资产总额900万元，当年实现营业收入800万元，第四季度净利润10万元。",
      ["total_assets 2025-12-31 9000000", "revenue 2025-12-31 8000000"],
    ],
    ["公司成立于2009年，注册资本8,000万元，资产总额900万元。", []],
    ["2019年公司完成改制。目前资产总额900万元。", []],
    ["根据2025年度审计报告，公司资产总额900万元。", ["total_assets 2025-12-31 9000000"]],
    ["经审计，截至2025年底公司的负债合计为人民币5,000,000.00元。", ["total_liabilities 2025-12-31 5000000"]],
    [
      "从财务报表看，2025年末公司账面负债总额达0.05亿元，资产负债率55.6%，上年末为50%。",
      ["total_liabilities 2025-12-31 5000000"],
    ],
    ["与2024年末的400万元相比，2025年末负债总额为500万元。", ["total_liabilities 2025-12-31 5000000"]],
    ["截至二〇二五年十二月三十一日，本公司資產總額為９００萬元。", ["total_assets 2025-12-31 9000000"]],
    [
      "2025年公司经营情况良好，全年营业收入为800万元，经营活动产生的现金流量净额为-30万元。",
      ["revenue 2025-12-31 8000000", "operating_cash_flow 2025-12-31 -300000"],
    ],
    ["负债方面，2025年末负债总额（未经审计）为500万元。", ["total_liabilities 2025-12-31 5000000"]],
    ["据企业财务负责人介绍2025年末负债总额为500万元。", ["total_liabilities 2025-12-31 5000000"]],
    ["2025年末公司经审计的总负债规模约500万元，整体可控。", ["total_liabilities 2025-12-31 5000000"]],
  ]);
});

describe("only the item itself is read, as it was and not as planned", () => {
  readsEach([
    ["2025年净亏损313.72万元。", ["net_profit 2025-12-31 -3137200"]],
    [
      "2025年净利润为亏损313.72万元，经营活动现金净流出20万元。",
      ["net_profit 2025-12-31 -3137200", "operating_cash_flow 2025-12-31 -200000"],
    ],
    [
      "2025年末负债总额500万元，其中流动负债300万元、银行借款200万元，上年末为150万元。",
      ["total_liabilities 2025-12-31 5000000", "current_liabilities 2025-12-31 3000000"],
    ],
    ["2025年末有息负债总额200万元，其他应收账款30万元，受限货币资金10万元，归母净利润50万元。", []],
    ["2025年归属于母公司所有者的净利润50万元，扣非净利润40万元，海外营业收入100万元。", []],
    [
      "2025年营业收入800万元，其中机床业务实现营业收入500万元，净利润20万元。",
      ["revenue 2025-12-31 8000000"],
    ],
    ["2025年末资产总额超过900万元，负债总额不足500万元，净资产400万元以上，营业收入800余万元。", []],
    ["预计2026年营业收入1,000万元，净利润90万元。", []],
    ["2025年营业收入800万元，2026年有望达到1,000万元。", ["revenue 2025-12-31 8000000"]],
    ["2025年末净资产收益率12%，总资产周转率0.8次，存货跌价准备5万元，应收账款前五名合计80万元。", []],
    ["2025年营业收入增加100万元，净利润下降5万元。", []],
    [
      "2025年末合并口径资产总额900万元，母公司口径资产总额600万元。",
      ["total_assets 2025-12-31 consolidated 9000000", "total_assets 2025-12-31 parent 6000000"],
    ],
    ["2025年营业收入120万美元。", ["revenue 2025-12-31 USD 1200000"]],
  ]);
});

describe("another party's figures are never the company's", () => {
  readsEach([
    [
      "2025年末公司负债总额500万元。担保人宏达控股集团有限公司同期资产总额9,000万元，负债总额4,000万元。",
      [
        "total_liabilities 2025-12-31 5000000",
        "宏达控股集团有限公司 total_assets 2025-12-31 90000000",
        "宏达控股集团有限公司 total_liabilities 2025-12-31 40000000",
      ],
    ],
    [
      "2025年末公司负债总额500万元；担保人宏达控股集团有限公司2025年末负债总额4,000万元。",
      ["total_liabilities 2025-12-31 5000000", "宏达控股集团有限公司 total_liabilities 2025-12-31 40000000"],
    ],
    [
      "担保人为宏达控股集团有限公司，截至2025年末，其资产总额9,000万元，负债总额4,000万元。承租人2025年末负债总额500万元。",
      [
        "宏达控股集团有限公司 total_assets 2025-12-31 90000000",
        "宏达控股集团有限公司 total_liabilities 2025-12-31 40000000",
        "total_liabilities 2025-12-31 5000000",
      ],
    ],
    [
      "本项目由宏达控股集团有限公司提供连带责任保证。该公司2025年实现营业收入7,000万元。",
      ["宏达控股集团有限公司 revenue 2025-12-31 70000000"],
    ],
    [
      "担保人宏达控股集团有限公司持有承租人60%股权，2025年末其资产总额9,000万元。",
      ["宏达控股集团有限公司 total_assets 2025-12-31 90000000"],
    ],
    ["担保人宏达控股集团有限公司成立于2001年。截至2025年末，公司资产总额9,000万元。", []],
    [
      "公司控股股东为宏达控股集团有限公司（以下简称“宏达集团”）。2025年末，宏达集团净资产5,000万元，青禾精密净资产400万元。",
      ["宏达控股集团有限公司 total_equity 2025-12-31 50000000", "total_equity 2025-12-31 4000000"],
    ],
    [
      "2025年末，保证人资产总额9,000万元，承租人资产总额900万元。",
      ["guarantor total_assets 2025-12-31 90000000", "total_assets 2025-12-31 9000000"],
    ],
    [
      "2025年末，公司资产总额900万元，其子公司资产总额200万元，负债总额100万元。",
      ["total_assets 2025-12-31 9000000"],
    ],
    ["2025年同行业可比公司平均营业收入5,000万元，净利润300万元。", []],
    ["2025年，远山重工实现营业收入5,000万元，净利润300万元。", []],
    ["远山重工是当地龙头，2025年实现营业收入5,000万元。", []],
    [
      "宏达控股集团有限公司（担保人）2025年末负债总额4,000万元。公司2025年末负债总额500万元。",
      ["宏达控股集团有限公司 total_liabilities 2025-12-31 40000000", "total_liabilities 2025-12-31 5000000"],
    ],
    [
      "2025年末，承租人和担保人的资产总额分别为900万元和9,000万元。",
      ["total_assets 2025-12-31 9000000", "guarantor total_assets 2025-12-31 90000000"],
    ],
    ["2025年末，承租人和担保人的资产总额合计9,900万元。", []],
    [
      "2025年末公司负债总额500万元（担保人宏达控股集团有限公司为4,000万元），净资产400万元。",
      ["total_liabilities 2025-12-31 5000000", "total_equity 2025-12-31 4000000"],
    ],
    [
      "2025年末公司资产总额900万元，担保人宏达控股集团有限公司资产总额9,000万元。2025年度公司实现营业收入800万元。",
      [
        "total_assets 2025-12-31 9000000",
        "宏达控股集团有限公司 total_assets 2025-12-31 90000000",
        "revenue 2025-12-31 8000000",
      ],
    ],
    [
      "2025年末资产总额900万元。担保方宏达集团2025年末总资产9,000万元，总负债4,000万元。",
      [
        "total_assets 2025-12-31 9000000",
        "guarantor total_assets 2025-12-31 90000000",
        "guarantor total_liabilities 2025-12-31 40000000",
      ],
    ],
    ["青禾精密机械有限公司（以下简称“公司”）2025年末资产总额900万元。", ["total_assets 2025-12-31 9000000"]],
  ]);
});

describe("English sentences", () => {
  readsEach([
    [
      "As at 31 December 2025, the Company had total assets of CNY 9.0 million and total liabilities of CNY 5.0 million.",
      ["total_assets 2025-12-31 9000000", "total_liabilities 2025-12-31 5000000"],
    ],
    [
      "Total assets were RMB 9,000,000 and total liabilities were RMB 5,000,000 as of December 31, 2025.",
      ["total_assets 2025-12-31 9000000", "total_liabilities 2025-12-31 5000000"],
    ],
    [
      "Revenue for 2025 was CNY 8.00 million (2024: CNY 7.00 million), and net profit was CNY 0.6 million.",
      ["revenue 2025-12-31 8000000", "revenue 2024-12-31 7000000", "net_profit 2025-12-31 600000"],
    ],
    [
      "In FY2025 revenue rose 14% to CNY 8m from CNY 7m in FY2024, with a net loss of CNY 0.3m.",
      ["revenue 2025-12-31 8000000", "revenue 2024-12-31 7000000", "net_profit 2025-12-31 -300000"],
    ],
    [
      "At the end of 2025, total liabilities stood at CNY 5 million, up from CNY 4 million a year earlier.",
      ["total_liabilities 2025-12-31 5000000", "total_liabilities 2024-12-31 4000000"],
    ],
    [
      "Total liabilities were CNY 5 million at year-end 2025, compared with CNY 4 million at the end of 2024.",
      ["total_liabilities 2025-12-31 5000000", "total_liabilities 2024-12-31 4000000"],
    ],
    ["In 2025, revenue increased by CNY 1 million, and net profit exceeded CNY 0.5 million.", []],
    [
      "Revenue was CNY 7 million and CNY 8 million in 2024 and 2025, respectively.",
      ["revenue 2024-12-31 7000000", "revenue 2025-12-31 8000000"],
    ],
    [
      "For the year ended 31 December 2025, the lessee reported revenue of US$8.0 million. The guarantor, Granite Holdings Ltd, reported revenue of US$70 million. Its total assets were US$90 million.",
      [
        "revenue 2025-12-31 USD 8000000",
        "Granite Holdings Ltd revenue 2025-12-31 USD 70000000",
        "Granite Holdings Ltd total_assets 2025-12-31 USD 90000000",
      ],
    ],
    [
      "At 31 December 2025 the guarantor's total liabilities were CNY 40 million, while the company's total liabilities were CNY 5 million.",
      ["guarantor total_liabilities 2025-12-31 40000000", "total_liabilities 2025-12-31 5000000"],
    ],
    ["Management expects revenue of CNY 10 million in 2026.", []],
    ["In 2025 export revenue was CNY 2 million and deferred revenue was CNY 1 million.", []],
    [
      "Total assets at 31 December 2025 amounted to approximately CNY 9 million; total liabilities were CNY 5 million (prior year: CNY 4 million).",
      [
        "total_assets 2025-12-31 9000000",
        "total_liabilities 2025-12-31 5000000",
        "total_liabilities 2024-12-31 4000000",
      ],
    ],
  ]);
});

test("a heading says whom the paragraphs and tables under it are about", async () => {
  const table = (value: number) => ["项目|2025年末", `资产总额（万元）|${value}`];
  const file = word(
    title,
    "二、担保人情况",
    "（一）财务状况",
    "截至2025年末，公司负债总额4,000万元。",
    table(9000),
    "三、财务分析",
    "截至2025年末，公司负债总额500万元。",
    table(900),
    "四、行业情况",
    "2025年实现营业收入80亿元。",
  );

  expect(await figures(file)).toEqual([
    "guarantor total_assets 2025-12-31 90000000",
    "guarantor total_liabilities 2025-12-31 40000000",
    "total_assets 2025-12-31 9000000",
    "total_liabilities 2025-12-31 5000000",
  ]);
});

test("a paragraph with no subject after one on the guarantor gives nothing", async () => {
  const file = word(title, "担保人宏达控股集团有限公司成立于2001年。", "截至2025年末，资产总额9,000万元。");
  expect(await figures(file)).toEqual([]);
});

test("a report with no name in its title is on the company that it introduces", async () => {
  const file = word("尽职调查报告", "青禾精密机械有限公司成立于2009年。", "2025年末，公司负债总额500万元。");
  expect(await figures(file)).toEqual(["total_liabilities 2025-12-31 5000000"]);
});

test("a sentence in the cell of a form is read", async () => {
  const file = word(title, [
    "承租人情况|2025年末，公司负债总额500万元。",
    "担保人情况|2025年末，公司负债总额4,000万元。",
  ]);

  expect(await figures(file)).toEqual([
    "guarantor total_liabilities 2025-12-31 40000000",
    "total_liabilities 2025-12-31 5000000",
  ]);
});

test("an amount keeps its printed precision and its span", async () => {
  const sentence = "截至2025年末，资产总额约4.0亿元，负债总额16,617.83万元，净资产约23,000万元。";
  const { facts } = await read(word(title, "", sentence));

  expect(facts.map(({ precision }) => precision)).toEqual(["10000000", "100", "10000000"]);
  expect(facts[1]?.quotation).toEqual({
    place: { kind: "paragraph", paragraph: 3 },
    quote: "16,617.83万元",
    span: [24, 35],
  });
});

test("a sentence that wraps on a page is read, and its box frames the amount", async () => {
  const first = `${"经营稳定，".repeat(8)}截至2025年末，公司负债总`;
  const { facts } = await read(pdf([[title, first, "额为500.00万元。"]]));
  const [left, top, width] =
    facts[0]?.quotation.place.kind === "page" ? (facts[0].quotation.place.boxes[0] ?? []) : [];

  expect(facts).toMatchObject([{ item: "total_liabilities", value: "5000000.00" }]);
  expect(left).toBeCloseTo(68 / 595, 2);
  expect(width).toBeCloseTo(45 / 595, 2);
  expect(top).toBeCloseTo(64 / 842, 2);
});
