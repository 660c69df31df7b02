import type { Language, Localized } from "@tieout/shared";
import type { Strings } from "../../../language/language.tsx";

export const strings = {
  inLanguage: (label: Localized, language: Language) =>
    language === "zh"
      ? { zh: `${label.zh}（中文）`, en: `${label.en}, in Chinese` }
      : { zh: `${label.zh}（英文）`, en: `${label.en}, in English` },
  completions: { zh: "可选的名称和函数", en: "Names and functions" },
  formulaPlaceholder: {
    zh: "输入科目、指标或函数的中英文名称",
    en: "Type an item, metric or function, in English or Chinese",
  },
  workOut: { zh: "试算", en: "Work it out" },
  addFormula: { zh: "添加公式", en: "Add a formula" },
  none: { zh: "无", en: "None" },
  choose: { zh: "请选择", en: "Choose one" },
  search: { zh: "输入名称以添加", en: "Type to add" },
  noMatch: { zh: "没有匹配项", en: "Nothing matches" },
  filter: { zh: "筛选", en: "Filter" },
  empty: { zh: "还没有内容。", en: "There are none yet." },
  hasProblems: { zh: "有待更正之处", en: "Needs correcting" },
  copy: { zh: "复制", en: "Copy" },
  remove: { zh: "删除", en: "Remove" },
  moveUp: { zh: "上移", en: "Move up" },
  moveDown: { zh: "下移", en: "Move down" },
  removed: (title: Localized) => ({ zh: `已删除“${title.zh}”。`, en: `Removed “${title.en}”.` }),
  undo: { zh: "撤销", en: "Undo" },
  name: { zh: "引用名", en: "Name to refer to it by" },
  nameHint: { zh: "更改后，引用它的公式和规则也须更改。", en: "If you change it, change what uses it too." },
  badName: {
    zh: "请用小写字母、数字和下划线，以字母开头。",
    en: "Use small letters, digits and _, starting with a letter.",
  },
  nameTaken: { zh: "已有同名的一项。", en: "Another already has this name." },
  between: (least: number, most: number) => ({
    zh: `请输入 ${least} 到 ${most} 的整数`,
    en: `Enter a whole number from ${least} to ${most}`,
  }),
} satisfies Strings;
