import {
  IconCircle,
  IconCircleCheck,
  IconCircleMinus,
  IconClockHour4,
  IconEye,
  type TablerIcon,
} from "@tabler/icons-react";
import type { FindingStatus } from "@tieout/shared";
import { useLanguage } from "../../language/language.tsx";
import { Tag, type Tone } from "../../ui/marks.tsx";
import type { Check, Finding } from "./queries.ts";
import { resultNames, severityNames } from "./strings.ts";

const statusIcons: Record<FindingStatus, [TablerIcon, string]> = {
  todo: [IconCircle, "var(--ink-faint)"],
  awaiting_material: [IconClockHour4, "var(--warning)"],
  to_review: [IconEye, "var(--accent)"],
  resolved: [IconCircleCheck, "var(--success)"],
  not_applicable: [IconCircleMinus, "var(--ink-faint)"],
};

const resultTones: Record<Check["result"], Tone> = {
  issue: "danger",
  error: "danger",
  unknown: "warning",
  pass: "success",
  not_applicable: "neutral",
};

const severityTones: Record<Finding["severity"], Tone> = {
  high: "danger",
  medium: "warning",
  low: "neutral",
};

export function StatusIcon({ status }: { status: FindingStatus }) {
  const [Icon, colour] = statusIcons[status];

  return <Icon size={15} color={colour} aria-hidden />;
}

export function ResultTag({ result }: Pick<Check, "result">) {
  const { t } = useLanguage();

  return <Tag tone={resultTones[result]}>{t(resultNames[result])}</Tag>;
}

/** A closed finding no longer calls for attention, and loses its colour. */
export function SeverityTag({ finding: { severity, open } }: { finding: Finding }) {
  const { t } = useLanguage();

  return <Tag tone={open ? severityTones[severity] : "neutral"}>{t(severityNames[severity])}</Tag>;
}
