import type { Strings } from "../../language/language.tsx";

export const roleNames = {
  manager: { zh: "客户经理", en: "Manager" },
  reviewer: { zh: "主审员", en: "Reviewer" },
  viewer: { zh: "查阅人", en: "Viewer" },
} satisfies Strings;

export const strings = {
  members: { zh: "成员", en: "Members" },
  roles: {
    zh: "客户经理上传材料、检查和撰写；主审员还可以关闭问题、处理建议和确认章节；查阅人只读。负责人管理成员。",
    en: "Managers upload, check and write. Reviewers also close findings, decide suggestions and confirm sections. Viewers only read. Owners manage the members.",
  },
  exporter: { zh: "查阅人（可导出）", en: "Exporter" },
  owner: { zh: "负责人", en: "Owner" },
  colleague: { zh: "同事", en: "Colleague" },
  search: { zh: "搜索姓名或邮箱", en: "Search by name or email" },
  nobody: {
    zh: "没有可添加的同事。管理员可在「人员」页创建账号。",
    en: "Nobody to add. An administrator creates accounts on the People page.",
  },
  role: { zh: "角色", en: "Role" },
  add: { zh: "添加", en: "Add" },
  roleOf: (name: string) => ({ zh: `${name} 的角色`, en: `Role of ${name}` }),
  isOwner: (name: string) => ({ zh: `${name} 是负责人`, en: `${name} is an owner` }),
  remove: (name: string) => ({ zh: `移除 ${name}`, en: `Remove ${name}` }),
} satisfies Strings;
