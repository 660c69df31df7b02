import { expect, test } from "vitest";
import { read, sheet, word } from "../testing.ts";

const list = ["设备名称|出厂编号|评估价值（元）", "数控车床|SN-1|100", "数控铣床|SN-2|200"];
const datesIn = async (file) => (await read(file)).rows.map(({ fields }) => fields.appraisal_date?.text);

test.each([
  sheet("评估基准日：2025年6月30日|填表日期：2025年8月1日", ...list),
  sheet("评估基准日|2025-06-30", ...list),
  sheet("Valuation date: 30 June 2025", ...list),
  word("资产评估报告", "一、评估基准日", "报告日为2025年8月1日。本次评估基准日为2025年6月30日。", list),
])("an appraisal's base date is that of every asset in it: %#", async (file) => {
  expect(await datesIn(file)).toEqual(["2025-06-30", "2025-06-30"]);
});

test("a date that only stands near the words is not taken for it", async () => {
  const file = word("资产评估报告", "评估基准日后，公司于2025年9月1日购入一台设备。", list);
  expect(await datesIn(file)).toEqual([undefined, undefined]);
});
