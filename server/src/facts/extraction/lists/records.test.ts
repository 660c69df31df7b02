import { describe, expect, test } from "vitest";
import { pdf, read, recognised, report, sheet, text, word, workbook } from "../testing.ts";

/** Each row as its register, whose it is, and its cells in the order of their names. A `?` marks a doubt. */
function shown({ rows }) {
  return rows.map(({ register, about, fields }) => {
    const cells = Object.entries(fields)
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([id, { text: said, value, currency, status }]) => {
        const amount = `${currency === "CNY" ? "" : currency}${Number(value)}`;
        return `${id}=${said ?? amount}${status === "needs_confirmation" ? "?" : ""}`;
      });
    return [about ? `${register}@${about}` : register, ...cells].join(" ");
  });
}

const rowsOf = async (file, guidance?) => shown(await read(file, guidance));
const whose = async (file) => (await read(file)).rows.map(({ about }) => about ?? "own");

const loans = ["贷款银行|借款余额（万元）", "工商银行|2500"];
const owners = ["股东名称|持股比例", "林远|100%"];

describe("each register", () => {
  test("owners, with percentages in any form", async () => {
    const file = sheet(
      "股权结构",
      "序号|股东名称|股东类型|认缴出资额（万元）|实缴出资额（万元）|持股比例（%）",
      "1|宏达集团有限公司|法人股东|3060|3000|51",
      "2|林远|自然人|2940|2940|49%",
      "|合计||6000|5940|100",
    );

    expect(await rowsOf(file)).toEqual([
      "owners name=宏达集团有限公司 owner_type=company paid_in=30000000 share=0.51",
      "owners name=林远 owner_type=person paid_in=29400000 share=0.49",
    ]);
    expect(await read(file)).toMatchObject({ status: "read", kind: "owner_list", names: { company: null } });
  });

  test.each([
    ["持股比例", ["0.6", "0.4"], ["0.6", "0.4"]],
    ["持股比例", ["60", "40"], ["0.6", "0.4"]],
    ["持股比例（%）", ["0.6", "0.4"], ["0.6", "0.4"]],
    ["持股比例（%）", ["99.5", "0.5"], ["0.995", "0.005"]],
    ["持股比例（%）", ["0.6", "0.2"], ["0.006?", "0.002?"]],
    ["持股比例", ["６０％", "40 %"], ["0.6", "0.4"]],
  ])("%s of %s", async (header, [first, second], shares) => {
    const rows = await rowsOf(sheet(`股东|${header}`, `甲|${first}`, `乙|${second}`));
    expect(rows.map((row) => row.split("share=")[1])).toEqual(shares);
  });

  test("borrowings, with a span of dates, merged lenders, subtotals and a currency", async () => {
    const rows = [
      "借款明细表",
      "单位：万元",
      "贷款银行|币种|借款金额|2024年末余额|2025年末余额|起止日期|年利率",
      "一、短期借款",
      "工商银行|人民币|3000|3000|2500|2025.3.1-2026.2.28|4.35%",
      "|人民币|1500||1500|2025年6月1日至2026年5月31日|LPR+50BP",
      "小计||4500|3000|4000",
      "汇丰银行|美元|200|200|100|12个月|5.2%",
    ];

    expect(await rowsOf(workbook({ 借款: rows }, "book.xlsx", ["A5:A6"]))).toEqual([
      "borrowings balance=25000000 due_date=2026-02-28 lender=工商银行 rate=0.0435 start_date=2025-03-01",
      "borrowings balance=15000000 due_date=2026-05-31 lender=工商银行 start_date=2025-06-01",
      "borrowings balance=USD1000000 lender=汇丰银行 rate=0.052",
    ]);
  });

  test("English borrowings in a CSV file", async () => {
    const lines = [
      "Lender,Facility,Outstanding (USD '000),Maturity,Rate",
      'Total Credit Ltd,Term loan,"1,200",31 Mar 2027,6.5%',
      'Total,,"1,200",,',
    ];

    expect(await rowsOf(text("debt.csv", lines.join("\n")))).toEqual([
      "borrowings balance=USD1200000 borrowing_type=Term loan due_date=2027-03-31 lender=Total Credit Ltd rate=0.065",
    ]);
  });

  test("guarantees, insurance, searches and customers, one under another in a sheet", async () => {
    const file = sheet(
      "对外担保",
      "被担保人|贷款银行|担保余额（万元）|到期日",
      "丰源公司|建设银行|800|2026/9/30",
      "",
      "保单号|保险公司|保险金额（元）|保险期间|第一受益人",
      "PZ-001|平安财险|5400万|2026-01-01至2026-12-31|出租人",
      "",
      "查询对象|查询渠道|查询日期|查询结果",
      "青禾精密|人行征信|2026/1/5|未见异常",
      "林远|执行信息公开网|2026/1/5|被执行",
      "",
      "2025年前五大客户",
      "客户名称|销售额（万元）|占营业收入比例",
      "东岳汽车|3000|25%",
      "其他客户|9000|75%",
      "",
      "前五大供应商",
      "名称|金额（万元）|占比",
      "宝山钢材|2000|30%",
    );

    expect(await rowsOf(file)).toEqual([
      "guarantees creditor=建设银行 debtor=丰源公司 end_date=2026-09-30 guaranteed_amount=8000000",
      "insurance beneficiary=出租人 end_date=2026-12-31 insurer=平安财险 policy_number=PZ-001 start_date=2026-01-01 sum_insured=54000000",
      "credit_searches search_date=2026-01-05 search_result=clean search_source=人行征信 searched_party=青禾精密",
      "credit_searches search_date=2026-01-05 search_result=adverse search_source=执行信息公开网 searched_party=林远",
      "customers name=东岳汽车 sales=30000000 share=0.25 year=2025",
    ]);
  });

  test("customers of several years give the latest", async () => {
    const file = report("主要客户", [
      "客户|2024年销售额（万元）|占比|2025年销售额（万元）|占比",
      "东岳汽车|2000|20%|3000|25%",
    ]);
    expect(await rowsOf(file)).toEqual(["customers name=东岳汽车 sales=30000000 share=0.25 year=2025"]);
  });

  test("a machine's other columns never make its file partial", async () => {
    const reading = await read(
      sheet(
        "设备名称|评估价值（元）|购置日期|使用年限|使用状况",
        "车床|5|2019年3月|10年|正常",
        "铣床|6|早年|不详|",
      ),
    );

    expect(reading.status).toBe("read");
    expect(shown(reading)).toEqual([
      "assets appraised_value=5 condition=正常 name=车床 purchase_date=2019-03-01 useful_life_years=10",
      "assets appraised_value=6 name=铣床",
    ]);
  });
});

