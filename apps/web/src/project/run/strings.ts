import type { Strings } from "../../language/language.tsx";

export const runStates = {
  never: { zh: "尚未检查", en: "Not checked yet" },
  queued: { zh: "排队中", en: "Queued" },
  running: { zh: "正在检查", en: "Checking" },
  waiting_input: { zh: "等待输入", en: "Waiting for input" },
  completed: { zh: "检查完成", en: "Checked" },
  partial: { zh: "部分完成", en: "Partly checked" },
  failed: { zh: "检查失败", en: "The check failed" },
  cancelled: { zh: "已取消", en: "Cancelled" },
} satisfies Strings;

export const stepStates = {
  pending: { zh: "等待中", en: "Waiting" },
  running: { zh: "进行中", en: "In progress" },
  done: { zh: "已完成", en: "Done" },
  failed: { zh: "失败", en: "Failed" },
  skipped: { zh: "未执行", en: "Did not run" },
} satisfies Strings;

export const strings = {
  steps: { zh: "检查步骤", en: "Steps of the check" },
  hide: { zh: "收起步骤", en: "Hide the steps" },
  run: (number: number) => ({ zh: `第 ${number} 次检查`, en: `Check no. ${number}` }),
} satisfies Strings;
