import { counted, type Strings } from "../../../language/language.tsx";

export const strings = {
  number: { zh: "序号", en: "No." },
  row: (number: number) => ({ zh: `第 ${number} 行`, en: `Row ${number}` }),
  blank: { zh: "空白", en: "Blank" },
  fill: { zh: "填写", en: "Fill in" },
  strikeRow: { zh: "剔除整行", en: "Strike out the row" },
  restoreRow: { zh: "恢复整行", en: "Restore the row" },
  needsConfirming: {
    zh: "这一格的内容或单位没有把握，请对照原件确认。",
    en: "What it says, or its unit, is not certain. Check it against the original.",
  },
  confirmPage: (count: number) => ({
    zh: `确认本页 ${count} 个金额`,
    en: `Confirm ${counted(count, "amount")} on this page`,
  }),
  onlyShown: {
    zh: "检查不读取这份清单，因此无需确认。点击任一格可查看来源。",
    en: "No check reads this, so there is nothing to confirm. Select anything to see its source.",
  },
  selectHow: { zh: "点击任一格，查看来源或更正。", en: "Select a cell to see its source, or to correct it." },
} satisfies Strings;
