import type { Strings } from "../../language/language.tsx";

export const strings = {
  title: { zh: "检查过程", en: "How this was checked" },
  never: { zh: "尚未检查", en: "Not checked yet" },
  neverWhy: {
    zh: "添加材料并点击“检查”后，每一步和每项结果都会记录在这里。",
    en: "Add materials and press Check. Each step and each result will be on record here.",
  },
  runs: { zh: "历次检查", en: "All checks" },
  earlier: { zh: "更早的检查", en: "Earlier checks" },
  follows: (number: number) => ({ zh: `接续第 ${number} 次检查`, en: `Follows up check no. ${number}` }),
  unpublished: { zh: "这次检查没有更新问题看板。", en: "This check did not update the board." },
  waiting: {
    zh: "添加材料后，检查会自动继续。",
    en: "The check carries on by itself when a material is added.",
  },

  results: { zh: "检查结果", en: "Results" },
  all: { zh: "全部", en: "All" },
  noResults: { zh: "没有此类结果。", en: "No result of this kind." },
  more: (count: number) => ({ zh: `显示其余 ${count} 项`, en: `Show ${count} more` }),
  evidence: { zh: "依据", en: "Evidence" },
  noEvidence: { zh: "这项结果没有引用任何材料。", en: "This result cites no material." },
  withReviewers: { zh: "含仅主审员可见的材料", en: "With reviewers' materials" },

  steps: { zh: "步骤", en: "Steps" },
  step: { zh: "步骤", en: "Step" },
  outcome: { zh: "结果", en: "Outcome" },
  version: { zh: "版本", en: "Version" },
  attempts: { zh: "尝试", en: "Attempts" },
  began: { zh: "开始", en: "Began" },
  took: { zh: "耗时", en: "Took" },
  input: { zh: "输入指纹", en: "Input fingerprint" },
  seconds: (seconds: string) => ({ zh: `${seconds} 秒`, en: `${seconds} s` }),
  budget: (seconds: number, calls: number) => ({
    zh: `上限：数据源、规则与模型共 ${seconds} 秒，模型调用 ${calls} 次`,
    en: `Budget: ${seconds} s for sources, rules and models, and ${calls} model calls`,
  }),

  materials: { zh: "所用材料", en: "Materials used" },
  sources: { zh: "数据源", en: "Data sources" },
  notRefreshed: { zh: "本次未能读取", en: "Failed this time" },
  readAt: (time: string) => ({ zh: `${time} 读取`, en: `Read ${time}` }),
  noMaterials: { zh: "没有材料。", en: "There were none." },
  readNow: { zh: "本次读取", en: "Read for this check" },
  unreadable: { zh: "无法读取", en: "Unreadable" },
  reused: (number: number) => ({ zh: `沿用第 ${number} 次检查`, en: `Reused from check no. ${number}` }),
  answers: { zh: "模型的回答", en: "A model's answers" },
  askedNow: { zh: "本次作答", en: "Asked in this check" },
  rules: { zh: "所用计划与规则", en: "Plan and rules used" },
  versionNumber: (number: number) => ({ zh: `第 ${number} 版`, en: `Version ${number}` }),
  unproven: { zh: "未经验证", en: "Unproven" },

  plan: { zh: "评审计划", en: "Review plan" },
  planFor: { zh: "下次检查", en: "The next check" },
  changePlan: { zh: "修改", en: "Change" },
  planTitle: { zh: "项目概况与评审计划", en: "Profile and review plan" },
  automatic: { zh: "按项目概况和租赁方式自动选择", en: "Whichever suits the profile and terms" },
  planConsequence: {
    zh: "从下次检查起生效，不影响已有的检查。",
    en: "This applies from the next check, and changes no earlier one.",
  },
} satisfies Strings;
