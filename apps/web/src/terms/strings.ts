import type { Strings } from "../language/language.tsx";

export const strings = {
  profile: { zh: "项目概况 · 用于选择评审计划", en: "Profile · chooses the review plan" },
  terms: { zh: "融资条件", en: "Terms" },
  notSet: { zh: "未填写", en: "Not set" },
  moneyExample: { zh: "如 5000万", en: "Such as 50m" },
  percentExample: { zh: "如 5.2%", en: "Such as 5.2%" },
  changeTerms: { zh: "修改条件", en: "Change terms" },
  adopt: { zh: "采用这些条件", en: "Adopt these terms" },
  consequence: {
    zh: "采用后生成新版本，原版本仍会保留。检查过的项目会自动重新检查。",
    en: "They become a new version, and the earlier ones are kept. A project that has been checked is checked again.",
  },
} satisfies Strings;
