import { describe, expect, test } from "vitest";
import { layOut } from "../../../readers/page-layout.ts";
import { extract } from "../extract.ts";
import { only, pdf, vocabulary } from "../testing.ts";
import { Lexicon } from "../words/lexicon.ts";
import { tidy } from "../words/text.ts";
import { unitNote } from "../words/units.ts";
import { readTitle } from "./captions.ts";

/** Each line is texts in 10-point type on a page of 600, given with their right edges: `资产总计@100|900@500`. */
function typeset(...lines: string[]): string[] {
  const pieces = lines.flatMap((line, row) =>
    line.split("|").map((cell) => {
      const [text = "", edge] = cell.split("@");
      const width = text.length * 10 - text.replace(/[^ -~]/g, "").length * 5;
      const right = edge ? Number(edge) : 60 + width;
      return { text, left: right - width, right, baseline: 50 + row * 14, size: 10 };
    }),
  );
  const blocks = layOut(pieces, {
    page: 1,
    width: 600,
    boxOf: ({ left, right, baseline }) => [left / 600, baseline / 800, (right - left) / 600, 10 / 800],
  });
  const { facts } = extract({ blocks, pageCount: 1, scannedPages: [] }, "a.pdf", vocabulary);

  return facts
    .map(({ item, period, scope, value, doubts }) =>
      [item, period, scope, Number(value), ...doubts].join(" "),
    )
    .sort();
}

describe("two years of revenue", () => {
  const caption = ["合并利润表", "2025年度", "单位：元"];
  const header = "2025年@440|2024年@520";
  const row = "营业收入|9,000@440|8,000@520";

  test.each([
    ["a header whose lines are staggered", [...caption, "2024年@520", "2025年@440", "(已重述)@520", row]],
    [
      "a header centred beside a taller one",
      [...caption, "2024年@520", "2025年@440", "人民币元@520", "人民币元@440", row],
    ],
    [
      "headers that run together",
      [...caption, "2024年@490", "2025年@440|(已重述)@490", "营业收入|9,000@440|8,000@490"],
    ],
    ["a tab and a page number in the margins", [...caption, header, `财务@30|${row}|67@590`]],
    [
      "a reference to two notes",
      [...caption, `附注@360|${header}`, "营业收入|8/54(1)@360|9,000@440|8,000@520"],
    ],
    ["spaces between thousands", [...caption, header, "营业收入|9 000@440|8 000@520"]],
    ["a figure parted by letter spacing", [...caption, header, "营业收入|9,00@432|0@440|8,@502|000@520"]],
    ["a title on three lines", ["綜合", "損益及", "其他全面收益表", "单位：元", header, row]],
    [
      "years beside a heading",
      [
        "Consolidated income statement",
        "(in RMB)",
        "Revenue|2025@440|2024@520",
        "Net sales|9,000@440|8,000@520",
      ],
    ],
    [
      "a day with no comma",
      [
        "Consolidated income statement",
        "(in RMB)",
        "Years ended December 31|2025@440|2024@520",
        "Net sales|9,000@440|8,000@520",
      ],
    ],
  ])("under %s", (_, lines) => {
    expect(typeset(...lines)).toEqual([
      "revenue 2024-12-31 consolidated 8000",
      "revenue 2025-12-31 consolidated 9000",
    ]);
  });

  test("of the group and the bank, where one year is restated", () => {
    const lines = ["本集团@350|本行@480", "2024年@380", "2025年@310|(已重述)@380|2025年@450|2024年@520"];

    expect(
      typeset("合并利润表和利润表", "单位：元", ...lines, "营业收入|9,000@310|8,000@380|7,000@450|6,000@520"),
    ).toEqual([
      "revenue 2024-12-31 consolidated 8000",
      "revenue 2024-12-31 parent 6000",
      "revenue 2025-12-31 consolidated 9000",
      "revenue 2025-12-31 parent 7000",
    ]);
  });
});

describe("a bilingual label", () => {
  const caption = ["綜合財務狀況表", "单位：元", "2025年@520"];

  test("wraps in each language by itself", () => {
    const label = ["資產總值減@350", "TOTAL ASSETS LESS CURRENT", "LIABILITIES|流動負債@340|900@520"];
    expect(typeset(...caption, ...label)).toEqual([
      "assets_less_current_liabilities 2025-12-31 consolidated 900",
    ]);
  });

  test("on two lines heads no section", () => {
    const rows = [
      "Current assets",
      "Inventories",
      "存貨|5,000@520",
      "Cash",
      "現金及現金等價物|4,000@520",
      "9,000@520|-@560",
    ];
    expect(typeset(...caption, ...rows)).toContain("current_assets 2025-12-31 consolidated 9000");
  });
});

test("a statement goes on in the right half of a spread", () => {
  const lines = [
    "合并资产负债表",
    "单位：元|2025年@480|2024年@540",
    "2025年@200|2024年@260|负债合计@380|5,000@480|4,000@540",
    "存货|1,000@200|2,000@260|股东权益合计@400|4,000@480|4,000@540",
    "资产总计|9,000@200|8,000@260",
  ];
  expect(typeset(...lines)).toContain("total_liabilities 2024-12-31 consolidated 4000");
});

test("an opening bracket may stand apart from its figure", async () => {
  const file = pdf([["利润表", "单位：元", "项目|2025年|2024年", "净利润|( 1,500)|2,000"]]);
  expect(await only("net_profit", file)).toEqual([
    "net_profit 2024-12-31 2000",
    "net_profit 2025-12-31 -1500",
  ]);
});

test.each([
  ["CONSOLIDATED BALANCE SHEETS AS OF DECEMBER 31, 2024 AND 2025", "consolidated"],
  ["Consolidated Statements of Net Loss and Comprehensive Loss", "consolidated"],
  ["合併經營狀況及綜合收益╱（損失）表", "consolidated"],
  ["綜合損益及其他全面收入報表", "consolidated"],
  ["本公司財務狀況表及儲備變動", "parent"],
  ["合并资产负债表和资产负债表", null],
  ["受托业务资产负债表", undefined],
])("the title %s has the scope %s", (title, scope) => {
  expect(readTitle(title, new Lexicon(vocabulary))?.scope).toBe(scope);
});

test.each([
  ["(Amounts in thousands of Renminbi (“RMB”) and U.S. dollars (“US$”), except per share data)", "CNY", 3],
  ["HK$’M", "HKD", 6],
  ["RMB’000,000", "CNY", 6],
  ["人民币百万元（除另有标明外）", "CNY", 6],
  ["(Expressed in thousands of United States dollars)", "USD", 3],
])("the unit of %s", (note, currency, exponent) => {
  expect(unitNote(tidy(note))).toEqual({ currency, exponent });
});

describe("a unit that stands over the last column alone", () => {
  const [title, years, row] = ["Financial highlights", "2025@340|2024@520", "Revenue|9,000@340|8,000@520"];

  test.each([
    [[title, "In millions of CNY@520", years, row]],
    [[title, "CNY million@520", years, row]],
    [[title, years, "(in millions of CNY)@520", row]],
  ])("is every column's: %j", (lines) => {
    expect(typeset("Year ended 31 December 2025", ...lines)).toEqual([
      "revenue 2024-12-31 unspecified 8000000000",
      "revenue 2025-12-31 unspecified 9000000000",
    ]);
  });
});
