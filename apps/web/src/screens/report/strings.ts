import { counted, type Strings } from "../../language/language.tsx";

export const strings = {
  noReport: { zh: "还没有底稿", en: "No report yet" },
  noReportHow: {
    zh: "Tieout 会按模板起草各章，每个数字都链接到它的依据，之后大家可以一起修改。",
    en: "Tieout drafts each chapter from a template and links every figure to its source. You then edit it together.",
  },
  draftReport: { zh: "生成底稿", en: "Draft report" },
  drafting: { zh: "正在起草底稿", en: "The report is being drafted" },
  draftingHow: {
    zh: "检查完成后，各章会显示在这里。你可以先离开本页。",
    en: "Its chapters appear here once the check has finished. You can leave this page meanwhile.",
  },
  notDrafted: {
    zh: "上次检查没有完成，底稿尚未写出。请再试一次。",
    en: "The last check did not finish, so nothing has been written. Try again.",
  },

  outline: { zh: "目录", en: "Outline" },
  progress: (confirmed: number, all: number) => ({
    zh: `已确认 ${confirmed}/${all} 节`,
    en: `${confirmed} of ${all} confirmed`,
  }),
  draft: { zh: "草稿", en: "Draft" },
  confirmed: { zh: "已确认", en: "Confirmed" },
  stale: { zh: "待复核", en: "Stale" },
  suggestions: (count: number) => ({ zh: `${count} 条建议`, en: counted(count, "suggestion") }),
  reviewersOnly: { zh: "仅主审员可见", en: "Reviewers only" },
  restricted: { zh: "部分成员可见", en: "Restricted" },

  formatting: { zh: "格式", en: "Formatting" },
  undo: { zh: "撤销", en: "Undo" },
  redo: { zh: "重做", en: "Redo" },
  bold: { zh: "加粗", en: "Bold" },
  italic: { zh: "斜体", en: "Italic" },
  underline: { zh: "下划线", en: "Underline" },
  heading: { zh: "小标题", en: "Subheading" },
  bulletList: { zh: "项目符号列表", en: "Bulleted list" },
  orderedList: { zh: "编号列表", en: "Numbered list" },
  insertTable: { zh: "插入表格", en: "Insert table" },
  addRow: { zh: "在下方插入行", en: "Add row below" },
  addColumn: { zh: "在右侧插入列", en: "Add column to the right" },
  deleteRow: { zh: "删除行", en: "Delete row" },
  deleteColumn: { zh: "删除列", en: "Delete column" },
  deleteTable: { zh: "删除表格", en: "Delete table" },
  write: { zh: "在此撰写", en: "Write here" },

  saveStatus: { zh: "保存状态", en: "Save status" },
  saved: { zh: "已保存", en: "Saved" },
  saving: { zh: "正在保存", en: "Saving" },
  offline: { zh: "离线，修改暂存于本机", en: "Offline. Edits are kept on this device" },
  failed: { zh: "未能保存", en: "Not saved" },
  readOnly: { zh: "只读", en: "Read only" },
  notSaved: {
    zh: "你的修改尚未保存到服务器。请在显示“已保存”后再试。",
    en: "Your edits have not reached the server. Try again once they are saved.",
  },
  sectionOffline: {
    zh: "重新连接后即可显示本节。",
    en: "This section appears when you are connected again.",
  },
  recovered: {
    zh: "有一节在你的修改保存前已被确认。这些修改已转为建议，没有丢失。",
    en: "A section was confirmed before your edits were saved. They are now a suggestion, and nothing is lost.",
  },
  recoveryFailed: {
    zh: "本机上的底稿副本暂时未能与服务器核对，其中的修改仍保留在本机。",
    en: "A copy on this device could not be compared with the server's yet. Any edits in it are still here.",
  },

  export: { zh: "导出", en: "Export" },
  exportBarred: {
    zh: "你没有本项目的下载权限。请联系项目负责人。",
    en: "You may not download from this project. Ask its owner.",
  },

  confirm: { zh: "确认", en: "Confirm" },
  decideFirst: {
    zh: "数据已更新，请先接受或拒绝本节的修改建议。",
    en: "The data behind this section has changed. Accept or reject its suggested updates first.",
  },
  confirmedBy: (name: string, time: string) => ({
    zh: `${name} 于 ${time} 确认`,
    en: `Confirmed by ${name}, ${time}`,
  }),
  dataAsOf: (date: string) => ({ zh: `数据截至 ${date}`, en: `Data as of ${date}` }),
  formerMember: { zh: "已离开的成员", en: "a former member" },
  unlock: { zh: "解锁", en: "Unlock" },
  unlockTitle: (section: string) => ({ zh: `解锁“${section}”`, en: `Unlock “${section}”` }),
  unlockHow: {
    zh: "解锁后本节可以再次修改，并须重新确认。理由会记入项目记录。",
    en: "It can then be edited, and has to be confirmed again. Your reason goes on the project's record.",
  },
  acceptAndUnlock: { zh: "接受并解锁", en: "Accept and unlock" },
  staleBecause: { zh: "确认之后，本节的依据有了变化", en: "Its basis has changed since it was confirmed" },
  kept: {
    zh: "以下更新被拒绝，本节与最新数据不一致",
    en: "These updates were rejected, so the text differs from the data",
  },
  offerAgain: { zh: "重新考虑", en: "Reconsider" },
  becomes: { zh: "变为", en: "is now" },

  suggestionList: { zh: "修改建议", en: "Suggestions" },
  byCheck: { zh: "Tieout 检查", en: "Tieout check" },
  accept: { zh: "接受", en: "Accept" },
  reject: { zh: "拒绝", en: "Reject" },
  acceptAll: { zh: "全部接受", en: "Accept all" },
  outdated: { zh: "已过时", en: "Outdated" },
  outdatedWhy: {
    zh: "它针对的文字已被修改，无法再应用。",
    en: "The text that it changes has been edited since, so it cannot be applied.",
  },
  lineBreak: { zh: "空行或空格", en: "Blank space" },

  figureSource: { zh: "数字的来源", en: "Where this figure comes from" },
  evidence: { zh: "依据", en: "Evidence" },

  schema_version: {
    zh: "Tieout 已更新。请重新加载页面后继续，已输入的内容不会丢失。",
    en: "Tieout has been updated. Reload the page to go on. Nothing that you typed is lost.",
  },
  forbidden: {
    zh: "你已无权打开或修改本节。未保存的修改仍保留在本机。",
    en: "You may no longer open or change this section. Any unsaved edits are still on this device.",
  },
  unavailable: { zh: "服务器未能打开本节。", en: "The server could not open this section." },
  too_large: {
    zh: "一次修改超过 4 MB，未能保存。请删除刚才粘贴的内容，再重新加载页面。",
    en: "An edit of more than 4 MB could not be saved. Remove what you pasted, then reload.",
  },
  malformed: {
    zh: "本机副本已损坏，未能保存。请复制你的文字，退出并重新登录。",
    en: "The copy on this device is damaged and could not be saved. Copy your text, then sign out and in again.",
  },
} satisfies Strings;
