import { Loader } from "@mantine/core";
import {
  IconAlertCircle,
  IconCircleCheck,
  IconCircleDashed,
  IconCircleMinus,
  IconClockHour4,
} from "@tabler/icons-react";
import type { ReactNode } from "react";
import type { Run } from "../queries.ts";

export const stepIcons: Record<Run["steps"][number]["status"], ReactNode> = {
  pending: <IconCircleDashed size={15} color="var(--ink-faint)" aria-hidden />,
  running: <Loader size={13} m={1} aria-hidden />,
  done: <IconCircleCheck size={15} color="var(--success)" aria-hidden />,
  partial: <IconAlertCircle size={15} color="var(--warning)" aria-hidden />,
  waiting: <IconClockHour4 size={15} color="var(--warning)" aria-hidden />,
  failed: <IconAlertCircle size={15} color="var(--danger)" aria-hidden />,
  skipped: <IconCircleMinus size={15} color="var(--ink-faint)" aria-hidden />,
};

export const runIcons: Record<Run["status"], ReactNode> = {
  queued: stepIcons.running,
  running: stepIcons.running,
  waiting_input: stepIcons.waiting,
  completed: stepIcons.done,
  partial: stepIcons.partial,
  failed: stepIcons.failed,
  cancelled: stepIcons.skipped,
};
