import { describe, expect, test } from "vitest";
import { figures, pdf, read, sheet, type TestFile, text, word, workbook } from "./testing.ts";

function eachGives(expected: string[], cases: Record<string, TestFile>) {
  test.each(Object.entries(cases))("%s", async (_, file) => {
    expect(await figures(file)).toEqual(expected.toSorted());
  });
}

const caption = ["资产负债表", "2025年12月31日", "单位：万元"];
const balances = ["total_assets 2024-12-31 8000000", "total_assets 2025-12-31 9005000"];

describe("the same balances in any layout", () => {
  eachGives(balances, {
    "relative headers": sheet(...caption, "项目|期末余额|期初余额", "资产总计|900.5|800"),
    "the earlier period first, with line numbers": sheet(
      ...caption,
      "资产|行次|年初数|期末数",
      "资 产 总 计|30|800|900.5",
    ),
    "a date over a column of figures": sheet(
      "资产负债表",
      "编制单位：甲乙有限公司||2025年12月|单位：万元",
      "项目|附注|年初余额|期末余额",
      "资产合计|五、1|800|900.5",
    ),
    "a label and its value in separate cells": sheet(
      "资产负债表",
      "日期：|2025-12-31",
      "单位：|万元",
      "项目|期末数|年初数",
      "资产总计|900.5|800",
    ),
    "an opening balance dated 1 January": sheet(
      "单位：万元",
      "项目|2025年12月31日|2025年1月1日",
      "资产总计|900.5|800",
    ),
    "dates stored as dates": sheet(
      "单位：万元",
      ["项目", new Date(2025, 11, 31), new Date(2024, 11, 31)],
      "资产总计|900.5|800",
    ),
    "dates stored as numbers": sheet("单位：万元", "报表日期|20251231|20241231", "资产总计|900.5|800"),
    "years stored as numbers": sheet("单位：万元", "项目|2024|2025", "总资产|800|900.5"),
    "a unit in each label": sheet("报告日期|2025-12-31|2024-12-31", "资产总计(万元)|900.5|800"),
    "a unit in each header": sheet("项目|2025年末（万元）|2024年末（千元）", "资产总额|900.5|8000"),
    "a unit in each cell": sheet("项目|2025年末|2024年末", "资产总额|900.5万元|0.08亿元"),
    "a unit in a column": sheet("指标|单位|2025年|2024年", "资产总额|万元|900.5|800"),
    "a unit in the corner": sheet("单位：万元|2025年末|2024年末", "资产总额|900.5|800"),
    "a unit under the table": sheet(
      "资产负债表",
      "项目|2025年末|2024年末",
      "资产总额|900.5|800",
      "注：金额单位为万元",
    ),
    "a unit in the title": sheet(
      "2025年度资产负债表（单位：人民币万元）",
      "项目|年末数|年初数",
      "资产总计|900.5|800",
    ),
    "numbers as text": sheet(...caption, "项目|期末余额|期初余额", ["资产总计", " ９００．５０ ", "800.00"]),
    "columns of shares and changes": sheet(
      "单位：万元",
      "项目|2025年末||2024年末||增减额",
      "|金额|占比|金额|占比|",
      "资产总计|900.5|100|800|100|100.5",
    ),
    "a budget beside the actuals": sheet(
      "单位：万元",
      "项目|2024年|2025年|2026年（预测）|2027E",
      "资产总计|800|900.5|1000|1100",
    ),
    "periods down the side": sheet("单位：万元", "年份|资产总额|员工人数", "2024|800|40", "2025|900.5|41"),
    "one figure to a row": text(
      "a.csv",
      "科目,期间,金额,单位\n资产总计,2025-12-31,900.5,万元\n资产总计,2024-12-31,800,万元",
    ),
    "labels that hold their period": word(["2025年末资产总额|900.5万元", "2024年末资产总额|800万元"]),
    "the title and year in the sheet's name": workbook({
      "2025年资产负债表": ["单位：万元", "项目|期末余额|年初余额", "资产总计|900.5|800"],
    }),
    "a sheet for each year": workbook({
      "2025": [...caption, "项目|期末余额", "资产总计|900.5"],
      "2024": ["资产负债表", "2024年12月31日|单位：万元", "项目|期末余额", "资产总计|800"],
    }),
    "a short name in the title": sheet(
      "青禾精密 2025年度资产负债表",
      "(单位:万元)",
      "项目|本期期末|上期期末",
      "资产总额|900.5|800",
    ),
    "an old workbook": workbook(
      { 表一: [...caption, "项目|期末余额|期初余额", "资产总计|900.5|800"] },
      "a.xls",
    ),
    "a web page saved as .xls": text(
      "a.xls",
      "<html><table><tr><td>单位：万元</td><td>2025-12-31</td><td>2024-12-31</td></tr><tr><td>资产总计</td><td>900.50</td><td>800</td></tr></table></html>",
    ),
    "dotted dates and exponents": text(
      "a.csv",
      "单位：万元,31.12.2025,31.12.2024\n资产总计,9.005E+02,8.00E+02",
    ),
    "a period after each figure": word([
      "指标|金额（万元）|期间",
      "资产总额|900.5|2025年末",
      "资产总额|800|2024年末",
    ]),
    "decimal commas": text("a.csv", "单位：千元;2025-12-31;2024-12-31\n资产总计;9.005,00;8.000"),
    Traditional: word("資產負債表", "於二零二五年十二月三十一日", [
      "|附註|二零二五年|二零二四年",
      "||人民幣千元|人民幣千元",
      "資產總值|12|9,005|8,000",
    ]),
    bilingual: sheet(
      "资产负债表 Balance Sheet",
      "单位：万元 Unit: RMB 10,000",
      "项目 Item|2025-12-31|2024-12-31",
      "资产总计 Total assets|900.5|800",
    ),
    English: sheet(
      "Balance Sheet",
      "As at 31 December 2025",
      "(CNY thousands)",
      "|Note|2025|2024",
      "Total assets||9005|8000",
    ),
    "English, with relative headers": sheet(
      "Statement of financial position as at December 31, 2025",
      "Amounts in RMB'000",
      "Item|Closing balance|Opening balance",
      "TOTAL ASSETS|9005|8000",
    ),
    "English, in whole units": text(
      "a.csv",
      'Balance sheet\nCurrency: CNY\nItem,31/12/2025,31/12/2024\nTotal assets,"9,005,000.00","8,000,000.00"',
    ),
    "English, in millions": word("Key figures (CNY million)", ["|FY2024|FY2025", "Total assets|8.000|9.005"]),
    "a header over two lines of a page": pdf([
      [
        "BALANCE SHEETS",
        "(RMB in thousands, except share data)",
        "|December 31,|December 31,",
        "|2025|2024",
        "Total assets|9,005|8,000",
      ],
    ]),
    "a table that runs over a page": pdf([
      [...caption, "项目|附注|期末余额|期初余额", "长期待摊费用|12|1.00|2.00", "第 1 页"],
      ["甲乙有限公司 2025 年财务报表", "资产总计||900.50|800.00"],
    ]),
    "cells that only a space divides": pdf([
      [...caption, "资产项目 行次 期末余额 年初余额", "资产总计 1030   900.50   800.00"],
    ]),
    "a label that wraps around its figures": pdf([
      [...caption, "项目|期末余额|期初余额", "长期待摊费用|1.00|2.00", "资产", "|900.50|800.00", "总计"],
    ]),
  });
});

