import {
  IconCircle,
  IconCircleCheck,
  IconCircleMinus,
  IconClockHour4,
  IconEye,
  IconLock,
  type TablerIcon,
} from "@tabler/icons-react";
import { askedAgainLabel, type FindingStatus, findingKindLabels, severityLabels } from "@tieout/shared";
import { useLanguage } from "../../language/language.tsx";
import { Tag, type Tone } from "../../ui/marks.tsx";
import { words } from "../../ui/strings.ts";
import type { Finding } from "./queries.ts";
import { strings } from "./strings.ts";

const statusIcons: Record<FindingStatus, [TablerIcon, string]> = {
  todo: [IconCircle, "var(--ink-faint)"],
  awaiting_material: [IconClockHour4, "var(--warning)"],
  to_review: [IconEye, "var(--accent)"],
  resolved: [IconCircleCheck, "var(--success)"],
  not_applicable: [IconCircleMinus, "var(--ink-faint)"],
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

/** A closed finding no longer calls for attention, and loses its colour. */
export function SeverityTag({ finding: { severity, open } }: { finding: Finding }) {
  const { t } = useLanguage();

  return <Tag tone={open ? severityTones[severity] : "neutral"}>{t(severityLabels[severity])}</Tag>;
}

export function ReviewersTag() {
  const { t } = useLanguage();

  return (
    <Tag tone="accent">
      <IconLock size={12} aria-hidden />
      {t(words.reviewersOnly)}
    </Tag>
  );
}

/** What sets a finding apart from most. An ordinary one has no such tag. */
export function Traits({ finding, withKind = true }: { finding: Finding; withKind?: boolean }) {
  const { open, askedAgain, answer, kind, view } = finding;
  const { t } = useLanguage();

  return (
    <>
      {askedAgain && <Tag tone="warning">{t(askedAgainLabel)}</Tag>}
      {view === "reviewers" && <ReviewersTag />}
      {withKind && kind !== "hard" && <Tag>{t(findingKindLabels[kind])}</Tag>}
      {open && answer && !askedAgain && <Tag>{t(strings.answered)}</Tag>}
    </>
  );
}
