import type { Strings } from "../language/language.tsx";

/** The words that many screens need. */
export const words = {
  reviewersOnly: { zh: "仅主审员可见", en: "Reviewers only" },
  cancel: { zh: "取消", en: "Cancel" },
  close: { zh: "关闭", en: "Close" },
  save: { zh: "保存", en: "Save" },
  retry: { zh: "重试", en: "Try again" },
  reload: { zh: "重新加载", en: "Reload" },
  loading: { zh: "正在加载", en: "Loading" },
  download: { zh: "下载", en: "Download" },
  showAll: { zh: "展开全部", en: "Show all" },
  showLess: { zh: "收起", en: "Show less" },
  reason: { zh: "理由", en: "Reason" },
  required: { zh: "必填", en: "Required" },
  myProjects: { zh: "我的项目", en: "My projects" },
  formats: { zh: "支持的格式", en: "Supported formats" },
  demo: { zh: "演示", en: "Demo" },
  noSuchPage: { zh: "没有这个页面", en: "There is no page at this address" },
  failed: { zh: "未能加载", en: "This could not be loaded" },
  unavailable: { zh: "无法查看", en: "This is not available" },
  crashed: {
    zh: "可能是网络中断，或 Tieout 刚刚更新。重新加载不会丢失已输入的底稿。",
    en: "The connection may have dropped, or Tieout was just updated. Reloading loses nothing typed in a report.",
  },
  roleForbids: {
    zh: "只有客户经理和主审员可以执行此操作。",
    en: "Only this project's managers and reviewers can do this.",
  },
} satisfies Strings;
