import { Button } from "@mantine/core";
import { IconChevronRight } from "@tabler/icons-react";
import { groupBy, type Verdict, verdictLabels, verdictOf } from "@tieout/shared";
import { useState } from "react";
import { SourceBrowser } from "../../evidence/SourceBrowser.tsx";
import { useLanguage } from "../../language/language.tsx";
import { Dialog } from "../../ui/dialogs.tsx";
import layout from "../../ui/layout.module.css";
import { Tag } from "../../ui/marks.tsx";
import { Section } from "../../ui/Section.tsx";
import { Loaded } from "../../ui/states.tsx";
import classes from "./checks.module.css";
import { type Result, type RunRecord, useEvidence } from "./queries.ts";
import { strings } from "./strings.ts";
import { VerdictTag } from "./VerdictTag.tsx";

const firstShown = 20;
const gravestFirst = Object.keys(verdictLabels);

function byVerdict(results: Result[]): [Verdict, Result[]][] {
  return [...groupBy(results, verdictOf)].toSorted(
    ([a], [b]) => gravestFirst.indexOf(a) - gravestFirst.indexOf(b),
  );
}

/** Each rule in a line, under its rule set. It opens to show each thing that it was applied to. */
export function Results({ record: { checks, components } }: { record: RunRecord }) {
  const { t } = useLanguage();
  const [only, setOnly] = useState<Verdict>();
  const shown = checks.filter((check) => !only || verdictOf(check) === only);
  const filters = [[undefined, checks] as const, ...byVerdict(checks)];

  return (
    <Section level={3} title={t(strings.results)}>
      <div className={classes.filters}>
        {filters.map(([verdict, { length }]) => (
          <button
            key={verdict ?? ""}
            type="button"
            aria-pressed={verdict === only}
            onClick={() => setOnly(verdict)}
          >
            {t(verdict ? verdictLabels[verdict] : strings.all)} <span className={layout.faint}>{length}</span>
          </button>
        ))}
      </div>

      <div className={layout.card}>
        {[...groupBy(shown, ({ ruleSetId }) => ruleSetId)].map(([ruleSetId, results]) => (
          <div key={ruleSetId} className={classes.ruleSet}>
            <h4>{t(components.find(({ id }) => id === ruleSetId)?.title ?? strings.results)}</h4>
            {[...groupBy(results, ({ code }) => code)].map(([code, ofRule]) => (
              <Rule key={code} results={ofRule} />
            ))}
          </div>
        ))}
        {shown.length === 0 && <p className={layout.nothing}>{t(strings.noResults)}</p>}
      </div>
    </Section>
  );
}

function Rule({ results }: { results: [Result, ...Result[]] }) {
  const { t } = useLanguage();
  const [limit, setLimit] = useState(0);
  const verdicts = byVerdict(results);
  const ordered = verdicts.flatMap(([, each]) => each);

  return (
    <details
      className={classes.rule}
      onToggle={({ currentTarget }) => setLimit(currentTarget.open ? firstShown : 0)}
    >
      <summary>
        <IconChevronRight size={13} aria-hidden />
        <span>{t(results[0].name)}</span>
        {verdicts.map(([verdict, { length }]) => (
          <VerdictTag key={verdict} verdict={verdict} count={results.length > 1 ? length : undefined} />
        ))}
      </summary>

      <ul>
        {ordered.slice(0, limit).map((result) => (
          <Line key={result.id} result={result} />
        ))}
      </ul>
      {limit > 0 && ordered.length > limit && (
        <Button size="xs" variant="subtle" onClick={() => setLimit(Infinity)}>
          {t(strings.more(ordered.length - limit))}
        </Button>
      )}
    </details>
  );
}

function Line({ result }: { result: Result }) {
  const { t } = useLanguage();
  const [open, setOpen] = useState(false);
  const verdict = verdictOf(result);
  const isWorded = result.raises || result.result === "issue";
  const said = new Set([isWorded ? result.title : result.about, result.detail].map(t).filter(Boolean));

  return (
    <li>
      <VerdictTag verdict={verdict} />
      <p>
        {[...said].join(" · ") || t(result.name)}{" "}
        {result.view === "reviewers" && <Tag tone="accent">{t(strings.withReviewers)}</Tag>}
      </p>
      {result.hasEvidence && (
        <button type="button" className={layout.link} onClick={() => setOpen(true)}>
          {t(strings.evidence)}
        </button>
      )}
      {open && <EvidenceDialog result={result} onClose={() => setOpen(false)} />}
    </li>
  );
}

function EvidenceDialog({ result, onClose }: { result: Result; onClose: () => void }) {
  const { t } = useLanguage();
  const [chosen, setChosen] = useState(0);

  return (
    <Dialog title={t(result.title)} size={820} glance onClose={onClose}>
      <Loaded query={useEvidence(result.id)}>
        {(sources) =>
          sources.length > 0 ? (
            <SourceBrowser sources={sources} count={sources.length} chosen={chosen} onChoose={setChosen} />
          ) : (
            <p className={layout.faint}>{t(strings.noEvidence)}</p>
          )
        }
      </Loaded>
    </Dialog>
  );
}
