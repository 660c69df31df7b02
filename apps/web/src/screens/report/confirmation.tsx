import { VisuallyHidden } from "@mantine/core";
import { IconArrowRight, IconLock } from "@tabler/icons-react";
import { showDate } from "@tieout/shared";
import { useLanguage } from "../../language/language.tsx";
import { showTime } from "../../language/time.ts";
import { ReasonDialog } from "../../ui/dialogs.tsx";
import { Notice } from "../../ui/marks.tsx";
import { type Decision, useDecide, useUnlock } from "./commands.ts";
import type { Confirmation, Section } from "./report.ts";
import classes from "./section.module.css";
import { strings } from "./strings.ts";

export function ConfirmationLine({ confirmation: { by, at, period } }: { confirmation: Confirmation }) {
  const { t, language } = useLanguage();

  return (
    <p className={classes.confirmation}>
      <IconLock size={13} aria-hidden />
      {t(strings.confirmedBy(by?.name ?? t(strings.formerMember), showTime(at, language)))}
      {period && ` · ${t(strings.dataAsOf(showDate(period, language)))}`}
    </p>
  );
}

export function StaleNotice({ confirmation: { changes } }: { confirmation: Confirmation }) {
  const { t } = useLanguage();
  if (changes.length === 0) return null;

  return (
    <Notice tone="warning">
      <p className={classes.staleTitle}>{t(strings.staleBecause)}</p>
      <ul className={classes.changes}>
        {changes.map(({ label, from, to }, index) => (
          <li key={index}>
            <span>{t(label)}</span>{" "}
            <span className={classes.change}>
              {t(from)} <IconArrowRight size={12} aria-hidden />
              <VisuallyHidden>{t(strings.becomes)}</VisuallyHidden> <b>{t(to)}</b>
            </span>
          </li>
        ))}
      </ul>
    </Notice>
  );
}

interface DialogProps {
  section: Section;
  onClose: () => void;
}

export function UnlockDialog({ section, onClose }: DialogProps) {
  const { t } = useLanguage();
  const unlock = useUnlock(section);

  return (
    <ReasonDialog
      title={t(strings.unlockTitle(section.title))}
      submitLabel={t(strings.unlock)}
      sending={unlock}
      onSubmit={(reason) => unlock.mutate(reason, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>{t(strings.unlockHow)}</p>
    </ReasonDialog>
  );
}

/** Accepting a change to a confirmed section unlocks it, and so needs a reason too. */
export function AcceptLockedDialog({ section, decision, onClose }: DialogProps & { decision: Decision }) {
  const { t } = useLanguage();
  const decide = useDecide(section, true);

  return (
    <ReasonDialog
      title={t(strings.unlockTitle(section.title))}
      submitLabel={t(strings.acceptAndUnlock)}
      sending={decide}
      onSubmit={(reason) => decide.mutate({ ...decision, reason }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>{t(strings.unlockHow)}</p>
    </ReasonDialog>
  );
}
