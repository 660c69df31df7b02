import { Decimal } from "../../decimal.ts";
import { truth, unknown, type Value } from "../../value.ts";
import { agree, calculate, comparing, derive, expect, orderOf, total } from "../arithmetic.ts";
import { type Definitions, onSpread } from "./definition.ts";

function extreme(values: Value[], sign: 1 | -1): Value {
  return comparing(values, () =>
    values.length === 0
      ? unknown({ zh: "至少一个数值", en: "At least one number" })
      : values.reduce((best, next) => (orderOf(next, best) === sign ? next : best)),
  );
}

export const numbers: Definitions = {
  ABS: {
    takes: ["number"],
    gives: { zh: "绝对值", en: "The number without its sign" },
    apply(call) {
      const value = call.operand(0);
      return derive([value], () => {
        const number = expect(value, "number");
        return { ...number, value: new Decimal(number.value).abs().toString() };
      });
    },
  },
  MIN: {
    takes: ["x", "…"],
    gives: { zh: "最小的数，或最早的日期", en: "The least number, or the earliest date" },
    apply: (call) => onSpread(call, (values) => extreme(values, -1)),
  },
  MAX: {
    takes: ["x", "…"],
    gives: { zh: "最大的数，或最晚的日期", en: "The greatest number, or the latest date" },
    apply: (call) => onSpread(call, (values) => extreme(values, 1)),
  },
  SUM: {
    takes: ["number", "…"],
    gives: { zh: "合计", en: "The total" },
    apply: (call) => onSpread(call, (values) => calculate(values, total)),
  },
  AGREE: {
    takes: ["number", "…"],
    gives: {
      zh: "各数是否只差在四舍五入",
      en: "Whether one exact amount could have been rounded to each of them",
    },
    apply: (call) => onSpread(call, (values) => calculate(values, (known) => truth(agree(known)))),
  },
};
