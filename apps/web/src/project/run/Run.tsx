import { ActionIcon, Loader } from "@mantine/core";
import {
  IconAlertCircle,
  IconChevronDown,
  IconChevronUp,
  IconCircleCheck,
  IconCircleDashed,
  IconCircleMinus,
  IconX,
} from "@tabler/icons-react";
import type { ReactNode } from "react";
import { useLanguage } from "../../language/language.tsx";
import { showTime } from "../../language/time.ts";
import type { Run } from "../queries.ts";
import classes from "./run.module.css";
import { runStates, stepStates, strings } from "./strings.ts";

const icons = {
  pending: <IconCircleDashed size={15} color="var(--ink-faint)" aria-hidden />,
  running: <Loader size={13} m={1} aria-hidden />,
  done: <IconCircleCheck size={15} color="var(--success)" aria-hidden />,
  failed: <IconAlertCircle size={15} color="var(--danger)" aria-hidden />,
  skipped: <IconCircleMinus size={15} color="var(--ink-faint)" aria-hidden />,
};

const runIcons: Record<Run["status"], ReactNode> = {
  queued: icons.running,
  running: icons.running,
  waiting_input: icons.pending,
  completed: icons.done,
  partial: <IconAlertCircle size={15} color="var(--warning)" aria-hidden />,
  failed: icons.failed,
  cancelled: icons.skipped,
};

export function RunState({ run, open, onToggle }: { run: Run | null; open: boolean; onToggle: () => void }) {
  const { t, language } = useLanguage();
  const Chevron = open ? IconChevronUp : IconChevronDown;

  if (!run) {
    return (
      <span className={classes.state}>
        {icons.pending}
        {t(runStates.never)}
      </span>
    );
  }

  return (
    <button type="button" className={classes.state} aria-expanded={open} onClick={onToggle}>
      {runIcons[run.status]}
      <span aria-live="polite">{t(runStates[run.status])}</span>
      {run.finishedAt && <time dateTime={run.finishedAt}>{showTime(run.finishedAt, language)}</time>}
      <Chevron size={13} aria-hidden />
    </button>
  );
}

/** The run's real steps, each with what it found. */
export function RunSteps({ run, onClose }: { run: Run; onClose: () => void }) {
  const { t } = useLanguage();

  return (
    <section className={classes.run} aria-label={t(strings.steps)}>
      <p className={classes.step}>
        <b>{t(strings.run(run.number))}</b>
        <span>{run.startedBy?.name}</span>
      </p>

      <ol className={classes.steps}>
        {run.steps.map(({ key, status, title, note }) => (
          <li key={key}>
            {icons[status]}
            <p className={classes.step}>
              <b>{t(title)}</b>
              <span>{t(note ?? stepStates[status])}</span>
            </p>
          </li>
        ))}
      </ol>

      <ActionIcon aria-label={t(strings.hide)} onClick={onClose}>
        <IconX size={15} />
      </ActionIcon>
    </section>
  );
}
