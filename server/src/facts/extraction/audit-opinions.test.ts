import { expect, test } from "vitest";
import { pdf, read, recognised, report, rowsIn, word } from "./testing.ts";

const opening = "我们审计了青禾精密机械有限公司（以下简称贵公司）财务报表，包括2025年12月31日的资产负债表。";
const fair = "后附的财务报表在所有重大方面按照企业会计准则的规定编制，公允反映了贵公司的财务状况。";
const clean = ["审计报告", "一、审计意见", opening, `我们认为，${fair}`, "二、形成审计意见的基础"];
const duty = "如果我们得出结论认为存在重大不确定性而披露不充分，我们应当发表非无保留意见。";
const english = "We have audited the financial statements of Acme Ltd for the year ended 31 December 2025.";

const opinionsIn = async (file) =>
  rowsIn(await read(file), "year", "audit_opinion", "audit_emphasis").map((row) => row.trim());

test.each([
  ["2025 unmodified", [...clean, duty]],
  ["2025 unmodified", ["审计意见类型", "标准的无保留意见", "一、无保留意见", ...clean.slice(2)]],
  [
    "2025 unmodified",
    [...clean, "三、其他事项", "贵公司2024年度财务报表由其他事务所审计，并发表了保留意见。"],
  ],
  ["2025 unmodified", [...clean, "三、关键审计事项", "董事会对非标准意见的说明", "（一）保留意见", "不适用"]],
  ["2025 unmodified going_concern", [...clean, "三、与持续经营相关的重大不确定性", "四、强调事项"]],
  ["2025 unmodified other", [...clean, "三、强调事项", "本段内容不影响已发表的审计意见。"]],
  ["2025 qualified", ["一、保留意见", opening, `我们认为，除下述事项产生的影响外，${fair}`]],
  [
    "2025 qualified",
    [
      opening,
      "一、管理层的责任",
      "使其实现公允反映。",
      "四、审计意见",
      `我们认为，除前段所述事项外，${fair}`,
    ],
  ],
  ["2025 adverse", ["一、否定意见", opening, "我们认为，后附的财务报表未能公允反映贵公司的财务状况。"]],
  [
    "2025 disclaimer",
    ["一、无法表示意见", opening.replace("审计了", "接受委托，审计"), "我们不对后附的财务报表发表审计意见。"],
  ],
  [
    "2024 qualified",
    ["保留意見", "我們已審計貴集團的綜合財務報表，包括於二零二四年十二月三十一日的綜合財務狀況表。"],
  ],
  ["2025 unmodified", ["Unqualified opinion", english, "In our opinion they give a true and fair view."]],
  ["2025 qualified", ["Qualified Opinion", english, "In our opinion, except for that, they present fairly."]],
  ["2025 adverse", [english, "In our opinion, they do not present fairly the financial position."]],
])("%s: %j", async (expected, paragraphs) => {
  expect(await opinionsIn(word(...paragraphs))).toEqual([expected]);
});

test("an audit of internal control is no opinion on the statements", async () => {
  const control = [
    "否定意见",
    "我们审计了贵公司2025年12月31日的财务报告内部控制的有效性，该缺陷影响财务报表。",
  ];

  expect(await opinionsIn(word(...control))).toEqual([]);
  expect(await opinionsIn(word(...clean, ...control))).toEqual(["2025 unmodified"]);
});

test("each of two reports in one file has its own opinion", async () => {
  const earlier = ["一、保留意见", opening.replace("2025", "2024"), `我们认为，除此之外，${fair}`];

  expect(await opinionsIn(word(...clean, ...earlier))).toEqual(["2025 unmodified", "2024 qualified"]);
  expect(await opinionsIn(word(...earlier, ...clean))).toEqual(["2024 qualified", "2025 unmodified"]);
});

test("a report whose opinion is missing, or that another report quotes, gives none", async () => {
  expect(await opinionsIn(word("审计报告", opening, "管理层负责编制财务报表，使其实现公允反映。"))).toEqual(
    [],
  );
  expect(await opinionsIn(report(...clean.slice(1)))).toEqual([]);
});

test("it cites the heading, or the line on which a broken sentence says so", async () => {
  const evidenceIn = async (...page) =>
    (await read(pdf([["封面"], page]))).rows[0].fields.audit_opinion.evidence;

  expect(await evidenceIn("一、保留意见", opening)).toMatchObject({
    quote: "一、保留意见",
    place: { page: 2 },
  });
  expect(
    (await evidenceIn(opening, "我们认为，后附的财务报表公允反", "映了贵公司的财务状况。")).quote,
  ).toContain("公允反");
});

test("one that was recognised from a picture needs confirmation", () => {
  expect(recognised(clean).rows[0].fields.audit_opinion).toMatchObject({
    text: "unmodified",
    status: "needs_confirmation",
  });
});