describe("flows are year to date", () => {
  eachGives(["revenue 2024-09-30 500", "revenue 2025-09-30 600"], {
    "last year's same period": sheet(
      "利润表",
      "2025年1-9月|单位：元",
      "项目|本期金额|上期金额",
      "一、营业收入|600|500",
    ),
    "a month beside the year so far": sheet(
      "利润表",
      "2025年9月|单位：元",
      "项目|本月数|本年累计数|上年同期累计数",
      "营业收入|70|600|500",
    ),
    "a period beside the year so far": sheet(
      "利润表",
      "2025年9月|单位：元",
      "项目|本期金额|本年累计金额|上年同期",
      "营业收入|70|600|500",
    ),
    "a quarter beside the year so far": sheet(
      "利润表",
      "单位：元",
      "项目|2025年7-9月|2024年7-9月|2025年1-9月|2024年1-9月",
      "营业收入|200|150|600|500",
    ),
    "headers that group columns": sheet(
      "Statements of Operations",
      "(in CNY)",
      "|Three Months Ended September 30,||Nine Months Ended September 30,",
      "|2025|2024|2025|2024",
      "Net sales|200|150|600|500",
    ),
    "a range of dates": sheet(
      "利润表",
      "2025年1月1日至2025年9月30日",
      "单位：元",
      "项目|本期发生额|上期发生额",
      "营业总收入|610|510",
      "其中：营业收入|600|500",
    ),
  });

  eachGives([], {
    "single months": sheet("利润表", "单位：元", "项目|2025年7月|2025年8月|2025年9月", "营业收入|70|71|72"),
    "a form that was never filled in": sheet(
      ...caption,
      "项目|期末余额|期初余额",
      "货币资金|0|0",
      "资产总计|0|0",
    ),
    "labels after their figures": sheet(...caption, "期末余额|负债|期末余额|资产", "4|负债合计|9|资产总计"),
    "a bank statement": text("a.csv", "交易日期,对方户名,收入(元),余额(元)\n2025-12-31,甲乙有限公司,500,900"),
    "a sales ledger": text("a.csv", "日期,营业收入(元)\n2025-03-05,5\n2025-11-30,6\n2025-12-31,7"),
    "a note on pledged assets": word("受限资产", "单位：元", ["项目|2025年末", "货币资金|5", "存货|6"]),
    "growth rates under an item's name": sheet("单位：元", "项目|2025年", "营业收入（同比）|12", "净利润|8%"),
  });
});

