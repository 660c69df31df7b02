import type { Strings } from "../../language/language.tsx";

export const strings = {
  contentsOf: (file: string) => ({ zh: `${file} 的内容`, en: `Contents of ${file}` }),
  openFully: { zh: "在整页中打开", en: "Open as a full page" },
  raiseHere: { zh: "就此处提出问题", en: "Raise a finding here" },
  raiseOnSelected: { zh: "就此提出问题", en: "Raise a finding on this" },
  citeHere: { zh: "引用此处", en: "Cite this place" },
  citeSelected: { zh: "添加为依据", en: "Add as evidence" },
  downloadOriginal: { zh: "下载原件", en: "Download the original" },
  older: (number: number) => ({
    zh: `这是第 ${number} 版，该材料已有更新的版本。`,
    en: `This is version ${number}. The material has a newer version.`,
  }),
  withdrawn: {
    zh: "该材料已撤回，不再参与检查。",
    en: "This material was withdrawn, and no longer counts in checks.",
  },
  downloadPhoto: (page: number, file: string) => ({
    zh: `第 ${page} 张：${file}`,
    en: `Photo ${page}: ${file}`,
  }),
  beingRead: { zh: "正在读取", en: "This file is being read" },
  beingReadHow: { zh: "读完后会显示在这里。", en: "It will appear here when that has finished." },
  noPreview: { zh: "无法在这里显示这个文件", en: "This file cannot be shown here" },
  ruled: (verdict: string, by: string, reason: string) => ({
    zh: `${verdict}（${by}）${reason && `：${reason}`}`,
    en: `${verdict} (${by})${reason && `: ${reason}`}`,
  }),
  vouchedFor: {
    zh: "由录入人自行核对，并非从此文件读出。",
    en: "A person vouched for this. It was not read from the file.",
  },
  differsFromSource: {
    zh: "所用数字与下方原件不同。",
    en: "The figure in use differs from the original below.",
  },

  sheets: { zh: "工作表", en: "Sheets" },
  earlierRows: { zh: "显示前面的行", en: "Show earlier rows" },
  laterRows: (left: number) => ({
    zh: `显示后面的行（还有 ${left} 行）`,
    en: `Show later rows (${left.toLocaleString("en")} more)`,
  }),

  page: { zh: "页码", en: "Page" },
  pageOf: (page: number, count: number) => ({
    zh: `第 ${page} 页，共 ${count} 页`,
    en: `Page ${page} of ${count}`,
  }),
  previousPage: { zh: "上一页", en: "Previous page" },
  nextPage: { zh: "下一页", en: "Next page" },
  zoomIn: { zh: "放大", en: "Zoom in" },
  zoomOut: { zh: "缩小", en: "Zoom out" },
  backToEvidence: { zh: "回到依据", en: "Back to the evidence" },
  pageFailed: {
    zh: "无法显示这一页。请重试，或下载原件。",
    en: "This page could not be drawn. Try again, or download the original.",
  },
  turn: { zh: "顺时针旋转", en: "Turn clockwise" },
  fit: (percent: number) => ({ zh: `${percent}%，恢复原始大小`, en: `${percent}%, reset the zoom` }),
} satisfies Strings;
