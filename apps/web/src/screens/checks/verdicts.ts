import { groupBy } from "@tieout/shared";
import type { Tone } from "../../ui/marks.tsx";
import type { Result } from "./queries.ts";
import { verdictNames } from "./strings.ts";

export type Verdict = keyof typeof verdictNames;

const gravestFirst = Object.keys(verdictNames) as Verdict[];

export const verdictTones: Record<Verdict, Tone> = {
  issue: "danger",
  error: "danger",
  forPerson: "accent",
  unknown: "warning",
  notRun: "neutral",
  pass: "success",
  not_applicable: "neutral",
};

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
