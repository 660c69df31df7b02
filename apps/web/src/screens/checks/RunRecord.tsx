import { Link } from "wouter";
import { useLanguage } from "../../language/language.tsx";
import { showTime } from "../../language/time.ts";
import { paths } from "../../paths.ts";
import { useProject } from "../../project/context.ts";
import { CancelRun } from "../../project/run/CancelRun.tsx";
import { runIcons } from "../../project/run/icons.tsx";
import { runStates, strings as runWords } from "../../project/run/strings.ts";
import layout from "../../ui/layout.module.css";
import { Notice } from "../../ui/marks.tsx";
import { Section } from "../../ui/Section.tsx";
import { Loaded } from "../../ui/states.tsx";
import { RunSummary } from "../findings/RunSummary.tsx";
import classes from "./checks.module.css";
import { Inputs } from "./Inputs.tsx";
import { type RunRecord, useRecord } from "./queries.ts";
import { Results } from "./Results.tsx";
import { Steps } from "./Steps.tsx";
import { strings } from "./strings.ts";

export function RunRecordView({ runId }: { runId: string }) {
  return (
    <Loaded query={useRecord(runId)}>
      {(record) => (
        <div className={classes.record}>
          <Heading record={record} />
          {record.checks.length > 0 && <Results record={record} />}
          <Steps record={record} />
          <Inputs record={record} />
        </div>
      )}
    </Loaded>
  );
}

function Heading({ record }: { record: RunRecord }) {
  const { t, language } = useLanguage();
  const { projectId } = useProject();
  const { number, status, startedBy, createdAt, finishedAt, parentId, parentNumber, summary } = record;
  const shortfalls = record.steps.filter((step) => ["partial", "waiting", "failed"].includes(step.status));

  return (
    <Section title={t(strings.title)} action={<CancelRun run={record} />}>
      <div className={classes.heading}>
        <p className={layout.cluster}>
          {runIcons[status]}
          <b>{t(runWords.run(number))}</b>
          {t(runStates[status])}
          <span className={layout.faint}>
            {[startedBy?.name, showTime(createdAt, language)].filter(Boolean).join(" · ")}
          </span>
          {parentId && parentNumber && (
            <Link className={layout.link} href={paths.run(projectId, parentId)}>
              {t(strings.follows(parentNumber))}
            </Link>
          )}
        </p>

        {shortfalls.map(({ key, status: how, title, error, note }) => (
          <Notice key={key} tone={how === "failed" ? "danger" : "warning"}>
            {t(runWords.said(title, error ?? note ?? title))} {how === "waiting" && t(strings.waiting)}
          </Notice>
        ))}
        {finishedAt && !record.published && <Notice>{t(strings.unpublished)}</Notice>}
        {summary && <RunSummary summary={summary} />}
      </div>
    </Section>
  );
}