test("a two-sided form keeps each side's labels to itself", async () => {
  const file = sheet(
    ...caption,
    "资产|行次|期末余额|负债和所有者权益|行次|期末余额",
    "存货|1|5|||7",
    "资产总计|2|9|负债合计|3|4",
  );

  expect(await figures(file)).toEqual([
    "inventory 2025-12-31 50000",
    "total_assets 2025-12-31 90000",
    "total_liabilities 2025-12-31 40000",
  ]);
});

describe("group and parent stay apart", () => {
  eachGives(["total_assets 2025-12-31 consolidated 90000", "total_assets 2025-12-31 parent 60000"], {
    "in one table": workbook(
      { a: ["合并及公司资产负债表", "单位：万元", "项目|2025年12月31日", "|合并|公司", "资产总计|9|6"] },
      "a.xlsx",
      ["B3:C3"],
    ),
    "under their titles": word(
      "合并资产负债表",
      "单位：万元",
      ["项目|2025年末", "资产总计|9"],
      "母公司资产负债表",
      ["项目|2025年末", "资产总计|6"],
    ),
    "where only the group's says so": workbook({
      合并资产负债表: ["单位：万元|2025年末", "资产总计|9"],
      资产负债表: ["单位：万元|2025年末", "资产总计|6"],
    }),
  });
});

test("a guarantor's sheet or column is not the company's", async () => {
  const statement = (company: string, value: number) => [
    ...caption,
    `编制单位：${company}`,
    "项目|期末余额",
    `资产总计|${value}`,
  ];

  expect(
    await figures(workbook({ a: statement("青禾机械有限公司", 9), b: statement("宏达集团有限公司", 70) })),
  ).toEqual(["total_assets 2025-12-31 90000", "宏达集团有限公司 total_assets 2025-12-31 700000"]);
  expect(
    await figures(word("2025年末主要数据（万元）", ["项目|承租人|担保人|行业平均", "资产总额|9|70|30"])),
  ).toEqual(["guarantor total_assets 2025-12-31 700000", "total_assets 2025-12-31 90000"]);
});

