import type { Template, TemplateBlock, TemplateSection } from "@tieout/shared/components";
import type { Field, FieldsFor, VariantsFor } from "./field.ts";

const title: Field = { type: "words", label: { zh: "标题", en: "Title" } };
const key: Field = { type: "code", label: { zh: "代码", en: "Code" }, place: "half" };
const rows = { zh: "各行", en: "Rows" };

const blockTypes: VariantsFor<TemplateBlock, "type"> = {
  paragraph: {
    label: { zh: "段落", en: "Paragraph" },
    hint: { zh: "一段文字，数字自动填入。", en: "Words, with their figures filled in." },
    fields: {
      text: {
        type: "pattern",
        label: { zh: "文字", en: "Text" },
        hint: { zh: "输入 { 可插入数字或名称。", en: "Type { to put in a figure or a name." },
      },
      each: { type: "formula", label: { zh: "逐项各写一段", en: "Write one for each of" }, optional: true },
    },
  },
  values: {
    label: { zh: "数值表", en: "Table of values" },
    hint: { zh: "每行一项交易条件或指标。", en: "One term or metric to a row." },
    fields: { names: { type: "names", among: "values", label: rows } },
  },
  series: {
    label: { zh: "多期对比表", en: "Table by period" },
    hint: { zh: "科目和指标，每期一列。", en: "Items and metrics, with a column for each period." },
    fields: {
      names: { type: "names", among: "series", label: rows },
      optional: {
        type: "names",
        among: "series",
        label: { zh: "各期均无数据时省略的行", en: "Rows to leave out when empty" },
        fallback: [],
      },
      periods: { type: "formula", label: { zh: "期间", en: "Periods" } },
      heading: {
        type: "choice",
        label: { zh: "列标题", en: "Column headings" },
        options: {
          period: { label: { zh: "期末日期", en: "The period's last day" } },
          span: { label: { zh: "期间，如 2025年度", en: "Its span, such as 2025" } },
        },
        fallback: "period",
        place: "half",
      },
    },
  },
  table: {
    label: { zh: "清单表", en: "Table of a list" },
    hint: { zh: "清单中的每一项占一行。", en: "A row for each entry of a list." },
    fields: {
      each: { type: "formula", label: { zh: "逐项各占一行", en: "A row for each of" } },
      columns: {
        type: "list",
        layout: "rows",
        label: { zh: "各列", en: "Columns" },
        add: { zh: "添加列", en: "Add a column" },
        fields: { title, blank: { type: "blank", label: { zh: "内容", en: "Shows" } } },
        titleField: "title",
        stem: "column",
      },
    },
  },
  findings: {
    label: { zh: "问题", en: "Findings" },
    hint: { zh: "每个问题写一段。", en: "A paragraph for each finding." },
    fields: {
      state: {
        type: "choice",
        label: { zh: "范围", en: "Which" },
        options: {
          open: { label: { zh: "未结的问题", en: "Open findings" } },
          closed: { label: { zh: "主审员已关闭的问题", en: "Findings that a reviewer closed" } },
        },
        place: "half",
      },
    },
  },
};

const block: FieldsFor<TemplateBlock> = {
  type: { type: "variant", label: { zh: "类型", en: "Kind" }, options: blockTypes },
  when: {
    type: "formula",
    label: { zh: "写入条件", en: "Written when" },
    hint: { zh: "留空则始终写入。", en: "If empty, it is always written." },
    optional: true,
  },
  key,
};

const section: FieldsFor<TemplateSection> = {
  title,
  hint: {
    type: "words",
    label: { zh: "撰写提示", en: "Hint for the writer" },
    hint: {
      zh: "本节为空时显示，不会写入底稿。",
      en: "Shown while the section is empty, and never part of the report.",
    },
    optional: true,
  },
  key,
  audience: {
    type: "choice",
    label: { zh: "可见范围", en: "Who reads it" },
    options: {
      members: { label: { zh: "全体成员", en: "All members" } },
      reviewers: { label: { zh: "仅主审员", en: "Reviewers only" } },
    },
    fallback: "members",
    place: "half",
  },
  blocks: {
    type: "list",
    layout: "rows",
    label: { zh: "内容块", en: "Blocks" },
    add: { zh: "添加内容块", en: "Add a block" },
    fields: block,
    titleField: "text",
    idField: "key",
    stem: "block",
    fallback: [],
  },
};

export const templateFields: FieldsFor<Template> = {
  title: { type: "words", label: { zh: "底稿标题", en: "Report's title" } },
  chapters: {
    type: "list",
    layout: "panes",
    label: { zh: "章", en: "Chapters" },
    add: { zh: "添加一章", en: "Add a chapter" },
    fields: {
      title,
      sections: {
        type: "list",
        layout: "rows",
        label: { zh: "节", en: "Sections" },
        add: { zh: "添加一节", en: "Add a section" },
        fields: section,
        titleField: "title",
        idField: "key",
        stem: "section",
      },
    },
    titleField: "title",
    stem: "chapter",
  },
};
