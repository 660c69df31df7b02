/** What a check means to a reader, the gravest first. */
export const verdictLabels = {
  issue: { zh: "有问题", en: "Issue" },
  error: { zh: "规则出错", en: "Rule at fault" },
  forPerson: { zh: "待人工判断", en: "For a person" },
  wanted: { zh: "缺材料", en: "Material missing" },
  unknown: { zh: "无法判断", en: "Could not tell" },
  notRun: { zh: "未运行", en: "Not run" },
  pass: { zh: "通过", en: "Passed" },
  not_applicable: { zh: "不适用", en: "Not applicable" },
};

export type Verdict = keyof typeof verdictLabels;

interface Judged {
  result: Exclude<Verdict, "forPerson" | "wanted" | "notRun">;
  /** True when it has a finding. */
  raises: boolean;
  /** True when it needed a model, and none answered. */
  notRun: boolean;
  /** True for an issue that only means a missing material. */
  wanted: boolean;
}

export function verdictOf({ result, raises, notRun, wanted }: Judged): Verdict {
  if (result === "issue") return wanted ? "wanted" : result;
  if (raises) return "forPerson";
  return notRun ? "notRun" : result;
}
