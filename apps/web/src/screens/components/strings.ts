import { counted, type Strings } from "../../language/language.tsx";

/** In the order of the library. */
export const kindNames = {
  rule_set: { zh: "规则集", en: "Rule set" },
  plan: { zh: "评审计划", en: "Plan" },
  template: { zh: "报告模板", en: "Template" },
  skill: { zh: "技能", en: "Skill" },
  data_source: { zh: "数据源", en: "Data source" },
  data_card: { zh: "数据卡", en: "Data card" },
} satisfies Strings;

export const kindPurposes = {
  rule_set: { zh: "阈值、指标和用到它们的检查", en: "Thresholds, metrics, and the checks that use them" },
  plan: { zh: "哪类项目运行哪些规则集", en: "Which rule sets run, for which projects" },
  template: { zh: "底稿的章节和初稿文字", en: "A report's sections, and its first draft" },
  skill: { zh: "模型回答语义规则时遵循的方法", en: "A method for a model to follow" },
  data_source: { zh: "管理员配置的一个连接", en: "A connection that an admin has set up" },
  data_card: { zh: "把数据源对应到科目或台账", en: "A source, mapped onto items or a register" },
} satisfies Strings;

export const stateNames = {
  in_force: { zh: "生效中", en: "In force" },
  scheduled: { zh: "待生效", en: "Scheduled" },
  superseded: { zh: "已被取代", en: "Superseded" },
  rolled_back: { zh: "已回滚", en: "Rolled back" },
  retired: { zh: "已停用", en: "Retired" },
  draft: { zh: "草稿", en: "Draft" },
} satisfies Strings;

/** Each follows a person's name, or Tieout's. */
export const deeds = {
  shipped: (version: number) => ({ zh: `随发行版发布了第 ${version} 版`, en: `shipped version ${version}` }),
  offered: () => ({ zh: "随发行版带来一份草稿", en: "offered a new release's version as a draft" }),
  drafted: (version: number) =>
    version
      ? { zh: `从第 ${version} 版起草`, en: `began a draft from version ${version}` }
      : { zh: "新建了草稿", en: "began a draft" },
  imported: () => ({ zh: "从文件导入了草稿", en: "imported a draft from a file" }),
  edited: () => ({ zh: "参与编辑了草稿", en: "joined in editing a draft" }),
  reviewed: () => ({ zh: "审阅了草稿在全部案例上的回放", en: "reviewed a draft's replay on all cases" }),
  discarded: () => ({ zh: "放弃了草稿", en: "discarded a draft" }),
  published: (version: number) => ({ zh: `发布了第 ${version} 版`, en: `published version ${version}` }),
  rolled_back: (version: number) => ({
    zh: `回滚到第 ${version} 版`,
    en: `rolled back to version ${version}`,
  }),
  retired: () => ({ zh: "停用了它", en: "retired it" }),
} satisfies Strings;

export const strings = {
  ownersOnly: { zh: "只有规则负责人可以查看规则与模板", en: "Only rule owners see the rules and templates" },
  askAdmin: { zh: "如有需要，请管理员授予你这一角色。", en: "An administrator can give you that role." },
  alone: {
    zh: "你是唯一的规则负责人，而草稿须由未参与编辑的人发布。请管理员在“人员”中再指定一位。",
    en: "You are the only rule owner, and whoever edits a draft cannot publish it. An administrator can name another, under People.",
  },
  openPeople: { zh: "打开“人员”", en: "Open People" },
  waiting: { zh: "待发布的草稿", en: "Drafts waiting to be published" },
  name: { zh: "名称", en: "Name" },
  status: { zh: "状态", en: "Status" },
  owner: { zh: "负责人", en: "Owner" },
  editors: { zh: "编辑者", en: "Edited by" },
  lastEdited: { zh: "最近编辑", en: "Last edited" },
  publishedBy: { zh: "发布人", en: "Published by" },
  effectiveFrom: { zh: "生效日期", en: "In effect from" },
  scope: { zh: "适用范围", en: "Scope" },
  everyProject: { zh: "所有项目", en: "Every project" },
  dependencies: { zh: "依赖", en: "Depends on" },
  dependents: { zh: "被用于", en: "Used by" },
  hash: { zh: "内容哈希", en: "Content hash" },
  note: { zh: "变更说明", en: "What changes, and why" },
  shipped: { zh: "随 Tieout 提供", en: "Shipped" },
  version: (version: number) => ({ zh: `第 ${version} 版`, en: `Version ${version}` }),
  draftCount: (count: number) => ({ zh: `${count} 份草稿`, en: counted(count, "draft") }),
  unproven: { zh: "未经验证", en: "Unproven" },
  unprovenBecause: (reason: string) => ({
    zh: `发布时没有足够的案例验证。理由：${reason}`,
    en: `It was published with too few cases to prove it. The reason: ${reason}`,
  }),

  new: { zh: "新建", en: "New" },
  newComponent: { zh: "新建组件", en: "New component" },
  create: { zh: "创建草稿", en: "Create a draft" },
  pack: { zh: "评审类型", en: "Kind of review" },
  kind: { zh: "种类", en: "Kind" },
  chineseName: { zh: "名称（中文）", en: "Name, in Chinese" },
  englishName: { zh: "名称（英文）", en: "Name, in English" },
  id: { zh: "标识", en: "Id" },
  idHint: {
    zh: "小写字母、数字、下划线和句点，以字母开头。以后不能更改。",
    en: "Small letters, digits, _ and full stops, starting with a letter. It never changes.",
  },
  import: { zh: "导入", en: "Import" },
  importTitle: { zh: "从文件导入", en: "Import from a file" },
  importHint: {
    zh: "组件的 YAML 文件或 SKILL.md。它会成为一份草稿，发布之前不起作用。",
    en: "A component's YAML file, or a SKILL.md. It becomes a draft, and does nothing until it is published.",
  },
  file: { zh: "文件", en: "File" },
  tooLarge: { zh: "文件超过 1 MB，不会是组件文件。", en: "At over 1 MB, this is no component's file." },

  noSuchComponent: { zh: "没有这个组件或版本", en: "There is no such component or version" },
  versions: { zh: "版本", en: "Versions" },
  history: { zh: "历史", en: "History" },
  content: { zh: "内容", en: "Content" },
  changes: { zh: "版本对比", en: "Changes" },
  replay: { zh: "发布时的回放", en: "Replay at publishing" },
  comparedWith: { zh: "对比对象", en: "Compared with" },
  nothing: { zh: "空白", en: "Nothing" },
  revise: { zh: "起草新版本", en: "Draft a new version" },
  export: { zh: "导出", en: "Export" },
  rollBack: { zh: "回滚到此版本", en: "Roll back to this" },
  rollBackTo: (version: number) => ({ zh: `回滚到第 ${version} 版`, en: `Roll back to version ${version}` }),
  rollingBack: {
    zh: "它之后的版本都将撤下。此后的检查使用这一版，已完成的检查保持不变。",
    en: "Every version after it is withdrawn. Later runs use this one, and earlier runs stay as they were.",
  },
  retire: { zh: "停用", en: "Retire" },
  retiring: {
    zh: "此后的检查不再使用它的任何版本，已完成的检查保持不变。要恢复，须重新起草并发布。",
    en: "No later run uses any version of it, and earlier runs stay as they were. Bringing it back takes a new draft.",
  },
} satisfies Strings;
