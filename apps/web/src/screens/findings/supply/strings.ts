import type { Strings } from "../../../language/language.tsx";

export const strings = {
  titleFor: (number: number) => ({
    zh: `为问题 #${number} 补充材料`,
    en: `Supply material for finding #${number}`,
  }),
  needs: (what: string) => ({ zh: `所需材料：${what}`, en: `It needs: ${what}` }),

  corrected: { zh: "有更正后的文件？替换原文件", en: "A corrected file? Replace the one that it corrects" },
  correctedWhy: {
    zh: "若与原文件并存，两份都会参与检查，问题不会解决。原文件会保留为旧版本。",
    en: "Beside the old one, both would count and nothing would be settled. The old one is kept as an earlier version.",
  },
  replace: { zh: "替换…", en: "Replace…" },
  replaceFile: (file: string) => ({ zh: `替换「${file}」`, en: `Replace “${file}”` }),

  toSupply: { zh: "要补充的材料", en: "To supply" },
  chooseFiles: { zh: "选择或拖入文件", en: "Choose or drop files" },
  pick: { zh: "选择项目中已有的材料…", en: "Pick one that is already here…" },
  alreadyHere: { zh: "项目中已有", en: "Already in the project" },
  demoFiles: { zh: "演示文件：", en: "The demo's files:" },
  roleOf: (file: string) => ({ zh: `如何使用「${file}」`, en: `What to do with “${file}”` }),
  beside: { zh: "作为新材料添加", en: "Add as a new material" },
  replaces: (file: string) => ({ zh: `替换「${file}」`, en: `Replaces “${file}”` }),
  remove: (file: string) => ({ zh: `移除「${file}」`, en: `Remove “${file}”` }),
  cannotReplace: {
    zh: "仅主审员可见的文件不能替换全体成员可见的材料，两份将并存。",
    en: "A file for reviewers cannot replace one that all members see. It will stand beside it.",
  },
  replacedTwice: {
    zh: "有两个文件要替换同一份材料。请只保留一个。",
    en: "Two files would replace the same material. Let only one of them do so.",
  },
  nothingChosen: { zh: "请先选择文件或材料。", en: "Choose a file or a material first." },
  hiddenMeans: {
    zh: "客户经理和查看者看不到这些文件，它们也不会解决全体成员可见的问题。",
    en: "Managers and viewers will not see these files, and they settle no finding that all members see.",
  },

  alsoServes: { zh: "同时用于以下问题", en: "It also serves" },
  findOthers: { zh: "搜索其他问题", en: "Search the other findings" },
  submit: { zh: "补充并重新检查", en: "Supply and check again" },

  reading: { zh: "正在读取文件…", en: "Reading the files…" },
  goesOn: { zh: "可以关闭此窗口，检查会继续。", en: "You can close this. The check goes on." },
  resembles: (file: string, earlier: string) => ({
    zh: `「${file}」看起来是「${earlier}」的更正版。若两份都保留，两份都会参与检查。`,
    en: `“${file}” looks like a corrected copy of “${earlier}”. If you keep both, both will count.`,
  }),
  keepBoth: { zh: "两份都保留", en: "Keep both" },
  replaceIt: { zh: "替换原文件", en: "Replace the old one" },
  checking: { zh: "正在重新检查…", en: "Checking again…" },
  settled: (number: number) => ({ zh: `问题 #${number} 已解决。`, en: `Finding #${number} is resolved.` }),
  unsettled: (number: number) => ({
    zh: `问题 #${number} 仍未解决。`,
    en: `Finding #${number} is still open.`,
  }),
  forReviewer: (number: number) => ({
    zh: `材料已关联到问题 #${number}，须由主审员判断。`,
    en: `The material is linked to finding #${number}, which is for a reviewer to decide.`,
  }),
  noResult: {
    zh: "材料已关联，但这次检查没有更新看板。",
    en: "The material is linked, but this check did not update the board.",
  },
  howChecked: { zh: "检查过程", en: "How this was checked" },
  done: { zh: "完成", en: "Done" },
} satisfies Strings;
