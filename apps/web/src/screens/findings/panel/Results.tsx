import { verdictOf } from "@tieout/shared";
import { Link } from "wouter";
import { useLanguage } from "../../../language/language.tsx";
import { paths } from "../../../paths.ts";
import { useProject } from "../../../project/context.ts";
import { strings as runWords } from "../../../project/run/strings.ts";
import { Folded } from "../../../ui/Folded.tsx";
import layout from "../../../ui/layout.module.css";
import { Tag } from "../../../ui/marks.tsx";
import { Section } from "../../../ui/Section.tsx";
import { VerdictTag } from "../../checks/VerdictTag.tsx";
import type { FindingDetails } from "../queries.ts";
import classes from "./panel.module.css";
import { strings } from "./strings.ts";

type Result = FindingDetails["results"][number];

/** A finding that all members see follows the members' view, whatever the reviewers' materials add. */
export function latestResultOf({ view, results }: FindingDetails): Result | undefined {
  return results.find((result) => view === "reviewers" || result.view === "members");
}

/** The machine's side of a finding: its result in each run, the latest first. */
export function Results({ finding: { kind, results } }: { finding: FindingDetails }) {
  const { t } = useLanguage();

  return (
    <Section level={3} title={t(strings.results)}>
      {kind === "written" && <p className={layout.faint}>{t(strings.noResults)}</p>}
      <Folded height={220}>
        <ol className={classes.record}>
          {results.map((result, index) => (
            <li key={result.checkId}>
              <ResultLine result={result} isRepeat={result.detail.en === results[index - 1]?.detail.en} />
            </li>
          ))}
        </ol>
      </Folded>
    </Section>
  );
}

/** A result that repeats the one above it goes without its words. */
export function ResultLine({ result, isRepeat = false }: { result: Result; isRepeat?: boolean }) {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const { runId, run, view, detail } = result;

  return (
    <>
      <span className={classes.line}>
        <VerdictTag verdict={verdictOf(result)} />
        <Link href={paths.run(projectId, runId)} className={layout.link}>
          {t(runWords.run(run))}
        </Link>
        {view === "reviewers" && <Tag tone="accent">{t(strings.withReviewers)}</Tag>}
      </span>
      {!isRepeat && <p className={classes.aside}>{t(detail)}</p>}
    </>
  );
}
