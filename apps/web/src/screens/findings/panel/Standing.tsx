import { findingKindLabels, joinList, type Localized, outcomeLabels } from "@tieout/shared";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useLanguage } from "../../../language/language.tsx";
import { paths } from "../../../paths.ts";
import { useProject } from "../../../project/context.ts";
import { baseNameOf } from "../../../project/file-names.ts";
import { useRunStatus } from "../../../project/queries.ts";
import layout from "../../../ui/layout.module.css";
import type { FindingDetails } from "../queries.ts";
import { strings as findingWords } from "../strings.ts";
import classes from "./panel.module.css";
import { latestResultOf, ResultLine } from "./Results.tsx";
import { kindNotes, strings } from "./strings.ts";

/** Where a finding stands, in a few lines: only those that have something to say. */
export function Standing({ finding }: { finding: FindingDetails }) {
  const { t, language } = useLanguage();
  const { projectId } = useProject();
  const latestRunId = useRunStatus().data?.data?.runId;
  const { open, kind, author, advice, asks, answer, decision, supplements } = finding;
  const latest = latestResultOf(finding);
  const isCovered = !latestRunId || latest?.runId === latestRunId;

  const files = supplements.map(({ versionId, file }) => (
    <Link key={versionId} href={paths.material(projectId, versionId)} className={layout.link}>
      {baseNameOf(file)}
    </Link>
  ));
  const decided = decision && t(findingWords.decided(t(outcomeLabels[decision.outcome]), decision.reason));

  const lines: [name: Localized, content: ReactNode][] = [
    [findingKindLabels[kind], kind === "written" ? author?.name : kind !== "hard" && t(kindNotes[kind])],
    [strings.advice, open && advice && t(advice)],
    [strings.asks, open && joinList(asks.map(t), language)],
    [
      strings.supplied,
      files.length > 0 && (
        <span key="files" className={classes.files}>
          {files}
        </span>
      ),
    ],
    [strings.answer, answer && signed(answer.text, answer.by)],
    [strings.decision, decided && signed(decided, decision.by)],
    [strings.latestCheck, kind !== "written" && !isCovered && t(strings.notInLatest)],
    [
      strings.latestCheck,
      isCovered && latest && !latest.raises && <ResultLine key="result" result={latest} />,
    ],
  ];

  return (
    <dl className={classes.facts}>
      {lines.map(
        ([name, content], index) =>
          content && (
            <div key={index}>
              <dt>{t(name)}</dt>
              <dd>{content}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function signed(text: string, by: { name: string } | null) {
  return (
    <>
      {text} <span className={classes.signature}>{by?.name}</span>
    </>
  );
}
