import type { Strings } from "../../language/language.tsx";

export const strings = {
  newAccount: { zh: "新建账号", en: "New account" },
  create: { zh: "创建账号", en: "Create account" },
  search: { zh: "搜索姓名或邮箱", en: "Search by name or email" },
  noMatch: { zh: "没有符合的人员。", en: "Nobody matches." },
  roles: { zh: "组织角色", en: "Role in the organisation" },
  admin: { zh: "管理员", en: "Admin" },
  rule_owner: { zh: "规则负责人", en: "Rule owner" },
  isRuleOwner: (name: string) => ({ zh: `${name}是规则负责人`, en: `${name} is a rule owner` }),
  ruleOwners: {
    zh: "规则负责人编写和发布规则与模板，接触不到任何凭据。草稿须由未参与编辑的人发布，因此至少需要两位。",
    en: "Rule owners write and publish rules and templates, and see no credentials. Whoever edits a draft cannot publish it, so you need at least two.",
  },
  handOver: {
    zh: "请把密码告知本人，他们登录后可以自行修改。项目负责人把他们加入项目后，他们才能看到项目。",
    en: "Give them the password; they can change it once signed in. They see a project only when its owner adds them.",
  },
  created: (name: string) => ({ zh: `已为 ${name} 创建账号。`, en: `${name} has an account now.` }),
  adminsOnly: { zh: "只有管理员可以管理账号", en: "Only an administrator manages accounts" },
} satisfies Strings;
