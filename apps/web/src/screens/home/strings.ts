import { counted, type Strings } from "../../language/language.tsx";

export const strings = {
  newProject: { zh: "新建项目", en: "New project" },
  create: { zh: "创建项目", en: "Create project" },
  reportLanguage: { zh: "底稿语言", en: "Report language" },
  none: { zh: "还没有项目", en: "No projects yet" },
  noneHow: {
    zh: "新建一个项目，或请同事把你加入他们的项目。",
    en: "Create one, or ask a colleague to add you to theirs.",
  },
  demoNotice: {
    zh: "你正在使用演示。其中的人物和公司均为虚构，阈值仅为示例。",
    en: "This is the demo. Its people and companies are fictional, and its thresholds are examples.",
  },
  project: { zh: "项目", en: "Project" },
  waiting: { zh: "待我处理", en: "Waiting for me" },
  nothingWaits: { zh: "目前没有需要你处理的事项。", en: "Nothing is waiting for you." },
  mentions: { zh: "提及我的评论", en: "Mentions" },
  toReview: { zh: "待复核的问题", en: "Findings to review" },
  owned: { zh: "我负责的问题", en: "Findings that I own" },
  toDecide: { zh: "有建议待决定的章节", en: "Sections with suggestions" },
  waitingRuns: { zh: "等待材料的检查", en: "Checks awaiting material" },
  said: (name: string, text: string) => ({ zh: `${name}：${text}`, en: `${name}: ${text}` }),
  runWaits: (number: number) => ({
    zh: `第 ${number} 次检查将在补充材料后继续`,
    en: `Check no. ${number} goes on once material is added`,
  }),
  others: (count: number) => ({
    zh: `另有 ${count} 项，请到各项目中查看。`,
    en: `${count} more are in their projects.`,
  }),
  state: { zh: "状态", en: "State" },
  role: { zh: "我的角色", en: "My role" },
  created: { zh: "创建时间", en: "Created" },
  mentionCount: (count: number) => ({ zh: `${count} 次提及`, en: counted(count, "mention") }),
  findings: (count: number) => ({ zh: `${count} 个问题`, en: counted(count, "finding") }),
  suggestions: (count: number) => ({ zh: `${count} 条建议`, en: counted(count, "suggestion") }),
  open: (count: number) => ({ zh: `${count} 个未结问题`, en: counted(count, "open finding") }),
  noneOpen: { zh: "没有未结问题", en: "No open findings" },
  more: { zh: "显示更多", en: "Show more" },
} satisfies Strings;
