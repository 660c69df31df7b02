import type { Strings } from "../../../language/language.tsx";

export const strings = {
  search: { zh: "搜索问题", en: "Search findings" },
  mine: { zh: "我的", en: "Mine" },
  filter: { zh: "筛选", en: "Filter" },
  audience: { zh: "可见范围", en: "Who sees it" },
  chosen: { zh: "所选问题", en: "Chosen findings" },
  removeFilter: (name: string) => ({ zh: `取消筛选：${name}`, en: `Remove the filter: ${name}` }),
  shownOf: (shown: number, count: number) => ({ zh: `${shown} / ${count}`, en: `${shown} of ${count}` }),
  noMatch: { zh: "没有符合筛选条件的问题", en: "No finding matches these filters" },
  clear: { zh: "清除筛选", en: "Clear the filters" },

  asBoard: { zh: "看板", en: "Board" },
  asList: { zh: "列表", en: "List" },
  missing: { zh: "缺少的材料", en: "Missing" },
  export: { zh: "导出为 Excel", en: "Export to Excel" },
  number: { zh: "编号", en: "No." },
  showMore: (count: number) => ({ zh: `显示更多（还有 ${count} 个）`, en: `Show more (${count} left)` }),

  actionsOn: (number: number) => ({
    zh: `移动或指派问题 #${number}`,
    en: `Move or assign finding #${number}`,
  }),
  keys: {
    zh: "方向键在卡片间移动；按住 Shift 再按方向键可移动卡片。",
    en: "The arrow keys go from card to card. With Shift, they move the card.",
  },
  placed: (number: number, column: string, position: number) => ({
    zh: `#${number} 已移至「${column}」第 ${position} 位`,
    en: `#${number} is in “${column}”, at position ${position}`,
  }),
} satisfies Strings;
