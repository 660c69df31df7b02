import type { Strings } from "../../../language/language.tsx";

export const strings = {
  about: { zh: "基本信息", en: "About it" },
  title: { zh: "名称", en: "Title" },
  effectiveFrom: { zh: "生效日期", en: "In effect from" },
  scope: { zh: "适用范围", en: "Scope" },
  dependencies: { zh: "依赖", en: "Depends on" },
  colon: { zh: "：", en: ": " },
  yes: { zh: "是", en: "Yes" },
  no: { zh: "否", en: "No" },
  added: { zh: "新增", en: "Added" },
  removed: { zh: "删除", en: "Removed" },
  moved: (from: number, to: number) => ({
    zh: `从第 ${from} 位移至第 ${to} 位`,
    en: `Moved from place ${from} to ${to}`,
  }),
  unchanged: { zh: "两个版本的内容相同。", en: "These two versions say the same." },
} satisfies Strings;