describe("pages", () => {
  const header = "贷款银行|余额（万元）|到期日";

  test("a table goes on overleaf, and ends at the next heading", async () => {
    const file = pdf([
      ["青禾精密机械有限公司尽职调查报告", "（一）借款情况", header, "工商银行|2,500.00|2026-02-28"],
      [header, "建设银行|1,500.00|2026-05-31", "合计|4,000.00|", "（二）存货", "原材料|300.00|2025-12-31"],
    ]);

    expect(await rowsOf(file)).toEqual([
      "borrowings balance=25000000 due_date=2026-02-28 lender=工商银行",
      "borrowings balance=15000000 due_date=2026-05-31 lender=建设银行",
    ]);
  });

  test("a unit that wraps under its header outranks the page's, and a look-alike ends the table", async () => {
    const wrapped = pdf([["（金额单位：人民币元）", "被担保人|担保金额", "|（万元）", "丰源公司|8,820.00"]]);
    const twoTables = pdf([[...owners, "前十名无限售条件股东持股情况", "林远|60"]]);

    expect(await rowsOf(wrapped)).toEqual(["guarantees debtor=丰源公司 guaranteed_amount=88200000"]);
    expect(await rowsOf(twoTables)).toEqual(["owners name=林远 share=1"]);
  });

  test("rows that miss their own total, and recognised cells, need confirmation", async () => {
    const short = await read(pdf([[header, "工商银行|2,500.00|2026-02-28", "合计|4,000.00|"]]));
    expect([short.status, ...shown(short)]).toEqual([
      "partial",
      "borrowings balance=25000000? due_date=2026-02-28 lender=工商银行",
    ]);
    expect(shown(recognised(owners))).toEqual(["owners name=林远 share=1?"]);
  });
});

test("a row with no name needs confirmation, unless it is the total", async () => {
  expect(await rowsOf(sheet(...loans, "|300", "|2800"))).toEqual([
    "borrowings balance=25000000 lender=工商银行",
    "borrowings balance=3000000?",
  ]);
});

test("a cell that is not understood is named, and its row stays", async () => {
  const reading = await read(sheet("查询对象|查询结果", "青禾精密|有一条记录但已结案"));

  expect(shown(reading)).toEqual(["credit_searches searched_party=青禾精密"]);
  expect(reading.reason?.en).toContain("Sheet1!B2 was not understood");
});

