import type { Strings } from "../../../language/language.tsx";

export const kindNotes = {
  expert: {
    zh: "Tieout 只收集了依据，没有作出判断，需由主审员决定。",
    en: "Tieout gathered the evidence and passed no judgement. A reviewer decides.",
  },
  reminder: {
    zh: "这是一条来自以往经验的提醒，并不表示已发现错误。",
    en: "A reminder from past experience. It does not say that anything is wrong.",
  },
  semantic: {
    zh: "这是模型阅读材料后的意见，可能有误，请对照依据核实。",
    en: "A model read the materials and said this. It can be wrong, so verify it against the evidence.",
  },
} satisfies Strings;

export const outcomeHints = {
  explained: { zh: "原因已查明，不构成风险。", en: "The cause is known, and is no risk." },
  mitigated: { zh: "风险存在，但已有措施应对。", en: "The risk is real, and something covers it." },
  condition: { zh: "须满足此条件才可继续。", en: "The deal goes ahead once it is met." },
  not_applicable: { zh: "此项与本项目无关。", en: "It has no bearing on this project." },
} satisfies Strings;

export const strings = {
  finding: { zh: "问题详情", en: "Finding" },
  closePanel: { zh: "关闭详情", en: "Close the panel" },
  more: { zh: "更多操作", en: "More actions" },
  reword: { zh: "修改措辞", en: "Reword" },
  whenRaised: { zh: "发现时：", en: "When it was raised: " },
  advice: { zh: "建议", en: "Advice" },
  asks: { zh: "所需材料", en: "Needs" },
  supplied: { zh: "已补充", en: "Supplied" },
  latestCheck: { zh: "最新检查", en: "Latest check" },
  notInLatest: { zh: "最新一次检查没有涉及此项。", en: "The latest check did not cover this." },
  decision: { zh: "主审员意见", en: "Decision" },
  evidenceThen: { zh: "发现问题时的依据", en: "As it was when this was raised" },
  noEvidence: {
    zh: "该问题源于材料缺失，因此没有可显示的依据。",
    en: "This finding is about something absent, so there is no place to show.",
  },
  noneCited: { zh: "提出时没有引用依据。", en: "It was raised with no evidence." },

  answer: { zh: "答复", en: "Answer" },
  answerAgain: { zh: "再次答复", en: "Answer again" },
  yourAnswer: { zh: "你的答复", en: "Your answer" },
  answerMeans: {
    zh: "答复后问题移至「待复核」，由主审员决定是否关闭。",
    en: "An answer moves it to “To review”. A reviewer decides whether to close it.",
  },
  sendAnswer: { zh: "提交答复", en: "Send the answer" },
  discard: { zh: "放弃", en: "Discard" },

  close: { zh: "关闭…", en: "Close…" },
  reopen: { zh: "重新打开", en: "Reopen" },
  closeNumber: (number: number) => ({ zh: `关闭问题 #${number}`, en: `Close finding #${number}` }),
  outcome: { zh: "结论", en: "Outcome" },
  closingMeans: {
    zh: "结论和理由会写入底稿。只要依据不变，重新检查不会改变它。",
    en: "The outcome and its reason go into the report. A re-check leaves them standing unless the evidence changes.",
  },
  closingHidden: {
    zh: "结论和理由仅主审员可见。只要依据不变，重新检查不会改变它。",
    en: "Only reviewers see the outcome and its reason. A re-check leaves them standing unless the evidence changes.",
  },
  reasonWasHidden: {
    zh: "这条理由此前仅主审员可见。关闭后，全体成员都能看到。",
    en: "Only reviewers have seen this reason. Once you close the finding with it, every member will.",
  },
  askedAgain: {
    zh: "作出判断之后，依据有了变化，需要重新判断。",
    en: "Its evidence has changed since it was decided, so it needs a fresh decision.",
  },
  decideSame: { zh: "维持原判断", en: "Decide the same again" },

  results: { zh: "检查结果", en: "What the checks found" },
  noResults: { zh: "由人工提出，没有规则检查此项。", en: "A person raised it. No rule checks it." },
  withReviewers: { zh: "含仅主审员可见的材料", en: "With reviewers' materials" },
  decisions: { zh: "主审员的判断", en: "What people decided" },
  noDecisions: { zh: "还没有人作出判断。", en: "Nobody has decided yet." },
  stands: { zh: "现行", en: "Stands" },
  lapsed: { zh: "已失效", en: "No longer stands" },

  keep: { zh: "设为仅主审员可见", en: "Keep for reviewers only" },
  keepMeans: {
    zh: "客户经理和查看者将看不到该问题及其记录。若处理人是客户经理，指派将被取消。他们已经看到或导出的内容无法收回。",
    en: "Managers and viewers will no longer see this finding or its history, and a manager who owns it is taken off it. What they have already seen or exported cannot be taken back.",
  },
  share: { zh: "设为全体成员可见", en: "Share with all members" },
  shareReveals: { zh: "全体成员都将看到：", en: "Every member will see:" },
  revealsWords: { zh: "它的标题、说明、依据和检查结果", en: "Its title, detail, evidence and check results" },
  shareKeeps: {
    zh: "它仅主审员可见期间的记录、其他判断、笔记和评论，仍仅主审员可见。",
    en: "Its history so far stays with the reviewers, as do their notes, comments and other decisions.",
  },
} satisfies Strings;

export const happenings = {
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
  askedAgain: (run: number) => ({
    zh: `第 ${run} 次检查：依据有变化，需重新判断`,
    en: `Its evidence changed in check no. ${run}, which asked for a fresh decision`,
  }),
  written: (who: string) => ({ zh: `${who} 提出此问题`, en: `${who} raised it` }),
  edited: (who: string) => ({ zh: `${who} 修改了措辞`, en: `${who} reworded it` }),
  moved: (who: string, status: string) => ({
    zh: `${who} 移至「${status}」`,
    en: `${who} moved it to “${status}”`,
  }),
  closed: (who: string, outcome: string) => ({
    zh: `${who} 关闭为「${outcome}」`,
    en: `${who} closed it as “${outcome}”`,
  }),
  answered: (who: string) => ({ zh: `${who} 作了答复`, en: `${who} answered` }),
  supplied: (who: string, file: string) => ({
    zh: `${who} 补充了「${file}」`,
    en: `${who} supplied “${file}”`,
  }),
  rated: (who: string, severity: string) => ({
    zh: `${who} 将严重程度改为「${severity}」`,
    en: `${who} set its severity to “${severity}”`,
  }),
  shared: (who: string) => ({ zh: `${who} 设为全体成员可见`, en: `${who} shared it with all members` }),
  kept: (who: string) => ({ zh: `${who} 设为仅主审员可见`, en: `${who} kept it for reviewers only` }),
  assigned: (who: string, owner: string) => ({
    zh: `${who} 指派给 ${owner}`,
    en: `${who} gave it to ${owner}`,
  }),
  unassigned: (who: string) => ({ zh: `${who} 取消了指派`, en: `${who} removed its owner` }),
  formerMember: { zh: "一位已离开的成员", en: "a former member" },
} satisfies Strings;
