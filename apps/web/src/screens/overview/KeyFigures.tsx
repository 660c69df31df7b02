import { type Reference, scopeLabels, showDate } from "@tieout/shared";
import { useState } from "react";
import { FigureDetails } from "../../evidence/FigureDetails.tsx";
import { useLanguage } from "../../language/language.tsx";
import { Dialog } from "../../ui/dialogs.tsx";
import layout from "../../ui/layout.module.css";
import { Section } from "../../ui/Section.tsx";
import { Loaded } from "../../ui/states.tsx";
import classes from "./overview.module.css";
import { type KeyFigure, type Overview, type Point, useKeyFigures } from "./queries.ts";
import { strings } from "./strings.ts";
import { Trend } from "./Trend.tsx";

export function KeyFigures() {
  const { t } = useLanguage();
  const overview = useKeyFigures();

  return (
    <Section title={t(strings.keyFigures)} aside={overview.data && t(strings.clickAny)}>
      <div className={layout.card}>
        <Loaded query={overview}>
          {(loaded) =>
            loaded ? <Figures overview={loaded} /> : <p className={layout.nothing}>{t(strings.noFigures)}</p>
          }
        </Loaded>
      </div>
    </Section>
  );
}

function Figures({ overview: { figures, scope, snapshotId } }: { overview: Overview }) {
  const { t, language } = useLanguage();
  const [opened, setOpened] = useState<Reference>();

  const dated = figures.filter(({ points }) => points[0]?.period);
  const undated = figures.filter(({ points }) => !points[0]?.period);
  const periods = dated[0]?.points.flatMap(({ period }) => period ?? []) ?? [];

  function number({ label }: KeyFigure, { value, shown, period, reference }: Point) {
    const text = t(value === null ? strings.unknown : shown);

    return (
      <button
        type="button"
        className={classes.number}
        data-unknown={value === null || undefined}
        aria-label={[t(label), period && showDate(period, language), text].filter(Boolean).join(", ")}
        onClick={() => setOpened(reference)}
      >
        {text}
      </button>
    );
  }

  return (
    <>
      <dl className={classes.headlines}>
        {undated.map((figure) => (
          <div key={figure.name}>
            <dt>{t(figure.label)}</dt>
            <dd>{figure.points[0] && number(figure, figure.points[0])}</dd>
          </div>
        ))}
      </dl>

      {dated.length > 0 && (
        <table className={classes.figures}>
          <thead>
            <tr>
              <th>
                {t(strings.item)} {scope !== "unspecified" && `· ${t(scopeLabels[scope])}`}
              </th>
              {periods.map((period) => (
                <th key={period} data-numeric>
                  {showDate(period, language)}
                </th>
              ))}
              {periods.length > 1 && <th data-numeric>{t(strings.trend)}</th>}
            </tr>
          </thead>
          <tbody>
            {dated.map((figure) => (
              <tr key={figure.name}>
                <th scope="row">{t(figure.label)}</th>
                {figure.points.map((point) => (
                  <td key={point.period} data-numeric>
                    {number(figure, point)}
                  </td>
                ))}
                {periods.length > 1 && (
                  <td className={classes.chart}>
                    <Trend points={figure.points} />
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}

      {opened && (
        <Dialog title={t(strings.source)} size={820} glance onClose={() => setOpened(undefined)}>
          <FigureDetails reference={opened} snapshotId={snapshotId} />
        </Dialog>
      )}
    </>
  );
}
