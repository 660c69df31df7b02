import { expect, test } from "vitest";
import { checksOf, material, register, reviewOf } from "./testing.ts";

function asked(group: RegExp, data): string[] {
  const checks = reviewOf(data).checks.filter(({ code }) => group.test(code));
  return [...new Set(checks.flatMap(({ asks }) => asks.map(({ zh }) => zh)))];
}

test("a list that was supplied is asked only for the columns that it lacks", () => {
  const rows = register("assets", { serial: "S1", invoice: "04412233", net_book_value: 1300 });

  expect(asked(/^(asset|leaseback)/, { rows, materials: [material("title_papers")] })).toEqual([
    "在租赁物清单中补全各项设备的使用状况、剩余使用年限",
  ]);
});

test("a structure is called by its name, since that is what makes it one", () => {
  const rows = register("assets", { invoice: "04412233", name: "污水处理池" });
  const { detail } = checksOf("asset.structures").one({ rows });

  expect([detail.zh, detail.en]).toEqual([
    expect.stringContaining("（污水处理池）"),
    expect.stringContaining("(污水处理池)"),
  ]);
});

test("a direct lease is asked for nothing that only a used machine has", () => {
  const rows = register("assets", {
    name: "涂布机",
    appraised_value: 1300,
    appraisal_date: "2026-01-31",
    useful_life_years: "10",
  });
  const data = { rows, terms: { lease_type: "direct" } };

  expect(asked(/^asset/, data)).toEqual(["与供应商签订的购置合同"]);
  expect(
    reviewOf(data).checks.filter(({ code, result }) => code.startsWith("asset") && result === "unknown"),
  ).toEqual([]);
});

test("a schedule that was supplied is not asked for again, even if no row of it was read", () => {
  const group = /^support.(guarantees|borrowings)/;
  const materials = [material("guarantee_list"), material("borrowing_list")];

  expect(asked(group, {}).join()).toMatch(/对外担保明细.*借款明细/);
  expect(asked(group, { materials }).join()).not.toMatch(/对外担保明细|借款明细/);
});
