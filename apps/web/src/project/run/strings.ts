import type { Localized } from "@tieout/shared";
import type { Strings } from "../../language/language.tsx";

export const runStates = {
  never: { zh: "尚未检查", en: "Not checked yet" },
  queued: { zh: "排队中", en: "Queued" },
  running: { zh: "正在检查", en: "Checking" },
  waiting_input: { zh: "等待材料", en: "Waiting for materials" },
  completed: { zh: "检查完成", en: "Checked" },
  partial: { zh: "部分完成", en: "Partly checked" },
  failed: { zh: "检查失败", en: "The check failed" },
  cancelled: { zh: "已取消", en: "Cancelled" },
} satisfies Strings;

export const stepStates = {
  pending: { zh: "尚未开始", en: "Not begun" },
  partial: { zh: "部分完成", en: "Partly done" },
  waiting: { zh: "等待材料", en: "Waiting for materials" },
  running: { zh: "进行中", en: "In progress" },
  done: { zh: "已完成", en: "Done" },
  failed: { zh: "失败", en: "Failed" },
  skipped: { zh: "未执行", en: "Did not run" },
} satisfies Strings;

export const strings = {
  steps: { zh: "检查步骤", en: "Steps of the check" },
  hide: { zh: "收起步骤", en: "Hide the steps" },
  stop: { zh: "停止检查", en: "Stop the check" },
  record: { zh: "检查过程", en: "How this was checked" },
  applyRules: { zh: "执行检查", en: "Apply the rules" },
  setsDone: (done: number, all: number) => ({
    zh: `已完成 ${done}/${all} 组`,
    en: `${done} of ${all} groups done`,
  }),
  said: (step: Localized, note: Localized) => ({
    zh: `${step.zh}：${note.zh}`,
    en: `${step.en}: ${note.en}`,
  }),
  run: (number: number) => ({ zh: `第 ${number} 次检查`, en: `Check no. ${number}` }),
} satisfies Strings;
