import { ActionIcon } from "@mantine/core";
import { useHotkeys } from "@mantine/hooks";
import { IconX } from "@tabler/icons-react";
import { useState } from "react";
import { SourceBrowser } from "../../../evidence/SourceBrowser.tsx";
import { useLanguage } from "../../../language/language.tsx";
import layout from "../../../ui/layout.module.css";
import { Section } from "../../../ui/Section.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { Comments } from "../discussion/Comments.tsx";
import { Notes } from "../discussion/Notes.tsx";
import { type FindingDetails, useFinding } from "../queries.ts";
import { strings as findingWords } from "../strings.ts";
import { Actions } from "./Actions.tsx";
import { AnswerForm, useAnswerDraft } from "./AnswerForm.tsx";
import { AskedAgain, Decisions } from "./Decisions.tsx";
import { History } from "./History.tsx";
import classes from "./panel.module.css";
import { latestResultOf, Results } from "./Results.tsx";
import { Standing } from "./Standing.tsx";
import { happenings, strings } from "./strings.ts";

/** Escape in a menu or a dialog closes only that. */
const isInOverlay = ({ target }: Event) =>
  target instanceof Element && target.closest("[role=menu], [role=dialog]");

const takeFocus = (element: HTMLElement | null) => element?.focus({ preventScroll: true });

export function FindingPanel({ findingId, onClose }: { findingId: string; onClose: () => void }) {
  const { t } = useLanguage();

  useHotkeys([["Escape", (event) => isInOverlay(event) || onClose(), { preventDefault: false }]]);

  return (
    <aside className={classes.panel} aria-label={t(strings.finding)} tabIndex={-1} ref={takeFocus}>
      <ActionIcon className={classes.close} aria-label={t(strings.closePanel)} onClick={onClose}>
        <IconX size={16} />
      </ActionIcon>
      <Loaded query={useFinding(findingId)}>{(finding) => <Details finding={finding} />}</Loaded>
    </aside>
  );
}

function Details({ finding }: { finding: FindingDetails }) {
  const { t } = useLanguage();
  const draft = useAnswerDraft(finding.id);
  const { number, title, detail, askedAgain } = finding;
  const isPast = latestResultOf(finding)?.raises === false;

  return (
    <>
      <div className={classes.head}>
        <h2>
          {t(title)} <span className={layout.faint}>#{number}</span>
        </h2>
        <Actions finding={finding} onAnswer={draft.open} />
        {askedAgain && <AskedAgain finding={finding} />}
        {t(detail) && (
          <p className={classes.detail}>
            {isPast && <span className={layout.faint}>{t(strings.whenRaised)}</span>}
            {t(detail)}
          </p>
        )}
        <Standing finding={finding} />
        {draft.isOpen && <AnswerForm finding={finding} draft={draft} />}
      </div>

      <Section level={3} title={t(findingWords.evidence)} aside={isPast && t(strings.evidenceThen)}>
        <Sources finding={finding} />
      </Section>
      <div className={classes.pair}>
        <Comments finding={finding} />
        <Notes finding={finding} />
      </div>
      <div className={classes.pair}>
        <Results finding={finding} />
        <Decisions finding={finding} />
      </div>
      <Section level={3} title={t(happenings.history)}>
        <History events={finding.history} />
      </Section>
    </>
  );
}

function Sources({ finding: { kind, sideBySide, evidence, evidenceCount } }: { finding: FindingDetails }) {
  const { t } = useLanguage();
  const [left, setLeft] = useState(0);
  const [right, setRight] = useState(1);
  const isWritten = kind === "written";
  if (evidence.length === 0)
    return <p className={layout.faint}>{t(isWritten ? strings.noneCited : strings.noEvidence)}</p>;

  const isPair = evidence.length > 1 && (sideBySide || isWritten);
  const browser = { sources: evidence, count: evidenceCount, browsable: evidence.length > (isPair ? 2 : 1) };

  return (
    <div className={classes.pair}>
      <SourceBrowser {...browser} chosen={left} onChoose={setLeft} />
      {isPair && <SourceBrowser {...browser} chosen={right} onChoose={setRight} />}
    </div>
  );
}
