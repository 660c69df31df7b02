import type { Localized } from "@tieout/shared";
import type { Strings } from "../../language/language.tsx";

export const strings = {
  drop: { zh: "松开即可添加到本项目", en: "Drop to add to this project" },
  formats: {
    zh: "PDF、Excel、CSV、Word、照片和扫描件，也可以是 ZIP 或整个文件夹。",
    en: "PDF, Excel, CSV and Word files, photos and scans, a ZIP or a whole folder.",
  },
  dropToSupply: { zh: "松开即可选用这些文件", en: "Drop to choose these files" },
  dropForReviewers: { zh: "拖到这里，则仅主审员可见", en: "Drop here to add for reviewers only" },
  otherWays: { zh: "其他添加方式", en: "Other ways to add" },
  filesForReviewers: { zh: "添加文件，仅主审员可见", en: "Add files for reviewers only" },
  folderForReviewers: { zh: "添加文件夹，仅主审员可见", en: "Add a folder for reviewers only" },
  forReviewersMeans: {
    zh: "客户经理和查看者看不到这些文件、其中的数字和由此产生的问题。",
    en: "Managers and viewers will not see them, their figures, or the findings that come of them.",
  },
  notAdded: (file: string, reason: Localized) => ({
    zh: `未能添加「${file}」。${reason.zh}`,
    en: `“${file}” was not added. ${reason.en}`,
  }),
  nothingToAdd: {
    zh: "没有可添加的文件。隐藏文件和 Office 临时文件会被跳过。",
    en: "There was no file to add. Hidden files and Office's lock files are skipped.",
  },
  cannotOpen: {
    zh: "无法打开拖入的内容。请改用「添加材料」按钮。",
    en: "What was dropped could not be opened. Use the Add materials button instead.",
  },
  uploads: { zh: "上传", en: "Uploads" },
  sentOf: (sent: number, count: number) => ({
    zh: `已上传 ${sent} / ${count}`,
    en: `${sent} of ${count} uploaded`,
  }),
  files: { zh: "文件", en: "Files" },
  dismiss: { zh: "关闭上传列表", en: "Dismiss the uploads" },
  waiting: { zh: "等待中", en: "Waiting" },
  refused: { zh: "未添加", en: "Not added" },
  unchanged: { zh: "项目中已有", en: "Already here" },
  asks: { zh: "待回答", en: "Has a question" },
  openList: { zh: "打开材料列表", en: "Open the materials" },
  tooLarge: (megabytes: number) => ({
    zh: `文件超过 ${megabytes} MB 的上限。请拆分或压缩其中的图片后再添加。`,
    en: `It is over the limit of ${megabytes} MB. Split it, or shrink its images, and add it again.`,
  }),
} satisfies Strings;
