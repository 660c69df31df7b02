import type { Strings } from "../language/language.tsx";

export const strings = {
  tabs: { zh: "项目页签", en: "Project tabs" },
  overview: { zh: "概览", en: "Overview" },
  findings: { zh: "材料与问题", en: "Materials & findings" },
  scenarios: { zh: "方案", en: "Scenarios" },
  report: { zh: "底稿", en: "Report" },
  experience: { zh: "经验", en: "Experience" },

  views: { zh: "材料与问题的视图", en: "Views of materials and findings" },
  checks: { zh: "检查记录", en: "Record" },
  board: { zh: "问题", en: "Findings" },
  materials: { zh: "材料", en: "Materials" },
  figures: { zh: "数字", en: "Figures" },
  registers: { zh: "台账", en: "Registers" },
  parties: { zh: "主体", en: "Parties" },
  waiting: (count: number) => ({ zh: `${count} 项待处理`, en: `${count} waiting` }),
  search: { zh: "搜索材料", en: "Search materials" },

  check: { zh: "检查", en: "Check" },
  addMaterials: { zh: "添加材料", en: "Add materials" },
  draftReport: { zh: "生成底稿", en: "Draft report" },
  needsMaterials: { zh: "请先添加材料。", en: "Add materials first." },
  stillUploading: { zh: "请等材料上传完成。", en: "Wait for the uploads to finish." },

  dataAsOf: (date: string) => ({ zh: `数据截至 ${date}`, en: `Data as of ${date}` }),
  rename: { zh: "重命名项目", en: "Rename project" },
  name: { zh: "项目名称", en: "Project name" },
  company: { zh: "被审企业", en: "Company under review" },
  companyHow: {
    zh: "请填写与报表一致的全称，以便和担保人等其他主体的数字区分开。",
    en: "Its full name, as on its statements. That tells its figures from a guarantor's.",
  },
  otherCompany: (typed: string, printed: string) => ({
    zh: `材料中没有「${typed}」的数字，只有「${printed}」的。被审企业的名称是否有误？`,
    en: `The materials have figures for “${printed}”, and none for “${typed}”. Is that the company under review?`,
  }),
  useThatName: { zh: "改用材料中的名称", en: "Use the name in the materials" },

  offline: {
    zh: "与服务器的连接已断开，正在重连。你看到的内容可能不是最新的。",
    en: "The connection to the server is lost. Reconnecting; what you see may be out of date.",
  },
  outdated: {
    zh: "上次检查后，材料、数字或条件有变化。重新检查后，问题和关键数字才会更新。",
    en: "Materials, figures or terms have changed since the last check. Check again to update its results.",
  },
  forbidden: { zh: "你无权访问此项目", en: "You do not have access to this project" },
  forbiddenWhy: {
    zh: "项目不存在，或你不是它的成员。请联系项目负责人添加你。",
    en: "It does not exist, or you are not one of its members. Ask its owner to add you.",
  },
} satisfies Strings;
