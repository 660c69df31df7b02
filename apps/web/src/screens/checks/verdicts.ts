import { groupBy } from "@tieout/shared";
import type { Strings } from "../../language/language.tsx";
import type { Result } from "./queries.ts";

/** The gravest first. */
export const verdictNames = {
  issue: { zh: "有问题", en: "Issue" },
  error: { zh: "规则出错", en: "Rule at fault" },
  forPerson: { zh: "待人工判断", en: "For a person" },
  unknown: { zh: "无法判断", en: "Could not tell" },
  notRun: { zh: "未运行", en: "Not run" },
  pass: { zh: "通过", en: "Passed" },
  not_applicable: { zh: "不适用", en: "Not applicable" },
} satisfies Strings;

export type Verdict = keyof typeof verdictNames;

const gravestFirst = Object.keys(verdictNames) as Verdict[];

/** An unknown result means one of three things to a reader. */
export function verdictOf({ result, raises, notRun }: Pick<Result, "result" | "raises" | "notRun">): Verdict {
  if (result !== "unknown") return result;
  if (raises) return "forPerson";
  return notRun ? "notRun" : "unknown";
}

/** The results of each verdict that has any, the gravest first. */
export function byVerdict(results: Result[]): [Verdict, Result[]][] {
  const groups = groupBy(results, verdictOf);
  return gravestFirst.flatMap((verdict) =>
    groups.has(verdict) ? [[verdict, groups.get(verdict) ?? []]] : [],
  );
}