test("statements stacked in one sheet are each read for their own items", async () => {
  const file = sheet(
    "单位：元",
    "项目|2025年",
    "资产负债表",
    "存货|5",
    "利润表",
    "净利润|3",
    "现金流量表",
    "存货|-1",
    "经营活动产生的现金流量净额|(2)",
  );

  expect(await figures(file)).toEqual([
    "inventory 2025-12-31 5",
    "net_profit 2025-12-31 3",
    "operating_cash_flow 2025-12-31 -2",
  ]);
});

test("a later table in a sheet has the caption of the one above it", async () => {
  const file = sheet(
    "现金流量表",
    "2025年度|单位：万元",
    "项目|本期金额",
    "汇率变动对现金的影响|1",
    "补充资料|本期金额",
    "净利润|5",
    "经营活动产生的现金流量净额|9",
  );
  expect(await figures(file)).toEqual([
    "exchange_effect 2025-12-31 10000",
    "operating_cash_flow 2025-12-31 90000",
  ]);
});

test("a tax credit keeps its sign, and a month's figure never fills a blank in the year's column", async () => {
  const file = sheet(
    "利润表",
    "2025年9月|单位：元",
    "项目|本期金额|本年累计金额",
    "营业收入|7|",
    "所得税费用|-1|-2",
  );
  expect(await figures(file)).toEqual(["income_tax 2025-09-30 -2"]);
});

test("costs in brackets are positive, and an unsigned loss is negative", async () => {
  const file = sheet(
    "Income statement",
    "Year ended 30 June 2025",
    "HK$'000|2025|2024",
    "Cost of sales|(7)|(6)",
    "Loss for the year|2|1",
  );

  expect(await figures(file)).toEqual([
    "cost_of_sales 2024-06-30 HKD 6000",
    "cost_of_sales 2025-06-30 HKD 7000",
    "net_profit 2024-06-30 HKD -1000",
    "net_profit 2025-06-30 HKD -2000",
  ]);
});

describe("the statement's own sums", () => {
  const equity = async (...rows: string[]) => {
    const file = sheet(
      "Balance sheet",
      "US$|2025-12-31",
      "Total assets|900",
      "Total liabilities|500",
      ...rows,
    );
    return (await figures(file)).filter((fact) => fact.startsWith("total_equity"));
  };

  test("choose between two rows with one label", async () => {
    expect(await equity("Total equity|350", "Total equity|400")).toEqual(["total_equity 2025-12-31 USD 400"]);
  });

  test("cast doubt on a loose label, and none on a clear one", async () => {
    expect(await equity("Total stockholders' equity|350")).toEqual(["total_equity 2025-12-31 USD 350 ?"]);
    expect(await equity("Total equity|350")).toEqual(["total_equity 2025-12-31 USD 350"]);
  });

  test("name a subtotal that has no label", async () => {
    const file = sheet(
      "Balance sheet",
      "US$|2025-12-31",
      "Current assets",
      "Deposits|30",
      "Other|12",
      "|42",
      "Current liabilities",
      "Other|5",
      "|37",
    );
    expect(await figures(file)).toEqual(["current_assets 2025-12-31 USD 42"]);
  });
});

