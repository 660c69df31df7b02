import { ActionIcon, Button } from "@mantine/core";
import { useHotkeys } from "@mantine/hooks";
import { IconX } from "@tabler/icons-react";
import { useState } from "react";
import { SourceBrowser } from "../../evidence/SourceBrowser.tsx";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { strings as runWords } from "../../project/run/strings.ts";
import layout from "../../ui/layout.module.css";
import { Section } from "../../ui/Section.tsx";
import { Loaded } from "../../ui/states.tsx";
import { History } from "./History.tsx";
import { ResultTag, SeverityTag, StatusIcon } from "./marks.tsx";
import { MoveMenu, OwnerMenu } from "./menus.tsx";
import type { Moves } from "./moves.ts";
import classes from "./panel.module.css";
import { type FindingDetails, useFinding } from "./queries.ts";
import { statusNames, strings } from "./strings.ts";

/** Escape in a menu or a dialog closes only that. */
const isInOverlay = ({ target }: Event) =>
  target instanceof Element && target.closest("[role=menu], [role=dialog]");

const takeFocus = (element: HTMLElement | null) => element?.focus({ preventScroll: true });

export function FindingPanel({
  findingId,
  moves,
  onClose,
}: {
  findingId: string;
  moves: Moves;
  onClose: () => void;
}) {
  const { t } = useLanguage();

  useHotkeys([["Escape", (event) => isInOverlay(event) || onClose(), { preventDefault: false }]]);

  return (
    <aside className={classes.panel} aria-label={t(strings.finding)} tabIndex={-1} ref={takeFocus}>
      <ActionIcon className={classes.close} aria-label={t(strings.closePanel)} onClick={onClose}>
        <IconX size={16} />
      </ActionIcon>
      <Loaded query={useFinding(findingId)}>
        {(finding) => <Details finding={finding} moves={moves} />}
      </Loaded>
    </aside>
  );
}

function Details({ finding, moves }: { finding: FindingDetails; moves: Moves }) {
  const { t } = useLanguage();
  const { may } = useProject();
  const { number, title, detail, advice, results, decision, open } = finding;
  const [latestCheck] = results;
  const reason = decision?.reason;
  const status = moves.statusOf(finding);
  const isPast = latestCheck?.result !== "issue";

  return (
    <>
      <div className={classes.head}>
        <h2>{t(title)}</h2>
        <div className={layout.cluster}>
          <MoveMenu finding={finding} moves={moves}>
            <Button
              size="xs"
              variant="default"
              aria-label={t(strings.statusIs(t(statusNames[status])))}
              disabled={!may("finding.work")}
              leftSection={<StatusIcon status={status} />}
            >
              {t(statusNames[status])}
            </Button>
          </MoveMenu>
          <OwnerMenu finding={finding} />
          <SeverityTag finding={finding} />
          <span className={layout.faint}>#{number}</span>
        </div>
        {detail && (
          <p className={classes.detail}>
            {isPast && <span className={layout.faint}>{t(strings.whenRaised)}</span>}
            {t(detail)}
          </p>
        )}

        <dl className={classes.facts}>
          {reason && (
            <>
              <dt>{t(strings.closedBecause)}</dt>
              <dd>{reason}</dd>
            </>
          )}
          {open && advice && (
            <>
              <dt>{t(strings.advice)}</dt>
              <dd>{t(advice)}</dd>
            </>
          )}
          <dt>{t(strings.latestCheck)}</dt>
          <dd>{latestCheck ? <Latest check={latestCheck} /> : t(strings.notInLatest)}</dd>
        </dl>
      </div>

      <Section level={3} title={t(strings.evidence)} aside={isPast && t(strings.evidenceThen)}>
        <Sources finding={finding} />
      </Section>
      <Section level={3} title={t(strings.history)}>
        <History events={finding.history} />
      </Section>
    </>
  );
}

/** An issue's words are the finding's own, and are not repeated. */
function Latest({ check: { run, result, title, detail } }: { check: FindingDetails["results"][number] }) {
  const { t } = useLanguage();

  return (
    <>
      <ResultTag result={result} /> {result !== "issue" && [t(title), t(detail)].filter(Boolean).join(" · ")}{" "}
      <span className={layout.faint}>{t(runWords.run(run))}</span>
    </>
  );
}

function Sources({ finding: { sideBySide, evidence, evidenceCount } }: { finding: FindingDetails }) {
  const { t } = useLanguage();
  const [left, setLeft] = useState(0);
  const [right, setRight] = useState(1);
  if (evidence.length === 0) return <p className={layout.faint}>{t(strings.noEvidence)}</p>;

  const isPair = evidence.length > 1 && sideBySide;
  const browser = { sources: evidence, count: evidenceCount, browsable: evidence.length > (isPair ? 2 : 1) };

  return (
    <div className={classes.sources}>
      <SourceBrowser {...browser} chosen={left} onChoose={setLeft} />
      {isPair && <SourceBrowser {...browser} chosen={right} onChoose={setRight} />}
    </div>
  );
}
