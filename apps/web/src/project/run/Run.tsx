import { ActionIcon } from "@mantine/core";
import { IconChevronDown, IconChevronUp, IconX } from "@tabler/icons-react";
import { Link } from "wouter";
import { useLanguage } from "../../language/language.tsx";
import { showTime } from "../../language/time.ts";
import { paths } from "../../paths.ts";
import layout from "../../ui/layout.module.css";
import { useProject } from "../context.ts";
import type { Run } from "../queries.ts";
import { CancelRun } from "./CancelRun.tsx";
import { runIcons, stepIcons } from "./icons.tsx";
import classes from "./run.module.css";
import { stagesOf } from "./stages.ts";
import { runStates, strings } from "./strings.ts";

export function RunState({ run, open, onToggle }: { run: Run | null; open: boolean; onToggle: () => void }) {
  const { t, language } = useLanguage();
  const Chevron = open ? IconChevronUp : IconChevronDown;

  if (!run) {
    return (
      <span className={classes.state}>
        {stepIcons.pending}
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
  const { projectId } = useProject();

  return (
    <section className={classes.run} aria-label={t(strings.steps)}>
      <p className={classes.step}>
        <b>{t(strings.run(run.number))}</b>
        <span>{run.startedBy?.name}</span>
      </p>

      <ol className={classes.steps}>
        {stagesOf(run).map(({ key, status, title, note }) => (
          <li key={key}>
            {stepIcons[status]}
            <p className={classes.step}>
              <b>{t(title)}</b>
              <span>{t(note)}</span>
            </p>
          </li>
        ))}
      </ol>

      <CancelRun run={run} />
      <Link className={layout.link} href={paths.run(projectId, run.id)}>
        {t(strings.record)}
      </Link>
      <ActionIcon aria-label={t(strings.hide)} onClick={onClose}>
        <IconX size={15} />
      </ActionIcon>
    </section>
  );
}
