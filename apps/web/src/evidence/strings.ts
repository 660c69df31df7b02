import type { Strings } from "../language/language.tsx";

export const strings = {
  evidenceIn: (file: string) => ({ zh: `依据：${file}`, en: `Evidence: ${file}` }),
  contentsOf: (file: string) => ({ zh: `${file} 的内容`, en: `Contents of ${file}` }),
  openFully: { zh: "在整页中打开", en: "Open as a full page" },
  downloadOriginal: { zh: "下载原件", en: "Download the original" },
  older: (number: number) => ({
    zh: `这是第 ${number} 版，该材料已有更新的版本。`,
    en: `This is version ${number}. The material has a newer version.`,
  }),
  withdrawn: {
    zh: "该材料已撤回，不再参与检查。",
    en: "This material was withdrawn, and no longer counts in checks.",
  },
  noPreview: { zh: "没有可显示的内容", en: "There is nothing to show" },
  noPreviewWhy: {
    zh: "该文件尚未读完，或无法读取。你仍可下载原件。",
    en: "This file is still being read, or could not be read. You can still download the original.",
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

  source: { zh: "来源", en: "Source" },
  firstSources: (shown: number, count: number) => ({
    zh: `共 ${count} 处来源，此处列出前 ${shown} 处。`,
    en: `These are the first ${shown} of ${count.toLocaleString("en")} sources.`,
  }),
  previousSource: { zh: "上一处来源", en: "Previous source" },
  nextSource: { zh: "下一处来源", en: "Next source" },

  inputs: { zh: "所用数据", en: "Inputs" },
  now: (shown: string) => ({
    zh: `按最新检查，现为 ${shown}。`,
    en: `By the latest check, it is now ${shown}.`,
  }),
  needs: (what: string) => ({ zh: `尚缺：${what}`, en: `Still needed: ${what}` }),
  materials: { zh: "材料", en: "Materials" },
  terms: { zh: "融资条件", en: "Terms" },
  rule: { zh: "规则", en: "Rule" },
  example_rule: { zh: "示例阈值", en: "Example threshold" },
} satisfies Strings;
