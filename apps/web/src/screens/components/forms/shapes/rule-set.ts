import { type Format, type Metric, mapValues, type Setting, severityLabels } from "@tieout/shared";
import type { Need, Rule, RuleSet } from "@tieout/shared/components";
import type { Field, FieldOf, FieldsFor, Labelled, VariantsFor } from "./field.ts";

export const formats: Record<Format, Labelled> = {
  percent: { label: { zh: "百分比", en: "Percentage" } },
  ratio: { label: { zh: "倍数", en: "Ratio" } },
  money: { label: { zh: "金额", en: "Amount" } },
  exact_money: { label: { zh: "金额（精确到分）", en: "Amount in full" } },
  integer: { label: { zh: "整数", en: "Whole number" } },
  date: { label: { zh: "日期", en: "Date" } },
  text: { label: { zh: "文字", en: "Text" } },
};

const label: Field = { type: "words", label: { zh: "名称", en: "Name" } };
const format: Field = {
  type: "choice",
  label: { zh: "显示为", en: "Shown as" },
  options: formats,
  place: "half",
};

const threshold: FieldsFor<Setting> = {
  value: { type: "threshold", label: { zh: "取值", en: "Value" }, place: "row" },
  example: { type: "flag", label: { zh: "示例值", en: "Example" }, place: "row" },
  label,
  format,
};

const metric: FieldsFor<Metric> = {
  label,
  formula: { type: "formula", label: { zh: "公式", en: "Formula" } },
  method: {
    type: "words",
    label: { zh: "计算方法", en: "How it is worked out" },
    hint: { zh: "写给不看公式的人。", en: "For people who do not read formulas." },
  },
  format,
};

const need: FieldsFor<Need> = {
  what: {
    type: "pattern",
    label: { zh: "所需材料", en: "The material" },
    hint: { zh: "措辞应适合直接发给客户。", en: "In words that suit a letter to the customer." },
  },
  has: { type: "formula", label: { zh: "视为已提供的条件", en: "The project has it when" } },
};

const gathers: Field = {
  type: "formulas",
  label: { zh: "收集的依据", en: "Evidence to gather" },
  hint: {
    zh: "这些数字连同出处，会交给作判断的人或模型。",
    en: "These figures and their sources are laid before whoever judges.",
  },
  fallback: [],
};

const kinds: VariantsFor<Rule, "kind"> = {
  hard: {
    label: { zh: "硬规则", en: "Hard rule" },
    hint: { zh: "由公式判定，每次结果相同。", en: "A formula decides, the same way every time." },
    fields: {
      holds: { type: "formula", label: { zh: "通过条件", en: "Passes when" } },
      covered: {
        type: "formula",
        optional: true,
        label: { zh: "已由其他问题涵盖的条件", en: "Another finding covers it when" },
      },
      listedOnly: {
        type: "flag",
        label: {
          zh: "未通过时只列入缺件清单，不提出问题",
          en: "A failure only joins the list of missing materials",
        },
        fallback: false,
      },
    },
  },
  semantic: {
    label: { zh: "语义规则", en: "Semantic rule" },
    hint: {
      zh: "由模型阅读材料后回答；没有模型时不运行。",
      en: "A model reads and answers. With no model it is not run.",
    },
    fields: {
      question: { type: "text", rows: 2, label: { zh: "向模型提出的问题", en: "Question for the model" } },
      skill: {
        type: "name",
        among: "skill",
        label: { zh: "遵循的技能", en: "Skill to follow" },
        optional: true,
      },
      gathers,
    },
  },
  expert: {
    label: { zh: "专家判断", en: "Expert judgement" },
    hint: { zh: "收集依据，等待主审员判断。", en: "Gathers evidence, and waits for a reviewer." },
    fields: { gathers },
  },
  reminder: {
    label: { zh: "经验提醒", en: "Experience reminder" },
    hint: { zh: "在适用时提示一项待核实的事。", en: "Raises something to verify, wherever it applies." },
    fields: {
      gathers,
      until: {
        type: "formula",
        label: { zh: "自动解除的条件", en: "Settles itself when" },
        hint: { zh: "留空则只能由人关闭。", en: "If empty, only a person closes it." },
        optional: true,
      },
    },
  },
};

