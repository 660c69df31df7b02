import { daysBetween, monthsBetween, monthsLater } from "../../calendar.ts";
import { memoized } from "../../memo.ts";
import { exact, unknown, type Value } from "../../value.ts";
import { derive, expect } from "../arithmetic.ts";
import type { Call, Definitions } from "./definition.ts";

const mostMonths = 6000;

function dateOf(value: Value): string {
  return expect(value, "date").date;
}

function partOf(call: Call, start: number, end: number): Value {
  const date = call.operand(0);
  return derive([date], () => exact(dateOf(date).slice(start, end)));
}

/** The rows of a long register share few dates, so each span is counted once. */
function between(count: (from: string, to: string) => number): (call: Call) => Value {
  const lengthOf = memoized((span) => {
    const [from = "", to = ""] = span.split("/");
    return exact(count(from, to));
  });

  return (call) => {
    const [from, to] = [call.operand(0), call.operand(1)];
    return derive([from, to], () => lengthOf(`${dateOf(from)}/${dateOf(to)}`));
  };
}

export const dates: Definitions = {
  YEAR: { takes: ["date"], gives: { zh: "年份", en: "Its year" }, apply: (call) => partOf(call, 0, 4) },
  MONTH: {
    takes: ["date"],
    gives: { zh: "月份，1 至 12", en: "Its month, from 1 to 12" },
    apply: (call) => partOf(call, 5, 7),
  },
  DAYS: {
    takes: ["from", "to"],
    gives: { zh: "从前一日期到后一日期的天数", en: "The days from the first date to the second" },
    apply: between(daysBetween),
  },
  MONTHS: {
    takes: ["from", "to"],
    gives: { zh: "从前一日期到后一日期的整月数", en: "The whole months from the first date to the second" },
    apply: between(monthsBetween),
  },
  EDATE: {
    takes: ["date", "months"],
    gives: { zh: "若干个月之后的日期", en: "The date that many whole months later" },
    apply(call) {
      const [date, shift] = [call.operand(0), call.operand(1)];
      return derive([date, shift], () => {
        const months = Math.trunc(Number(expect(shift, "number").value));
        const isOnCalendar = Math.abs(months) <= mostMonths && /^[12]/.test(dateOf(date));

        return isOnCalendar
          ? { type: "date", date: monthsLater(dateOf(date), months) }
          : unknown({ zh: "合理的日期和月数", en: "A plausible date and number of months" });
      });
    },
  },
};
