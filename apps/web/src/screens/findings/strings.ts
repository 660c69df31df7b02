import { counted, type Strings } from "../../language/language.tsx";

export const statusNames = {
  todo: { zh: "待处理", en: "To do" },
  awaiting_material: { zh: "待补材料", en: "Awaiting material" },
  to_review: { zh: "待复核", en: "To review" },
  resolved: { zh: "已解决", en: "Resolved" },
  not_applicable: { zh: "不适用", en: "Not applicable" },
} satisfies Strings;

export const resultNames = {
  issue: { zh: "有问题", en: "Issue" },
  error: { zh: "检查出错", en: "Failed to run" },
  unknown: { zh: "无法判断", en: "Could not tell" },
  pass: { zh: "通过", en: "Passed" },
  not_applicable: { zh: "不适用", en: "Not applicable" },
} satisfies Strings;

export const severityNames = {
  high: { zh: "高风险", en: "High" },
  medium: { zh: "中风险", en: "Medium" },
  low: { zh: "低风险", en: "Low" },
} satisfies Strings;

export const strings = {
  findings: { zh: "问题", en: "Findings" },
  open: (count: number) => ({ zh: `${count} 个未结`, en: `${count} open` }),
  notChecked: {
    zh: "尚未检查。检查后，需要人来处理的问题会出现在这里。",
    en: "Not checked yet. What needs a person will appear here after a check.",
  },
  noneFound: { zh: "检查没有发现问题。", en: "The check found no issue." },
  undecided: (count: number) => ({
    zh: `有 ${count} 项检查未能得出结论，不能视为通过。`,
    en: `${counted(count, "check")} reached no conclusion, and that is not a pass.`,
  }),
  allChecks: { zh: "全部检查结果", en: "All checks" },

  summary: { zh: "本次检查带来的变化", en: "What this check changed" },
  andMore: (count: number) => ({ zh: `另有 ${count} 个`, en: `and ${count} more` }),

  moveOf: (number: number) => ({ zh: `移动问题 #${number}`, en: `Move finding #${number}` }),
  statusIs: (status: string) => ({ zh: `状态：${status}`, en: `Status: ${status}` }),
  reviewersClose: {
    zh: "只有主审员可以关闭或重新打开问题。",
    en: "Only a reviewer closes or reopens a finding.",
  },
  closeAs: (status: string) => ({ zh: `关闭为「${status}」`, en: `Close as “${status}”` }),
  closeFinding: { zh: "关闭问题", en: "Close finding" },
  ownerIs: (name: string) => ({ zh: `处理人：${name}`, en: `Owner: ${name}` }),
  noOwner: { zh: "未指派", en: "Unassigned" },
  byCheck: { zh: "重新检查已通过", en: "Its check now passes" },

  finding: { zh: "问题详情", en: "Finding" },
  closePanel: { zh: "关闭详情", en: "Close the panel" },
  whenRaised: { zh: "发现时：", en: "When it was raised: " },
  advice: { zh: "建议", en: "Advice" },
  latestCheck: { zh: "最新检查", en: "Latest check" },
  notInLatest: { zh: "最新一次检查没有涉及此项。", en: "The latest check did not cover this." },
  closedBecause: { zh: "关闭理由", en: "Closed because" },
  evidence: { zh: "依据", en: "Evidence" },
  evidenceThen: { zh: "发现问题时的依据", en: "As it was when this was raised" },
  noEvidence: {
    zh: "该问题源于材料缺失，因此没有可显示的依据。",
    en: "This finding is about something absent, so there is no place to show.",
  },
  history: { zh: "记录", en: "History" },

  raised: (run: number) => ({ zh: `第 ${run} 次检查发现此问题`, en: `Raised by check no. ${run}` }),
  resolved: (run: number) => ({
    zh: `第 ${run} 次检查通过，问题已解决`,
    en: `Resolved: it passed in check no. ${run}`,
  }),
  reopened: (run: number) => ({ zh: `第 ${run} 次检查重新打开此问题`, en: `Reopened by check no. ${run}` }),
  changed: (run: number) => ({
    zh: `第 ${run} 次检查：数字有变化，问题仍在`,
    en: `Still an issue in check no. ${run}, on other figures`,
  }),
  moved: (who: string, status: string) => ({
    zh: `${who} 移至「${status}」`,
    en: `${who} moved it to “${status}”`,
  }),
  assigned: (who: string, owner: string) => ({
    zh: `${who} 指派给 ${owner}`,
    en: `${who} gave it to ${owner}`,
  }),
  unassigned: (who: string) => ({ zh: `${who} 取消了指派`, en: `${who} removed its owner` }),
  formerMember: { zh: "一位已离开的成员", en: "a former member" },
} satisfies Strings;
