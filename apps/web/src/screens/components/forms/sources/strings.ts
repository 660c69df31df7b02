import type { Localized } from "@tieout/shared";
import type { Strings } from "../../../../language/language.tsx";

export const strings = {
  noConnections: {
    zh: "还没有连接。请管理员先在“数据连接”中添加。",
    en: "There are no connections yet. An administrator adds them, under Connections.",
  },
  hasAttachments: { zh: "该数据源有附件", en: "This source has attachments" },
  undescribed: (why: Localized) => ({
    zh: `未能取得列名，请手动输入。${why.zh}`,
    en: `Its columns could not be listed, so type their names. ${why.en}`,
  }),
  noSuchColumn: { zh: "该视图中未见此列。", en: "The view shows no such column." },
  inColumn: { zh: "由某一列给出", en: "Given by a column" },
  columnOf: (label: Localized) => ({ zh: `${label.zh}所在的列`, en: `Column for ${label.en.toLowerCase()}` }),
  column: { zh: "列", en: "Column" },
  code: { zh: "代码", en: "Code" },
  item: { zh: "科目", en: "Item" },
  addItem: { zh: "添加科目", en: "Add an item" },
  addCode: { zh: "添加代码", en: "Add a code" },
  repeated: { zh: "上面已有这一项。", en: "This is already listed above." },
} satisfies Strings;
