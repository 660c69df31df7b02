import { expect, test } from "vitest";
import { namesakeOf } from "./offers.ts";

const lessee = { id: "lessee", file: "承租人/报表.xlsx" };
const guarantor = { id: "guarantor", file: "担保人/报表.xlsx" };
const list = { id: "list", file: "设备清单.xlsx" };
const all = [lessee, guarantor, list];

test("a file replaces the one material of its name, even when a browser has numbered it", () => {
  expect(namesakeOf("设备清单.xlsx", [], all)).toBe("list");
  expect(namesakeOf("设备清单 (1).XLSX", [lessee], all)).toBe("list");
  expect(namesakeOf("现金流量表.xlsx", [list], all)).toBeUndefined();
});

test("of two parties' files of one name, it replaces the cited one, or neither", () => {
  expect(namesakeOf("报表.xlsx", [guarantor], all)).toBe("guarantor");
  expect(namesakeOf("报表.xlsx", [], all)).toBeUndefined();
  expect(namesakeOf("报表.xlsx", [lessee, guarantor], all)).toBeUndefined();
});
