import type { Strings } from "../../../language/language.tsx";

export const strings = {
  missing: { zh: "缺少的材料", en: "Missing materials" },
  nothingMissing: { zh: "各项检查所需的材料齐全。", en: "The checks had every material that they need." },
  missingUnknown: { zh: "检查之后才能知道。", en: "A check will tell." },
  holdsUp: (check: string, others: number) => ({
    zh: others > 0 ? `用于「${check}」等 ${others + 1} 项检查` : `用于「${check}」`,
    en: others > 0 ? `For “${check}” and ${others} more` : `For “${check}”`,
  }),
  gaps: (count: number) => ({
    zh: `另有 ${count} 项数字或条件未找到`,
    en: `Figures and terms not found: ${count}`,
  }),
  gapsMean: {
    zh: "这些不在函中。可以在材料中录入数字，或补全融资条件。",
    en: "These are not in the letter. Enter them on their material, or complete the terms.",
  },

  letter: { zh: "给客户的函", en: "Letter to the customer" },
  toAskFor: { zh: "向客户索取", en: "To ask for" },
  sendsNothing: {
    zh: "Tieout 不会发送任何内容，请自行发给客户。",
    en: "Tieout sends nothing. Pass it on yourself.",
  },
  copy: { zh: "复制", en: "Copy" },
  copied: { zh: "已复制", en: "Copied" },
  copyByHand: {
    zh: "浏览器不允许自动复制。文字已选中，请按 Ctrl+C。",
    en: "The browser would not copy it. The text is selected: press Ctrl+C.",
  },
} satisfies Strings;