describe("what is not stated", () => {
  const rows = ["项目|期末余额", "资产总计|900"];

  test("a missing unit, or a date from the file's name, needs confirmation", async () => {
    expect(await figures(sheet("资产负债表", "2025年12月31日", ...rows))).toEqual([
      "total_assets 2025-12-31 900 ?",
    ]);
    expect(await figures(workbook({ a: ["资产负债表", "单位：元", ...rows] }, "报表2025.xlsx"))).toEqual([
      "total_assets 2025-12-31 900 ?",
    ]);
  });

  test("a unit and date on the file's other statement are no guess", async () => {
    const file = workbook({ a: [...caption, ...rows], b: ["利润表", "项目|本期金额", "营业收入|7"] });
    expect(await figures(file)).toContain("revenue 2025-12-31 70000");
  });

  test("a statement with no date is partial, and the day it was printed is no date", async () => {
    const reading = await read(sheet("资产负债表", "打印日期：2026-03-31|单位：元", ...rows));
    expect(reading).toMatchObject({
      status: "partial",
      facts: [],
      reason: { en: expect.stringContaining("no date") },
    });
  });

  test("a statement whose columns mean nothing is partial", async () => {
    const reading = await read(sheet(...caption, "项目|甲|乙", "资产总计|100|200"));
    expect(reading).toMatchObject({
      status: "partial",
      facts: [],
      reason: { en: expect.stringContaining("columns") },
    });
  });

  test("a statement that is missed beside one that is read makes the file partial", async () => {
    const mirrored = [...caption, "期末余额|负债|期末余额|资产", "400|负债合计|900|资产总计"];
    const reading = await read(workbook({ a: mirrored, b: ["利润表", "单位：元|2025年", "营业收入|7"] }));
    expect(reading).toMatchObject({ status: "partial", facts: [{ item: "revenue" }] });
  });

  test("a statement laid out with spaces is partial", async () => {
    const reading = await read(
      text("a.txt", "资产负债表\n项目      期末余额    年初余额\n资产总计   900.50     800.00"),
    );
    expect(reading).toMatchObject({ status: "partial", facts: [] });
  });

  test.each([
    [{ t: "n", f: "B5*2" }, "no saved result"],
    ["#REF!", "No amount"],
    ["1,23,4.5", "No amount"],
    ["4.03924E+08", "No amount"],
    ["待核实", "No amount"],
  ])("%j is not a figure", async (cell, reason) => {
    const reading = await read(sheet(...caption, "项目|期末余额", "存货|5", ["资产总计", cell]));

    expect(reading.facts.map(({ item }) => item)).toEqual(["inventory"]);
    expect(reading.reason?.en).toContain(reason);
    expect(reading.reason?.zh).toContain("Sheet1!B6");
  });
});

test("a stored number is as precise as its column, without floating-point noise", async () => {
  const { facts } = await read(
    sheet(...caption, "项目|期末余额", ["存货", 0.1 + 0.2], "货币资金|12.25", "资产总计|900"),
  );
  expect(facts.map(({ value, precision }) => `${value} ${precision}`)).toEqual([
    "3000.00 100",
    "122500.00 100",
    "9000000.00 100",
  ]);
});

test("in a filing, only what the statements bear out is kept", async () => {
  const { facts, kind, names } = await read(
    pdf([
      [
        "甲乙股份有限公司2025年年度报告",
        "单位：元",
        "项目|2025年末|2024年末",
        "总资产|9,005,000.00|8,000,000.00",
      ],
      [
        "合并资产负债表",
        "项目|2025年12月31日|2024年12月31日",
        "存货|1.00|2.00",
        "资产总计|9,005,000.00|8,000,000.00",
        "后附附注为本报表的组成部分。",
      ],
      [
        "合并资产负债表",
        "单位：元",
        "项目|2024年12月31日|2025年1月1日|调整数",
        "存货|2.00|3.00|1.00",
        "以上为首次执行新准则的影响。",
      ],
      ["重要联营企业", "单位：元", "项目|2025年末|2023年末", "资产合计|77.00|66.00"],
    ]),
  );
  const assets = facts.filter(({ item }) => item === "total_assets");

  expect(
    assets.map(({ standing, value, status, comparative }) => [standing, value, status, comparative]),
  ).toEqual([
    ["summary", "9005000.00", "read", false],
    ["summary", "8000000.00", "read", true],
    ["statement", "9005000.00", "read", false],
    ["statement", "8000000.00", "read", true],
  ]);
  expect(facts.at(-1)).toMatchObject({ item: "inventory", standing: "transition" });
  expect([kind, names.company]).toEqual(["balance_sheet", "甲乙股份有限公司"]);
});

test("a statement quoted in a due diligence report is a summary", async () => {
  const { facts, kind } = await read(word("尽职调查报告", ...caption, ["项目|期末余额", "资产总计|9"]));

  expect(kind).toBe("due_diligence");
  expect(facts).toMatchObject([
    { standing: "summary", quotation: { place: { table: 1, row: 2, column: 2 } } },
  ]);
});
