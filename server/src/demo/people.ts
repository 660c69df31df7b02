import type { Localized } from "@tieout/shared";
import type { Membership, User } from "../platform/index.ts";

interface DemoPerson {
  persona: string;
  name: string;
  title: Localized;
  does: Localized;
  rights: Pick<Membership, "role" | "owner" | "exporter">;
  roles: User["roles"];
}

/** All fictional. They have no password: only the printed link leads to them. */
export const demoPeople: [manager: DemoPerson, ...others: DemoPerson[]] = [
  {
    persona: "manager",
    name: "林悦",
    title: { zh: "客户经理", en: "Manager" },
    does: { zh: "上传材料、发起检查、撰写底稿", en: "Uploads materials, checks them, writes the draft" },
    rights: { role: "manager", owner: true, exporter: false },
    roles: [],
  },
  {
    persona: "reviewer",
    name: "周衡",
    title: { zh: "主审员", en: "Reviewer" },
    does: {
      zh: "核实依据、处理建议、确认章节",
      en: "Verifies evidence, decides suggestions, confirms sections",
    },
    rights: { role: "reviewer", owner: false, exporter: false },
    roles: ["rule_owner"],
  },
  {
    persona: "exporter",
    name: "许岚",
    title: { zh: "查阅人（可导出）", en: "Exporter" },
    does: { zh: "阅读底稿并下载 Word 文件", en: "Reads the report and downloads it as a Word file" },
    rights: { role: "viewer", owner: false, exporter: true },
    roles: [],
  },
  {
    persona: "rule_owner",
    name: "沈宁",
    title: { zh: "规则负责人", en: "Rule owner" },
    does: {
      zh: "调整阈值、编写规则，由同事发布",
      en: "Sets thresholds and writes rules, for a colleague to publish",
    },
    rights: { role: "viewer", owner: false, exporter: false },
    roles: ["rule_owner"],
  },
];

export function demoUserId(persona: string): string {
  return `demo-${persona}`;
}
