import { Button } from "@mantine/core";
import { outcomeLabels } from "@tieout/shared";
import { useLanguage } from "../../../language/language.tsx";
import { showTime } from "../../../language/time.ts";
import { useProject } from "../../../project/context.ts";
import layout from "../../../ui/layout.module.css";
import { Notice, Tag } from "../../../ui/marks.tsx";
import { Section } from "../../../ui/Section.tsx";
import { closedAs, seen, useMove } from "../commands.ts";
import { useHandling } from "../handling.ts";
import { ReviewersTag } from "../marks.tsx";
import type { Decision, FindingDetails } from "../queries.ts";
import { strings as findingWords } from "../strings.ts";
import classes from "./panel.module.css";
import { strings } from "./strings.ts";

/** People's side of a finding: every decision on it, the latest first. */
export function Decisions({ finding: { view, decisions } }: { finding: FindingDetails }) {
  const { t, language } = useLanguage();

  return (
    <Section level={3} title={t(strings.decisions)}>
      {decisions.length === 0 && <p className={layout.faint}>{t(strings.noDecisions)}</p>}
      <ol className={classes.record}>
        {decisions.map((decision) => (
          <li key={decision.id}>
            <span className={classes.line}>
              <Tag tone={decision.standing ? "success" : "neutral"}>{t(outcomeLabels[decision.outcome])}</Tag>
              {decision.by?.name}
              <time dateTime={decision.at}>{showTime(decision.at, language)}</time>
              <span className={classes.signature}>
                {t(decision.standing ? strings.stands : strings.lapsed)}
              </span>
              {decision.view === "reviewers" && view === "members" && <ReviewersTag />}
            </span>
            <p>{decision.reason}</p>
          </li>
        ))}
      </ol>
    </Section>
  );
}

/** Says that a decision has lapsed, and keeps its words at hand. */
export function AskedAgain({ finding }: { finding: FindingDetails }) {
  const { t } = useLanguage();
  const { projectId, may } = useProject();
  const { setTask } = useHandling();
  const move = useMove();
  const [old] = finding.decisions;

  // Words that only reviewers have seen are not shown to everyone at one click.
  function decideSame({ outcome, reason, view }: Decision): void {
    if (view === "reviewers" && finding.view === "members")
      setTask({ kind: "close", findingId: finding.id, outcome, hiddenReason: reason });
    else move.mutate({ ...seen(projectId, finding), ...closedAs(outcome), reason });
  }

  const again = old && may("finding.close") && (
    <Button size="xs" variant="default" loading={move.isPending} onClick={() => decideSame(old)}>
      {t(strings.decideSame)}
    </Button>
  );

  return (
    <Notice tone="warning" action={again}>
      <b className={classes.lead}>{t(strings.askedAgain)}</b>
      {old && (
        <p>
          {t(findingWords.decided(t(outcomeLabels[old.outcome]), old.reason))}{" "}
          <span className={classes.signature}>{old.by?.name}</span>
        </p>
      )}
    </Notice>
  );
}
