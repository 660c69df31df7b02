import { counted, type Strings } from "../../language/language.tsx";

export const strings = {
  nextStep: { zh: "下一步", en: "Next step" },
  check: {
    zh: "检查材料：核对报表勾稽、各材料间的数字和租赁物。",
    en: "Check the materials, to see what does not add up and where.",
  },
  answer: (count: number) => ({
    zh: `回答关于 ${count} 份材料的提问，让每个数字都归入正确的主体和期间。`,
    en: `Answer the questions on ${counted(count, "material")}, so that every figure counts for the right party and period.`,
  }),
  answerNow: { zh: "去回答", en: "See the questions" },
  unconfirmed: (count: number) => ({
    zh: `${count} 个数字待确认`,
    en: `${counted(count, "figure")} to confirm`,
  }),
  checkAgain: {
    zh: "用最新的材料、数字和条件重新检查。",
    en: "Check again, with the latest materials, figures and terms.",
  },
  supply: {
    zh: "检查正在等待材料。添加缺少的材料后，检查会自动继续。",
    en: "The check is waiting for materials. Add what is missing, and it goes on by itself.",
  },
  checkNow: { zh: "开始检查", en: "Start the check" },
  checking: {
    zh: "正在检查，结果会自动出现。",
    en: "A check is under way. Its results will appear by themselves.",
  },
  settle: (count: number) => ({
    zh: `处理 ${count} 个未结问题：核实依据，补充材料，或说明理由后关闭。`,
    en: `Settle ${counted(count, "open finding")}: verify the evidence, then add materials or give a reason.`,
  }),
  openBoard: { zh: "打开看板", en: "Open the board" },
  draft: { zh: "没有未结问题，可以起草底稿了。", en: "No finding is open. The report can be drafted." },
  draftNow: { zh: "开始起草", en: "Start the draft" },
  decide: (count: number) => ({
    zh: `底稿中有 ${count} 条建议等待处理。`,
    en: `Decide ${counted(count, "suggestion")} in the report.`,
  }),
  confirm: (count: number) => ({
    zh: `底稿还有 ${count} 节等待确认。`,
    en: `Review and confirm ${counted(count, "section")} of the report.`,
  }),
  export: {
    zh: "底稿各节均已确认，可以导出 Word 文件。",
    en: "Every section is confirmed. The report is ready to export.",
  },
  read: { zh: "阅读底稿，点击任一数字可查看来源。", en: "Read the report. Each figure opens its source." },
  awaitReport: { zh: "底稿生成后即可阅读。", en: "The report can be read once it has been drafted." },
  openReport: { zh: "打开底稿", en: "Open the draft" },

  keyFigures: { zh: "关键数字", en: "Key figures" },
  clickAny: { zh: "点击任一数字查看来源", en: "Click any number for its source" },
  noFigures: {
    zh: "检查之后，这里会显示从材料中读到的关键数字。",
    en: "The key figures of the materials appear here after a check.",
  },
  item: { zh: "项目", en: "Item" },
  trend: { zh: "趋势", en: "Trend" },
  unknown: { zh: "待补充", en: "Not available" },
  source: { zh: "数字来源", en: "Source of the figure" },

  openFindings: { zh: "未结问题", en: "Open findings" },
  allClosed: { zh: "所有问题都已关闭。", en: "Every finding is closed." },
  moreOnBoard: (count: number) => ({ zh: `看板上还有 ${count} 个`, en: `${count} more on the board` }),
} satisfies Strings;
