import { VisuallyHidden } from "@mantine/core";
import { locales, useLanguage } from "../../language/language.tsx";
import { stepIcons } from "../../project/run/icons.tsx";
import { stepStates } from "../../project/run/strings.ts";
import layout from "../../ui/layout.module.css";
import { Section } from "../../ui/Section.tsx";
import classes from "./checks.module.css";
import type { RunRecord } from "./queries.ts";
import { strings } from "./strings.ts";

const numeric = [strings.version, strings.attempts, strings.began, strings.took, strings.input];

export function Fingerprint({ hash }: { hash: string | null }) {
  return (
    hash && (
      <code className={classes.hash} title={hash}>
        {hash.slice(0, 8)}
      </code>
    )
  );
}

/** A step that is done may have found issues, and one that failed has found nothing. */
export function Steps({ record: { steps, components, budget } }: { record: RunRecord }) {
  const { t, language } = useLanguage();

  return (
    <Section level={3} title={t(strings.steps)} aside={t(strings.budget(budget.seconds, budget.modelCalls))}>
      <div className={layout.card}>
        <table className={`${layout.table} ${classes.steps}`}>
          <thead>
            <tr>
              <th>{t(strings.step)}</th>
              <th>{t(strings.outcome)}</th>
              {numeric.map((heading) => (
                <th key={heading.en} data-numeric>
                  {t(heading)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {steps.map(
              ({
                key,
                status,
                title,
                note,
                error,
                componentId,
                attempts,
                startedAt,
                finishedAt,
                inputHash,
              }) => {
                const seconds =
                  startedAt &&
                  finishedAt &&
                  ((Date.parse(finishedAt) - Date.parse(startedAt)) / 1000).toFixed(2);

                return (
                  <tr key={key}>
                    <th scope="row">
                      <span className={layout.cluster}>
                        {stepIcons[status]}
                        <VisuallyHidden>{t(stepStates[status])}</VisuallyHidden>
                        {t(title)}
                      </span>
                    </th>
                    <td>
                      {(note ?? !error) && <p>{t(note ?? stepStates[status])}</p>}
                      {error && <p className={classes.error}>{t(error)}</p>}
                    </td>
                    <td data-numeric>{components.find(({ id }) => id === componentId)?.version}</td>
                    <td data-numeric>{attempts}</td>
                    <td data-numeric>
                      {startedAt && new Date(startedAt).toLocaleTimeString(locales[language])}
                    </td>
                    <td data-numeric>{seconds && t(strings.seconds(seconds))}</td>
                    <td data-numeric>
                      <Fingerprint hash={inputHash} />
                    </td>
                  </tr>
                );
              },
            )}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
