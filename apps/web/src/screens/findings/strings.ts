import { counted, type Strings } from "../../language/language.tsx";

/** The words that several parts of this screen, or other screens, show of findings. */
export const strings = {
  findings: { zh: "问题", en: "Findings" },
  notChecked: {
    zh: "尚未检查。检查后，需要人来处理的问题会出现在这里。",
    en: "Not checked yet. What needs a person will appear here after a check.",
  },
  noneFound: { zh: "检查没有发现问题。", en: "The check found no issue." },
  undecided: (count: number) => ({
    zh: `有 ${count} 项检查未能得出结论，不能视为通过。`,
    en: `${counted(count, "check")} reached no conclusion, and that is not a pass.`,
  }),
  notRun: (count: number) => ({
    zh: `有 ${count} 项检查需要模型，未运行。`,
    en: `${counted(count, "check")} did not run, for want of a model.`,
  }),
  summary: { zh: "本次检查带来的变化", en: "What this check changed" },
  andMore: (count: number) => ({ zh: `另有 ${count} 个`, en: `and ${count} more` }),

  title: { zh: "标题", en: "Title" },
  status: { zh: "状态", en: "Status" },
  severity: { zh: "严重程度", en: "Severity" },
  owner: { zh: "处理人", en: "Owner" },
  kind: { zh: "来源", en: "Kind" },
  evidence: { zh: "依据", en: "Evidence" },
  statusIs: (status: string) => ({ zh: `状态：${status}`, en: `Status: ${status}` }),
  severityIs: (severity: string) => ({ zh: `严重程度：${severity}`, en: `Severity: ${severity}` }),
  ownerIs: (name: string) => ({ zh: `处理人：${name}`, en: `Owner: ${name}` }),
  noOwner: { zh: "未指派", en: "Unassigned" },
  answered: { zh: "已答复", en: "Answered" },
  byCheck: { zh: "重新检查已通过", en: "Its check now passes" },
  decided: (outcome: string, reason: string) => ({
    zh: `${outcome}：${reason}`,
    en: `${outcome}: ${reason}`,
  }),
  reviewersClose: {
    zh: "只有主审员可以关闭或重新打开问题。",
    en: "Only a reviewer closes or reopens a finding.",
  },

  supply: { zh: "补充材料", en: "Supply material" },
  raise: { zh: "提出问题", en: "Raise a finding" },
  closeFinding: { zh: "关闭问题", en: "Close finding" },
} satisfies Strings;
