import { type Language, localize } from "../../language.ts";
import { missingFrom, provenanceOf, truth, unknown, type Value } from "../../value.ts";
import { derive, expect } from "../arithmetic.ts";
import { type Call, type Definitions, onRows, operandsOf } from "./definition.ts";

/** One condition that is `decisive` settles it, even when others are unknown. A sure one is preferred to a guess. */
function settle(conditions: Value[], decisive: boolean): Value {
  const settling = conditions.filter(
    (value) => value.type !== "unknown" && expect(value, "boolean").holds === decisive,
  );

  return (
    settling.find(({ unconfirmed }) => !unconfirmed) ??
    settling[0] ??
    derive(conditions, () => truth(!decisive))
  );
}

function settleRows(call: Call, decisive: boolean): Value {
  return onRows(call.operand(0), (rows) =>
    settle(
      rows.map((row) => call.operand(1, row)),
      decisive,
    ),
  );
}

export const logic: Definitions = {
  TRUE: { takes: [], gives: { zh: "真", en: "True" }, apply: () => truth(true) },
  FALSE: { takes: [], gives: { zh: "假", en: "False" }, apply: () => truth(false) },
  IF: {
    takes: ["condition", "then", "otherwise"],
    gives: { zh: "按条件取二者之一", en: "One value or the other, by a condition" },
    apply(call) {
      const condition = call.operand(0);
      if (condition.type === "unknown") return condition;

      const chosen = call.operand(expect(condition, "boolean").holds ? 1 : 2);
      return { ...chosen, ...provenanceOf([chosen, condition]) };
    },
  },
  AND: {
    takes: ["condition", "…"],
    gives: { zh: "各条件是否都成立", en: "Whether every condition holds" },
    apply: (call) => settle(operandsOf(call), false),
  },
  OR: {
    takes: ["condition", "…"],
    gives: { zh: "是否有条件成立", en: "Whether any condition holds" },
    apply: (call) => settle(operandsOf(call), true),
  },
  NOT: {
    takes: ["condition"],
    gives: { zh: "条件是否不成立", en: "Whether the condition fails" },
    apply(call) {
      const value = call.operand(0);
      return derive([value], () => truth(!expect(value, "boolean").holds));
    },
  },
  ALL: {
    takes: ["rows", "condition"],
    gives: { zh: "是否每一行都满足条件", en: "Whether the condition holds for every row" },
    apply: (call) => settleRows(call, false),
  },
  ANY: {
    takes: ["rows", "condition"],
    gives: { zh: "是否有一行满足条件", en: "Whether the condition holds for some row" },
    apply: (call) => settleRows(call, true),
  },
  KNOWN: {
    takes: ["x"],
    gives: { zh: "是否已知", en: "Whether it is known" },
    apply: (call) => truth(call.operand(0).type !== "unknown"),
  },
  COALESCE: {
    takes: ["x", "otherwise", "…"],
    gives: { zh: "第一个已知的值", en: "The first value that is known" },
    apply(call) {
      const lacking: Value[] = [];
      for (let index = 0; index < call.count; index++) {
        const value = call.operand(index);
        if (value.type !== "unknown") return value;
        lacking.push(value);
      }

      const either = (language: Language) =>
        missingFrom(lacking)
          .map((what) => what[language])
          .join(language === "zh" ? "或" : " or ");
      return unknown(localize(either));
    },
  },
};
