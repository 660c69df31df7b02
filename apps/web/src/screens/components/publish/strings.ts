import { counted, type Strings } from "../../../language/language.tsx";

export const changeNames = {
  added: { zh: "新增", en: "New" },
  removed: { zh: "不再运行", en: "No longer run" },
  changed: { zh: "判定有变", en: "Changed" },
  reworded: { zh: "仅措辞", en: "Wording only" },
  unproven: { zh: "此前未经验证", en: "Unproven so far" },
} satisfies Strings;

export const strings = {
  review: { zh: "审阅并发布", en: "Review and publish" },
  publish: { zh: "发布", en: "Publish" },
  publishUnproven: { zh: "发布（未经验证）", en: "Publish as unproven" },
  published: (version: number) => ({
    zh: `第 ${version} 版已发布。`,
    en: `Version ${version} is published.`,
  }),
  changesSince: (version: number | null) =>
    version === null
      ? { zh: "内容", en: "What it says" }
      : { zh: `相对第 ${version} 版的改动`, en: `Changes since version ${version}` },
  behind: {
    zh: "这份草稿不是从现有的最新版本起草的。请确认下面的改动不会撤销应当保留的变更。",
    en: "This draft was not begun from what is now the latest version. Make sure that the changes below undo nothing that should stay.",
  },
  mendFirst: { zh: "以下问题更正后才能发布。", en: "It cannot be published until these are mended." },
  from: (day: string) => ({ zh: `自 ${day} 起：`, en: `From ${day}: ` }),
  askOneOf: (names: string) => ({
    zh: `你编辑过这份草稿，不能由你发布。可以发布的人：${names}。`,
    en: `You edited this draft, so you cannot publish it. Ask one of: ${names}.`,
  }),
  nobodyLeft: {
    zh: "你编辑过这份草稿，不能由你发布，而其他规则负责人中也没有人可以。请管理员在“人员”中再指定一位。",
    en: "You edited this draft, so you cannot publish it, and no other rule owner can. An administrator can name one more, under People.",
  },
  notYours: { zh: "须由未参与编辑的人发布。", en: "Someone who has not edited it must publish it." },
  reasonNeeded: { zh: "案例不足仍要发布的理由", en: "Why publish with too few cases" },
  reasonOptional: { zh: "备注（可选）", en: "Remark, if any" },

  replay: { zh: "回放", en: "Replay" },
  replayed: (cases: number) => ({
    zh: `在 ${cases} 个项目最近一次检查的数据上回放。`,
    en: `Replayed on ${counted(cases, "project")}, as last checked.`,
  }),
  wordingOnly: { zh: "这一改动不影响任何检查结果。", en: "This change can alter no result." },
  proven: (least: number) => ({
    zh: `每条受影响的规则都至少有 ${least} 个案例验证。`,
    en: `At least ${least} cases exercise each rule that it alters.`,
  }),
  thin: (least: number) => ({
    zh: `验证它的案例不足 ${least} 个，因此标为“未经验证”。`,
    en: `Fewer than ${least} cases exercise it, so it is labelled unproven.`,
  }),
  unprovable: {
    zh: "它或此前的版本改动了回放无法验证的政策（如适用范围、预算），因此标为“未经验证”。",
    en: "It, or a version before it, changes policy that no replay can show, such as a scope or a budget, so it is labelled unproven.",
  },
  cancelsScheduled: {
    zh: "它使一项待生效的政策变更不再生效，因此标为“未经验证”。",
    en: "It keeps a scheduled change of policy from taking effect, so it is labelled unproven.",
  },
  unplanned: {
    zh: "还没有评审计划运行这个规则集，这里假定每个计划都运行它。发布后，请把它加入计划。",
    en: "No plan applies this rule set yet, so it is tried as if every plan did. Once it is published, add it to a plan.",
  },
  broken: (names: string) => ({
    zh: `无法计算：${names}。更正后才能发布。`,
    en: `Could not be worked out: ${names}. It cannot be published so.`,
  }),
  rule: { zh: "规则", en: "Rule" },
  exercisedBy: { zh: "验证案例", en: "Cases" },
  results: { zh: "结果变化", en: "Results that change" },
  noneChange: (checks: number) => ({
    zh: checks ? `无（共 ${checks} 项）` : "无",
    en: checks ? `None of ${checks}` : "None",
  }),
  noCheck: { zh: "未检查", en: "Not checked" },
  becomes: { zh: "变为", en: "becomes" },
  sectionChanges: (title: string, cases: number) => ({
    zh: `“${title}”在 ${cases} 个项目中写法不同。`,
    en: `“${title}” reads differently in ${counted(cases, "project")}.`,
  }),
  yoursAlone: {
    zh: "你编辑过这份草稿，因此只在你参与的项目上回放。",
    en: "You edited this draft, so it is replayed only on your own projects.",
  },
  othersUnnamed: {
    zh: "只列出你参与的项目，其他项目只计入数量。本次审阅记入历史。",
    en: "Only your own projects are named, and the others counted. This review goes in the history.",
  },

  before: { zh: "现行", en: "Now" },
  after: { zh: "采用草稿后", en: "With the draft" },
  same: { zh: "不变", en: "The same" },
  blankSection: { zh: "（本节留给人来写）", en: "(Left for a person to write)" },
  noSection: { zh: "没有这一节", en: "No such section" },
  more: (count: number) => ({ zh: `另有 ${count} 项未列出。`, en: `${count} more are not listed.` }),
} satisfies Strings;
