import type { Skill, skillTools } from "@tieout/shared/components";
import type { FieldsFor, Labelled } from "./field.ts";

const tools: Record<(typeof skillTools)[number], Labelled> = {
  read_facts: { label: { zh: "读取财务数据", en: "Read figures" } },
  read_materials: { label: { zh: "阅读材料", en: "Read materials" } },
  search_materials: { label: { zh: "搜索材料", en: "Search materials" } },
  calculate: { label: { zh: "计算", en: "Calculate" } },
  read_findings: { label: { zh: "读取问题", en: "Read findings" } },
  find_experience: { label: { zh: "查找经验卡", en: "Find experience cards" } },
};

export const skillFields: FieldsFor<Skill> = {
  description: {
    type: "text",
    rows: 1,
    label: { zh: "用途", en: "Description" },
    hint: { zh: "用一句话说明何时使用。", en: "When to use it, in a sentence." },
  },
  instructions: {
    type: "text",
    rows: 12,
    label: { zh: "操作说明", en: "Instructions" },
    hint: {
      zh: "像指导新同事那样写出步骤。可用 Markdown。",
      en: "Write the method as you would for a new colleague. Markdown works.",
    },
  },
  tools: {
    type: "ticks",
    label: { zh: "允许使用的工具", en: "Allowed tools" },
    hint: {
      zh: "均为只读，且只能读取本次检查的数据。",
      en: "Each only reads, and only what its run may see.",
    },
    options: tools,
    fallback: [],
  },
  inputs: {
    type: "names",
    among: "inputs",
    label: { zh: "输入", en: "Inputs" },
    hint: {
      zh: "所需的科目、指标、交易条件和台账。",
      en: "The items, metrics, terms and registers that it expects.",
    },
    fallback: [],
  },
};