const rule: FieldsFor<Rule> = {
  name: {
    ...label,
    hint: { zh: "检查的内容，措辞应适用于任何结果。", en: "What is checked, in words that suit any result." },
  },
  code: {
    type: "code",
    label: { zh: "代码", en: "Code" },
    hint: {
      zh: "更改后即视为另一条规则。",
      en: "A new code makes a new rule.",
    },
    place: "half",
  },
  severity: {
    type: "choice",
    label: { zh: "风险等级", en: "Severity" },
    options: mapValues(severityLabels, (words) => ({ label: words })),
    place: "half",
  },
  kind: { type: "variant", label: { zh: "类型", en: "Kind" }, options: kinds },
  applies: {
    type: "formula",
    label: { zh: "适用条件", en: "Applies when" },
    hint: { zh: "留空则始终适用。", en: "If empty, it always applies." },
    optional: true,
  },
  each: {
    type: "formula",
    label: { zh: "逐项检查", en: "Check each of" },
    hint: {
      zh: "留空则只检查一次，针对最近一期。",
      en: "If empty, it is checked once, for the latest period.",
    },
    optional: true,
  },
  whenNone: {
    type: "choice",
    label: { zh: "没有可检查的项时", en: "With nothing to check" },
    options: {
      not_applicable: { label: { zh: "不适用", en: "Not applicable" } },
      pass: { label: { zh: "通过", en: "Passes" } },
    },
    fallback: "not_applicable",
    place: "half",
  },
  title: { type: "pattern", label: { zh: "问题标题", en: "Finding's title" } },
  detail: {
    type: "pattern",
    label: { zh: "问题说明", en: "Finding's detail" },
    hint: { zh: "输入 { 可插入数字或名称。", en: "Type { to put in a figure or a name." },
  },
  advice: { type: "pattern", label: { zh: "处理建议", en: "Advice" } },
  sideBySide: {
    type: "flag",
    label: { zh: "并排显示前两处依据", en: "Show the first two pieces of evidence side by side" },
    fallback: false,
  },
  needs: { type: "names", among: "needs", label: { zh: "所需材料", en: "Materials needed" }, fallback: [] },
  asksFor: {
    type: "pattern",
    label: { zh: "可解决该问题的材料", en: "Material that would settle it" },
    optional: true,
  },
};

export const ruleSetFields: Record<keyof RuleSet, FieldOf<"list" | "table">> = {
  settings: {
    type: "table",
    layout: "rows",
    label: { zh: "阈值", en: "Thresholds" },
    hint: {
      zh: "规则用来比较的数值。换成本公司的标准后，请取消“示例值”。",
      en: "The numbers that rules compare with. Untick “Example” once a value is your company's own.",
    },
    add: { zh: "添加阈值", en: "Add a threshold" },
    fields: threshold,
    titleField: "label",
    stem: "threshold",
    fallback: {},
  },
  rules: {
    type: "list",
    layout: "panes",
    label: { zh: "规则", en: "Rules" },
    hint: { zh: "每条规则是一项检查。", en: "Each rule is one check." },
    add: { zh: "添加规则", en: "Add a rule" },
    fields: rule,
    titleField: "name",
    idField: "code",
    stem: "rule",
  },
  metrics: {
    type: "table",
    layout: "panes",
    label: { zh: "指标", en: "Metrics" },
    hint: { zh: "有名称的公式，可用于规则和底稿。", en: "Named formulas, for rules and reports to use." },
    add: { zh: "添加指标", en: "Add a metric" },
    fields: metric,
    titleField: "label",
    stem: "metric",
    fallback: {},
  },
  needs: {
    type: "table",
    layout: "panes",
    label: { zh: "所需材料", en: "Needs" },
    hint: {
      zh: "规则所需的材料。多条规则缺少同一份材料时，只索要一次。",
      en: "Materials that rules need. Rules that lack the same one ask for it once.",
    },
    add: { zh: "添加所需材料", en: "Add a need" },
    fields: need,
    titleField: "what",
    stem: "need",
    fallback: {},
  },
};
