import type { Strings } from "../language/language.tsx";

export const strings = {
  account: (name: string) => ({ zh: `账号：${name}`, en: `Account: ${name}` }),
  home: { zh: "Tieout 首页", en: "Tieout home" },
  language: { zh: "语言", en: "Language" },
  theme: { zh: "外观", en: "Theme" },
  auto: { zh: "跟随系统", en: "System" },
  light: { zh: "浅色", en: "Light" },
  dark: { zh: "深色", en: "Dark" },
  components: { zh: "规则与模板", en: "Rules and templates" },
  people: { zh: "人员", en: "People" },
  connections: { zh: "数据连接", en: "Connections" },
  itemNames: { zh: "科目名称", en: "Item names" },
  fictional: { zh: "演示中的虚构人物", en: "A fictional person in the demo" },

  name: { zh: "姓名", en: "Name" },
  email: { zh: "邮箱", en: "Email" },
  password: { zh: "密码", en: "Password" },
  passwordRule: { zh: "至少 10 个字符", en: "At least 10 characters" },
  changePassword: { zh: "修改密码", en: "Change password" },
  currentPassword: { zh: "当前密码", en: "Current password" },
  newPassword: { zh: "新密码", en: "New password" },
  passwordChanged: {
    zh: "密码已修改，其他设备已退出登录。",
    en: "Your password is changed, and your other devices are signed out.",
  },

  signOut: { zh: "退出登录", en: "Sign out" },
  unsavedTitle: { zh: "还有内容未保存", en: "Some typing is not saved yet" },
  unsaved: {
    zh: "这个浏览器里有尚未送达服务器的底稿修改或录入的数字，现在退出会将其删除。要保留它们，请联网后打开底稿，等到显示已保存；录入的数字请在材料页保存。",
    en: "This browser holds report edits or typed figures that have not reached the server, and signing out deletes them. To keep them, open the report while online, and wait until it says that it is saved. Save figures on their material's page.",
  },
  discardAndSignOut: { zh: "删除并退出", en: "Discard them and sign out" },

  wrongCredentials: { zh: "邮箱或密码不正确。", en: "The email or the password is wrong." },
  wrongPassword: { zh: "当前密码不正确。", en: "The current password is wrong." },
  tooManyTries: { zh: "尝试次数过多，请一分钟后再试。", en: "Too many tries. Wait a minute, and try again." },
  refused: {
    zh: "未能完成，请重新加载页面后再试。",
    en: "That did not work. Reload the page, and try again.",
  },
} satisfies Strings;