test.each([
  ["deposits", report("银行存款明细", ["银行名称|余额（万元）", "工商银行|2500"])],
  ["payables", report("其他应付款", ["债权人|期末余额（万元）", "宝山钢材|25"])],
  ["loans repaid", report("已结清贷款如下：", loans)],
  ["receivables", report("应收账款前五名客户", ["客户名称|金额（万元）|占比", "东岳汽车|300|25%"])],
  ["suppliers", report("（二）前五大客户及供应商", ["单位名称|金额（万元）|占比", "宝山钢材|300|25%"])],
  ["investments", report("对外投资", ["名称|持股比例", "青禾贸易有限公司|100%"])],
  ["owners of long ago", report("公司设立时的股权结构如下：", owners)],
  [
    "guarantees received",
    report("本公司作为被担保方", ["担保方|被担保方|担保金额（万元）", "林远|本公司|500"]),
  ],
  ["a subsidiary's loans", report("三、子公司情况", "（一）借款情况", loans)],
  ["loans after words on a subsidiary", report("子公司青禾贸易成立于2015年。", "借款情况如下：", loans)],
  ["the notes to statements", word("青禾精密机械有限公司审计报告", "短期借款", loans)],
])("%s are no register", async (_, file) => {
  expect(await rowsOf(file)).toEqual([]);
});

describe("whose a table is", () => {
  test("by its headings", async () => {
    const file = report(
      "一、承租人情况",
      "（一）股东及实际控制人",
      owners,
      "（二）融资及担保情况",
      loans,
      "二、担保人情况",
      "（一）股权结构",
      owners,
      "（二）借款情况",
      loans,
      "三、对外担保",
      ["被担保人|担保金额（万元）", "丰源公司|800"],
    );

    expect(await whose(file)).toEqual(["own", "own", "guarantor", "guarantor", "own"]);
  });

  test("by the sentence that announces it", async () => {
    const file = report(
      "公司控股股东为宏达集团有限公司，股权结构如下：",
      owners,
      "截至2025年末，担保人宏达集团有限公司的借款如下：",
      "单位：万元",
      loans,
      "截至2025年末，承租人借款如下：",
      loans,
    );

    expect(await whose(file)).toEqual(["own", "宏达集团有限公司", "own"]);
  });

  test("in English, where headings show no depth", async () => {
    const table = ["Lender|Balance (USD)", "First Bank|500"];
    const file = word(
      "Due diligence report on Acme Tools Ltd",
      "Borrowings",
      table,
      "Guarantor",
      table,
      "Loans",
      table,
    );
    expect(await whose(file)).toEqual(["own", "guarantor"]);
  });

  test("by its sheet, or by a column", async () => {
    const group = [
      "借款人|贷款银行|余额（万元）",
      "本公司|工商银行|5",
      "青禾贸易有限公司|建设银行|6",
      "子公司|农业银行|7",
    ];
    expect(await whose(workbook({ 借款: loans, 担保人借款: loans, 集团: group }))).toEqual([
      "own",
      "guarantor",
      "own",
      "青禾贸易有限公司",
    ]);
  });
});

test("a table with unknown headers is read once it is mapped", async () => {
  const file = sheet("谁|多少|何时", "工商银行|2500|2026/2/28", "合计|2500");
  const lists = [
    {
      register: "borrowings",
      table: { sheet: "Sheet1" },
      firstRow: 2,
      columns: { lender: 1, balance: 2, due_date: 3 },
    },
  ];

  expect(await rowsOf(file, { lists, exponent: 4, currency: "CNY" })).toEqual([
    "borrowings balance=25000000 due_date=2026-02-28 lender=工商银行",
  ]);
});

test("a table's own title outranks a tab whose name only hints at a guarantor", async () => {
  const rows = ["对外担保明细表", "单位：万元", "被担保人|债权人|担保金额", "恒达贸易有限公司|工商银行|800"];

  expect(await whose(workbook({ 担保: rows }))).toEqual(["own"]);
  expect(await whose(workbook({ 担保人: rows }))).not.toContain("own");
});

test("a search that found nothing overdue is a whole row", async () => {
  const file = sheet(
    "征信查询记录",
    "被查询人|查询渠道|查询日期|查询结果|逾期金额（元）",
    "恒达贸易有限公司|人民银行|2026-03-01||",
  );
  expect(await read(file)).toMatchObject({ status: "read", rows: [{ register: "credit_searches" }] });
});
