import type { Strings } from "../../language/language.tsx";

export const strings = {
  title: { zh: "已采用的融资条件", en: "Adopted terms" },
  term: { zh: "条件", en: "Term" },
  version: (number: number) => ({ zh: `第 ${number} 版`, en: `Version ${number}` }),
  inForce: { zh: "当前采用", en: "In force" },
  changed: { zh: "（有变化）", en: "(changed)" },
  legend: { zh: "底色表示与前一版不同。", en: "A tinted cell differs from the version before it." },
} satisfies Strings;
