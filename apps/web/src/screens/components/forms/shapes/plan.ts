import type { Budget, Plan, PlanStep } from "@tieout/shared/components";
import type { FieldsFor, VariantsFor } from "./field.ts";

const executors: VariantsFor<PlanStep, "executor"> = {
  apply_rules: {
    label: { zh: "应用规则集", en: "Apply a rule set" },
    hint: { zh: "项目不在其适用范围内时跳过。", en: "Left out where the project is outside its scope." },
    fields: { ruleSet: { type: "name", among: "rule_set", label: { zh: "规则集", en: "Rule set" } } },
  },
  read_sources: {
    label: { zh: "读取数据源", en: "Read data sources" },
    hint: { zh: "取回已连接系统中的记录。", en: "Fetches records from connected systems." },
  },
  read_materials: {
    label: { zh: "读取材料", en: "Read materials" },
    hint: { zh: "读取尚未读过的文件。", en: "Reads the files that are not yet read." },
  },
  take_snapshot: {
    label: { zh: "固定数据", en: "Freeze the data" },
    hint: { zh: "须在读取之后、规则之前。", en: "Comes after reading, and before any rules." },
  },
  publish_findings: {
    label: { zh: "更新问题看板", en: "Update the board" },
    hint: { zh: "须在所有规则之后。", en: "Comes after all the rules." },
  },
  wait_for_input: {
    label: { zh: "等待材料", en: "Wait for material" },
    hint: {
      zh: "条件不满足时暂停，补充材料后继续。",
      en: "Stops unless a condition holds. The next material resumes it.",
    },
    fields: {
      until: { type: "formula", label: { zh: "继续的条件", en: "Goes on when" } },
      waitsFor: { type: "words", label: { zh: "等待的材料", en: "Waits for" } },
    },
  },
};

const step: FieldsFor<PlanStep> = {
  title: { type: "words", label: { zh: "名称", en: "Name" } },
  executor: { type: "variant", label: { zh: "操作", en: "Does" }, options: executors },
  key: { type: "code", label: { zh: "代码", en: "Code" }, place: "half" },
};

const budget: FieldsFor<Budget> = {
  seconds: {
    type: "integer",
    label: { zh: "最长用时（秒）", en: "Most seconds" },
    least: 1,
    most: 86_400,
    fallback: 600,
    place: "half",
  },
  modelCalls: {
    type: "integer",
    label: { zh: "最多调用模型次数", en: "Most model calls" },
    least: 0,
    most: 10_000,
    fallback: 50,
    place: "half",
  },
};

export const planFields: FieldsFor<Plan> = {
  steps: {
    type: "list",
    layout: "panes",
    label: { zh: "步骤", en: "Steps" },
    hint: { zh: "按此顺序执行。", en: "They run in this order." },
    add: { zh: "添加步骤", en: "Add a step" },
    fields: step,
    titleField: "title",
    idField: "key",
    stem: "step",
  },
  budget: {
    type: "group",
    label: { zh: "预算", en: "Budget" },
    hint: {
      zh: "一次检查可用于数据源、规则和模型的上限。",
      en: "What one run may spend on sources, rules and models.",
    },
    fields: budget,
    fallback: {},
  },
};

const fixedSteps = ["read_sources", "read_materials", "take_snapshot", "publish_findings"] as const;

/** The steps that every review has. A new plan only lacks its rule sets. */
export const startingSteps: PlanStep[] = fixedSteps.map((executor) => ({
  key: executor,
  executor,
  title: executors[executor].label,
}));
