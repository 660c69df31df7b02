import type { Strings } from "../../../language/language.tsx";

export const saveStates = {
  saved: { zh: "已保存", en: "Saved" },
  saving: { zh: "正在保存…", en: "Saving…" },
  failed: { zh: "尚未保存，已暂存在本浏览器", en: "Not saved yet. Kept in this browser" },
  conflict: { zh: "尚未保存", en: "Not saved" },
  gone: { zh: "尚未保存", en: "Not saved" },
} satisfies Strings;

export const strings = {
  effectiveHint: { zh: "早于发布日则立即生效。", en: "A day in the past means at once." },
  scopeHint: { zh: "留空则适用于所有项目。", en: "If empty, it suits every project." },
  dependenciesHint: {
    zh: "可以使用它们的指标、阈值和所需材料。",
    en: "It may use their metrics, thresholds and needs.",
  },
  problems: { zh: "待更正", en: "Problems" },
  noProblems: { zh: "没有妨碍发布的问题。", en: "Nothing stands in the way of publishing." },
  checksOnSave: { zh: "保存后即重新检查。", en: "It is checked again as it is saved." },
  notSaved: { zh: "请等草稿保存完毕。", en: "Wait until the draft is saved." },
  discard: { zh: "放弃草稿", en: "Discard" },
  discarding: {
    zh: "草稿将被删除，无法恢复。已发布的版本不受影响。",
    en: "The draft is deleted for good. Published versions stay as they are.",
  },

  conflict: {
    zh: "这份草稿刚在别处被修改过。你的改动还在，但尚未保存。",
    en: "This draft was changed elsewhere. What you typed is still here, and is not saved.",
  },
  gone: {
    zh: "这份草稿已被发布或放弃。你的改动还在，但尚未保存。",
    en: "This draft has been published or discarded. What you typed is still here, and is not saved.",
  },
  keepApart: { zh: "另存为我的草稿", en: "Keep mine as a new draft" },
  dropMine: { zh: "放弃我的改动", en: "Drop my changes" },

  trial: { zh: "试用", en: "Try it" },
  project: { zh: "项目", en: "Project" },
  try: { zh: "在此项目上试用", en: "Try on this project" },
  trialHint: {
    zh: "用它最近一次检查的数据，不写入任何内容。",
    en: "On its data as last checked. Nothing is written.",
  },
  noProjects: {
    zh: "你还没有参与任何已检查过的项目。请项目负责人把你加为查阅人。",
    en: "You are in no project that has been checked. A project's owner can add you as a viewer.",
  },
  mendFirst: { zh: "请先更正草稿中的问题。", en: "Mend the problems first." },
  triedOn: (name: string) => ({ zh: `在“${name}”上试用`, en: `Tried on “${name}”` }),
  noEffect: {
    zh: "这份草稿不改变该项目的任何检查或文字。",
    en: "This draft changes no check and no text in this project.",
  },
} satisfies Strings;
