import type { Strings } from "../../language/language.tsx";

export const strings = {
  welcome: { zh: "欢迎使用 Tieout", en: "Welcome to Tieout" },
  promise: {
    zh: "和团队一起审项目，每个数字都能找到出处。",
    en: "Review a deal together, and trace every number to its source.",
  },
  signIn: { zh: "登录", en: "Sign in" },
  signInTitle: { zh: "登录 Tieout", en: "Sign in to Tieout" },
  noAccount: {
    zh: "还没有账号？请联系管理员。首次使用请打开 Tieout 启动时显示的链接。",
    en: "No account? Ask your administrator. On a new installation, open the link that Tieout printed when it started.",
  },
  tryDemo: { zh: "体验演示", en: "Try the demo" },
  demoIs: {
    zh: "任选一个身份进入。演示中的人物和公司均为虚构，与真实项目互不相通。",
    en: "Enter as any of its people. They and its companies are fictional, and kept apart from real projects.",
  },
  firstAccount: { zh: "创建首个账号", en: "Create the first account" },
  firstAccountIs: {
    zh: "用于真实项目。这个账号是管理员，可以为同事创建账号。",
    en: "For real projects. It is the administrator, and creates your colleagues' accounts.",
  },
  realAccount: { zh: "用你的账号处理真实项目。", en: "Use your own account for real projects." },
  createAccount: { zh: "创建账号", en: "Create account" },
} satisfies Strings;
