import type { Localized } from "@tieout/shared";
import type { Strings } from "../../language/language.tsx";

export const strings = {
  importFrom: { zh: "从数据源导入", en: "Import from a source" },
  import: { zh: "导入", en: "Import" },
  importNamed: (name: string) => ({ zh: `导入 ${name}`, en: `Import ${name}` }),
  imported: { zh: "已导入", en: "Imported" },
  card: { zh: "数据", en: "What" },
  party: { zh: "主体", en: "Whose" },
  key: { zh: "它在数据源中的名称或编号", en: "Its name or number in the source" },
  keyHow: { zh: "须与数据源中的写法完全一致。", en: "Exactly as the source writes it." },
  importHow: {
    zh: "记录将成为一份材料。此后每次检查都会重新读取，有变化时生成新版本。",
    en: "The records become a material. Each check reads them again, and any change makes a new version.",
  },
  readFrom: (source: Localized, time: string) => ({
    zh: `来自${source.zh} · ${time} 读取`,
    en: `From ${source.en} · read ${time}`,
  }),
  lastFailed: (why: Localized) => ({
    zh: `最近一次读取失败，仍沿用以上记录。${why.zh}`,
    en: `The latest reading failed, so these records still stand. ${why.en}`,
  }),
  refresh: { zh: "立即读取", en: "Read now" },
  changed: { zh: "记录有变化，已生成新版本。", en: "The records have changed, and are a new version." },
  unchanged: { zh: "记录没有变化。", en: "The records have not changed." },
  unlink: { zh: "停止更新", en: "Stop refreshing" },
  unlinked: {
    zh: "已停止更新。记录仍保留；再次导入即可恢复。",
    en: "The records stay as they are. Import them again to go on refreshing.",
  },
  attachments: { zh: "附件", en: "Attachments" },
  attachmentsOf: (key: string) => ({ zh: `${key}的附件`, en: `Attachments of ${key}` }),
  noAttachments: { zh: "数据源中没有该公司的附件", en: "The source has no attachments for this company" },
  alreadyHere: { zh: "项目中已有这份文件。", en: "The project already has this file." },
} satisfies Strings;
