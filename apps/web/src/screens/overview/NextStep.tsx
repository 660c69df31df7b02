import type { Localized } from "@tieout/shared";
import type { ComponentProps } from "react";
import { Link, useLocation } from "wouter";
import { useLanguage } from "../../language/language.tsx";
import { paths } from "../../paths.ts";
import { useProject } from "../../project/context.ts";
import { useMainActions } from "../../project/main-actions.ts";
import { useRunStatus } from "../../project/queries.ts";
import { strings as frameWords } from "../../project/strings.ts";
import { useWaiting } from "../../project/waiting.ts";
import { ActionButton } from "../../ui/ActionButton.tsx";
import layout from "../../ui/layout.module.css";
import { useFindings } from "../findings/queries.ts";
import { narrowed } from "../materials/filters.ts";
import classes from "./overview.module.css";
import { useSections } from "./queries.ts";
import { strings } from "./strings.ts";

interface Step {
  text: Localized;
  button?: { label: Localized } & Pick<ComponentProps<typeof ActionButton>, "onClick" | "barred" | "loading">;
}

/** The first thing that stands between the project and its finished report. Null until that is known. */
function useNextStep(): Step | null {
  const { projectId, may } = useProject();
  const [, navigate] = useLocation();
  const { add, check, draft } = useMainActions();
  const status = useRunStatus().data;
  const findings = useFindings().data;
  const sections = useSections().data;
  const waiting = useWaiting();
  if (!status || !findings || !waiting || sections === undefined) return null;

  const toReport = { label: strings.openReport, onClick: () => navigate(paths.report(projectId)) };
  if (!may("finding.work"))
    return sections ? { text: strings.read, button: toReport } : { text: strings.awaitReport };

  if (status.run && !status.run.finishedAt) return { text: strings.checking };

  // A check on materials whose party or unit is in doubt would only have to be run again.
  if (waiting.materials > 0) {
    const onClick = () => navigate(narrowed(paths.materials(projectId), "state", "asking"));
    return { text: strings.answer(waiting.materials), button: { label: strings.answerNow, onClick } };
  }
  if (!status.data || status.data.outdated) {
    return {
      text: status.data ? strings.checkAgain : strings.check,
      button: { label: strings.checkNow, ...check },
    };
  }

  if (status.run?.status === "waiting_input")
    return { text: strings.supply, button: { label: frameWords.addMaterials, ...add } };

  const open = findings.filter((finding) => finding.open).length;
  const toBoard = { label: strings.openBoard, onClick: () => navigate(paths.findings(projectId)) };
  if (open > 0) return { text: strings.settle(open), button: toBoard };
  if (!sections) return { text: strings.draft, button: { label: strings.draftNow, ...draft } };

  const suggestions = sections.flatMap((section) => section.suggestions).length;
  if (suggestions > 0) return { text: strings.decide(suggestions), button: toReport };

  const unconfirmed = sections.filter(
    ({ confirmation }) => !confirmation || confirmation.changes.length > 0,
  ).length;
  return { text: unconfirmed > 0 ? strings.confirm(unconfirmed) : strings.export, button: toReport };
}

export function NextStep() {
  const { t } = useLanguage();
  const { projectId, may } = useProject();
  const step = useNextStep();
  const unconfirmed = useWaiting()?.unconfirmed ?? 0;

  return (
    <section className={classes.next} aria-label={t(strings.nextStep)}>
      <h2>{t(strings.nextStep)}</h2>
      <p>
        {step && t(step.text)}{" "}
        {step && unconfirmed > 0 && may("fact.rule") && (
          <Link href={narrowed(paths.materials(projectId), "state", "unconfirmed")} className={layout.link}>
            {t(strings.unconfirmed(unconfirmed))}
          </Link>
        )}
      </p>
      {step?.button && <StepButton {...step.button} />}
    </section>
  );
}

function StepButton({ label, ...button }: NonNullable<Step["button"]>) {
  const { t } = useLanguage();

  return (
    <ActionButton {...button} size="xs" variant="default">
      {t(label)}
    </ActionButton>
  );
}
