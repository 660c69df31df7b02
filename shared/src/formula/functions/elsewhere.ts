import { yearBefore } from "../../calendar.ts";
import type { Value } from "../../value.ts";
import { expect } from "../arithmetic.ts";
import { latestSubject } from "../subjects.ts";
import { type Call, type Definitions, doubting } from "./definition.ts";

/** With no period to count back from, the operand itself says what is missing. */
function earlier(call: Call, shift: (period: string) => string): Value {
  const { subject } = call;
  return call.operandFor(0, { ...subject, period: subject.period && shift(subject.period) });
}

/** These work a formula out for another period, row or party. */
export const elsewhere: Definitions = {
  PRIOR: {
    takes: ["x"],
    gives: { zh: "上年同期的值", en: "Its value at the same date a year before" },
    apply: (call) => earlier(call, yearBefore),
  },
  OPENING: {
    takes: ["x"],
    gives: { zh: "上年年末的值", en: "Its value at the end of the financial year before" },
    apply: (call) =>
      earlier(
        call,
        (period) =>
          expect(call.basis.answer({ kind: "opening", party: call.subject.party, period }), "date").date,
      ),
  },
  AT: {
    takes: ["row", "x"],
    gives: { zh: "对某一行（期间、相关方等）求值", en: "Its value for one row, such as a period or a party" },
    apply(call) {
      const row = call.operand(0);
      return row.type === "unknown" ? row : doubting([row], call.operand(1, expect(row, "row")));
    },
  },
  COMPANY: {
    takes: ["x"],
    gives: {
      zh: "被评审企业最近一期的值",
      en: "Its value for the company under review at its latest period, whoever the subject is",
    },
    apply: (call) => call.operandFor(0, latestSubject(call.basis)),
  },
};
