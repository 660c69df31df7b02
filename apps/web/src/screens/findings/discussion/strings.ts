import { joinList } from "@tieout/shared";
import { counted, type Strings } from "../../../language/language.tsx";

export const strings = {
  notes: { zh: "笔记", en: "Notes" },
  forMembers: { zh: "全体成员的笔记", en: "Notes for all members" },
  forReviewers: { zh: "仅主审员可见的笔记", en: "Notes for reviewers only" },
  narrowed: { zh: "早先的笔记，现仅主审员可见", en: "Earlier notes, now for reviewers only" },
  notesHint: { zh: "可多人同时编辑。", en: "Type here, together if you like." },
  noNotes: { zh: "还没有笔记。", en: "No notes yet." },
  saving: { zh: "正在保存", en: "Saving" },
  saved: { zh: "已保存", en: "Saved" },
  offline: { zh: "已离线，内容保存在此浏览器中", en: "Offline. Kept in this browser" },
  notSaved: {
    zh: "这些笔记现在无法保存，你输入的内容仍保存在此浏览器中。",
    en: "These notes cannot be saved now. What you typed is kept in this browser.",
  },

  comments: { zh: "评论", en: "Comments" },
  count: (count: number) => ({ zh: `${count} 条评论`, en: counted(count, "comment") }),
  newComment: { zh: "写评论", en: "Write a comment" },
  commentHint: { zh: "写评论，输入 @ 可提及同事", en: "Write a comment. Type @ to mention someone" },
  people: { zh: "可提及的成员", en: "People who can be mentioned" },
  send: { zh: "发表", en: "Comment" },
  sendKeys: { zh: "Ctrl+Enter 发表", en: "Ctrl+Enter sends" },
  unreached: (names: string[]) => ({
    zh: `${joinList(names, "zh")}看不到这条评论，不会收到提醒。`,
    en: `${joinList(names, "en")} cannot read this comment, and will not be told.`,
  }),
  yourComment: { zh: "你的评论", en: "Your comment" },
  actions: { zh: "修改或撤回这条评论", en: "Edit or withdraw this comment" },
  edit: { zh: "修改", en: "Edit" },
  edited: { zh: "已修改", en: "edited" },
  withdraw: { zh: "撤回", en: "Withdraw" },
  withdrawTitle: { zh: "撤回这条评论？", en: "Withdraw this comment?" },
  withdrawHow: {
    zh: "内容将被删除且无法恢复，其他人会看到你撤回过一条评论。",
    en: "Its words are deleted for good. Others will see that you withdrew a comment.",
  },
  withdrawn: { zh: "此评论已撤回。", en: "This comment was withdrawn." },
} satisfies Strings;
