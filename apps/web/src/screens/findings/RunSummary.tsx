import { askedAgainLabel, type FindingChange, findingChanges, type Localized } from "@tieout/shared";
import { Link } from "wouter";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import layout from "../../ui/layout.module.css";
import { pathToCards } from "./numbers.ts";
import { useFindings } from "./queries.ts";
import { strings } from "./strings.ts";
import classes from "./summary.module.css";

const changeNames: Record<FindingChange, Localized> = {
  resolved: { zh: "已解决", en: "Resolved" },
  stillOpen: { zh: "仍未结", en: "Still open" },
  raised: { zh: "新增", en: "New" },
  reopened: { zh: "重新打开", en: "Reopened" },
  askedAgain: askedAgainLabel,
};

const titlesShown = 5;

interface Props {
  /** The ids of the findings, by what the run did to them. */
  summary: Record<FindingChange, string[]>;
  /** Also names the first few findings of each change. */
  detailed?: boolean;
  /** Told when one of its links is followed. */
  onFollow?: () => void;
}

/** What a check did to the board. Each count leads to its cards. */
export function RunSummary({ summary, detailed = false, onFollow }: Props) {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const byId = new Map(useFindings().data?.map((finding) => [finding.id, finding]));

  return (
    <ul className={detailed ? classes.table : classes.line} aria-label={t(strings.summary)}>
      {findingChanges.map((change) => {
        const findings = summary[change].flatMap((id) => byId.get(id) ?? []);
        const count = (
          <>
            <b>{summary[change].length}</b> {t(changeNames[change])}
          </>
        );

        return (
          <li key={change} data-change={change}>
            {findings.length > 0 ? (
              <Link href={pathToCards(projectId, findings)} className={classes.count} onClick={onFollow}>
                {count}
              </Link>
            ) : (
              <span className={classes.count}>{count}</span>
            )}

            {detailed && (
              <div className={classes.titles}>
                {findings.slice(0, titlesShown).map((finding) => (
                  <Link key={finding.id} href={pathToCards(projectId, [finding])} onClick={onFollow}>
                    <span className={layout.faint}>#{finding.number}</span> {t(finding.title)}
                  </Link>
                ))}
                {findings.length > titlesShown && (
                  <span className={layout.faint}>{t(strings.andMore(findings.length - titlesShown))}</span>
                )}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
