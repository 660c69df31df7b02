import type { Strings } from "../../../language/language.tsx";

export const strings = {
  detail: { zh: "说明", en: "Detail" },
  cite: { zh: "引用一份材料…", en: "Cite a material…" },
  citeHow: {
    zh: "选中其中的文字或点击单元格，即可添加为依据。",
    en: "Select words in it, or click a cell, to add them as evidence.",
  },
  remove: (what: string) => ({ zh: `移除依据：${what}`, en: `Remove the evidence: ${what}` }),
  citesHidden: {
    zh: "它引用了仅主审员可见的材料。",
    en: "It cites a material that is for reviewers only.",
  },
  submit: { zh: "提出", en: "Raise it" },
  raised: (number: number) => ({ zh: `已提出问题 #${number}`, en: `Finding #${number} is on the board` }),
} satisfies Strings;
