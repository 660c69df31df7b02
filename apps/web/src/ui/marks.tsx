import { IconAlertCircle, IconCircleCheck, IconInfoCircle } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { colourOf } from "../collab/colour.ts";
import classes from "./marks.module.css";

export type Tone = "neutral" | "accent" | "success" | "warning" | "danger";

/** A state in a word or two. */
export function Tag({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span className={classes.tag} data-tone={tone}>
      {children}
    </span>
  );
}

const noticeIcons = {
  neutral: IconInfoCircle,
  accent: IconInfoCircle,
  success: IconCircleCheck,
  warning: IconAlertCircle,
  danger: IconAlertCircle,
};

interface NoticeProps {
  tone?: Tone;
  children: ReactNode;
  action?: ReactNode;
  /** Runs from edge to edge, with square corners. */
  banner?: boolean;
}

export function Notice({ tone = "neutral", children, action, banner }: NoticeProps) {
  const Icon = noticeIcons[tone];

  return (
    <div
      className={classes.notice}
      data-tone={tone}
      data-banner={banner}
      role={tone === "danger" ? "alert" : "status"}
    >
      <Icon size={15} aria-hidden />
      <div className={classes.message}>{children}</div>
      {action}
    </div>
  );
}

/** Only a picture: put the name beside it, or on its button. */
export function Avatar({ person, size = 22 }: { person: { id: string; name: string }; size?: number }) {
  const style = { width: size, height: size, fontSize: size / 2, background: colourOf(person.id) };

  return (
    <span
      className={classes.avatar}
      style={style}
      data-initial={Array.from(person.name)[0]?.toUpperCase()}
      aria-hidden
    />
  );
}
