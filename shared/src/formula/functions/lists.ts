import { groupBy } from "../../group.ts";
import { canonical } from "../../hash.ts";
import { exact, list, missingFrom, provenanceOf, type RowValue, unknown, type Value } from "../../value.ts";
import { comparing, expect, orderOf } from "../arithmetic.ts";
import { type Call, type Definitions, doubting, onList, onRows } from "./definition.ts";

function byIdentity(rows: RowValue[]) {
  return [...groupBy(rows, (row) => row.subject.identity ?? canonical(row.subject)).values()];
}

function positionOf(call: Call): number {
  return Number(expect(call.operand(1), "number").value);
}

/** Works the second operand out for each row. If it is unknown for one, so is the whole. */
function onKeyed(call: Call, work: (keyed: { row: RowValue; key: Value }[]) => Value): Value {
  return onRows(call.operand(0), (rows) => {
    const keyed = rows.map((row) => ({ row, key: call.operand(1, row) }));
    const keys = keyed.map(({ key }) => key);
    const missing = missingFrom(keys);

    return missing.length > 0 ? { type: "unknown", missing } : doubting(keys, work(keyed));
  });
}

export const lists: Definitions = {
  COUNT: {
    takes: ["list"],
    gives: { zh: "项数", en: "Its length" },
    apply: (call) =>
      onList(call.operand(0), (entries) => ({ ...exact(entries.length), ...provenanceOf(entries) })),
  },
  INDEX: {
    takes: ["list", "n"],
    gives: { zh: "第 n 项", en: "Its nth entry" },
    apply: (call) =>
      onList(call.operand(0), (entries) => {
        const position = positionOf(call);
        return entries[position - 1] ?? unknown({ zh: `第 ${position} 项`, en: `Entry ${position}` });
      }),
  },
  TAKE: {
    takes: ["list", "n"],
    gives: { zh: "前 n 项", en: "Its first n entries" },
    apply: (call) => onList(call.operand(0), (entries) => list(entries.slice(0, positionOf(call)))),
  },
  MAP: {
    takes: ["rows", "x"],
    gives: { zh: "对每一行求值", en: "The formula for each row" },
    apply: (call) => onRows(call.operand(0), (rows) => list(rows.map((row) => call.operand(1, row)))),
  },
  FILTER: {
    takes: ["rows", "condition"],
    gives: {
      zh: "满足条件的行；有一行无法判断，结果即为未知",
      en: "The rows for which it holds. Unknown if it is unknown for any row",
    },
    apply: (call) =>
      onKeyed(call, (keyed) =>
        list(
          keyed
            .filter(({ key }) => expect(key, "boolean").holds)
            .map(({ row, key }) => ({ ...row, ...provenanceOf([row, key]) })),
        ),
      ),
  },
  SORT: {
    takes: ["rows", "key"],
    gives: { zh: "按数值或日期从大到小排列", en: "The rows, the greatest number or latest date first" },
    apply: (call) =>
      onKeyed(call, (keyed) =>
        comparing(
          keyed.map(({ key }) => key),
          () => list(keyed.toSorted((a, b) => orderOf(b.key, a.key)).map(({ row }) => row)),
        ),
      ),
  },
  UNIQUE: {
    takes: ["rows"],
    gives: { zh: "每个对象的第一行", en: "The first row of each identity" },
    apply: (call) => onRows(call.operand(0), (rows) => list(byIdentity(rows).map(([first]) => first))),
  },
  DUPLICATES: {
    takes: ["rows"],
    gives: { zh: "每个重复对象的第一行", en: "The first row of each identity that repeats" },
    apply: (call) =>
      onRows(call.operand(0), (rows) =>
        list(byIdentity(rows).flatMap(([first, second]) => (second ? first : []))),
      ),
  },
};
