/** The board's columns, in order. */
export const findingStatuses = [
  "todo",
  "awaiting_material",
  "to_review",
  "resolved",
  "not_applicable",
] as const;
export type FindingStatus = (typeof findingStatuses)[number];

export const openStatuses: FindingStatus[] = ["todo", "awaiting_material", "to_review"];

/** The gravest first. */
export const severities = ["high", "medium", "low"] as const;
export type Severity = (typeof severities)[number];

/** The ways in which a reviewer closes a finding. */
export const outcomes = ["explained", "mitigated", "condition", "not_applicable"] as const;
export type Outcome = (typeof outcomes)[number];

export const outcomeLabels = {
  explained: { zh: "已解释", en: "Explained" },
  mitigated: { zh: "有缓释措施，予以接受", en: "Accepted with mitigation" },
  condition: { zh: "列为条件", en: "Made a condition" },
  not_applicable: { zh: "不适用", en: "Not applicable" },
};

export const statusLabels = {
  todo: { zh: "待处理", en: "To do" },
  awaiting_material: { zh: "待补材料", en: "Awaiting material" },
  to_review: { zh: "待复核", en: "To review" },
  resolved: { zh: "已解决", en: "Resolved" },
  not_applicable: { zh: "不适用", en: "Not applicable" },
};

export const severityLabels = {
  high: { zh: "高", en: "High" },
  medium: { zh: "中", en: "Medium" },
  low: { zh: "低", en: "Low" },
};

/** What a run can do to a finding, in the order of its summary. */
export const findingChanges = ["resolved", "stillOpen", "raised", "reopened", "askedAgain"] as const;
export type FindingChange = (typeof findingChanges)[number];

/** Where a finding comes from: a rule of one of the four kinds, or a person. */
export const findingKindLabels = {
  hard: { zh: "规则检查", en: "Rule" },
  expert: { zh: "需专家判断", en: "Expert judgement" },
  reminder: { zh: "经验提醒", en: "Reminder" },
  semantic: { zh: "模型判断", en: "Model's reading" },
  written: { zh: "人工提出", en: "Raised by hand" },
};

export const askedAgainLabel = { zh: "需重新判断", en: "Needs a fresh decision" };
