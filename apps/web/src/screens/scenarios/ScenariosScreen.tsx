import { VisuallyHidden } from "@mantine/core";
import { useLanguage } from "../../language/language.tsx";
import { showTime } from "../../language/time.ts";
import { useProject } from "../../project/context.ts";
import { type Adoption, useAdoptions } from "../../terms/adoptions.ts";
import { ChangeTerms } from "../../terms/ChangeTerms.tsx";
import { showTerm } from "../../terms/show-term.ts";
import { strings as termWords } from "../../terms/strings.ts";
import layout from "../../ui/layout.module.css";
import { Tag } from "../../ui/marks.tsx";
import { Scroller } from "../../ui/Scroller.tsx";
import { Section } from "../../ui/Section.tsx";
import { Loaded } from "../../ui/states.tsx";
import classes from "./scenarios.module.css";
import { strings } from "./strings.ts";

export function ScenariosScreen() {
  const { t } = useLanguage();

  return (
    <Loaded query={useAdoptions()}>
      {(adoptions) => (
        <div className={layout.screen}>
          <Section
            title={t(strings.title)}
            aside={adoptions.length > 1 && t(strings.legend)}
            action={<ChangeTerms variant="default" adopted={adoptions[0]} />}
          >
            <TermsSheet adoptions={adoptions} />
          </Section>
        </div>
      )}
    </Loaded>
  );
}

function TermsSheet({ adoptions }: { adoptions: Adoption[] }) {
  const { t, language } = useLanguage();
  const { pack } = useProject();

  return (
    <Scroller className={layout.card} aria-label={t(termWords.terms)}>
      <table className={classes.sheet}>
        <thead>
          <tr>
            <th scope="col">{t(strings.term)}</th>
            {adoptions.map(({ version, adoptedBy, adoptedAt }, index) => (
              <th key={version} scope="col">
                <b>
                  {index === 0 && <Tag tone="success">{t(strings.inForce)}</Tag>}{" "}
                  {t(strings.version(version))}
                </b>
                {adoptedBy?.name} · {showTime(adoptedAt, language)}
              </th>
            ))}
            <td aria-hidden />
          </tr>
        </thead>
        <tbody>
          {Object.entries(pack.terms).map(([name, field]) => (
            <tr key={name}>
              <th scope="row">{t(field.label)}</th>
              {adoptions.map(({ version, terms }, index) => {
                const before = adoptions[index + 1];
                const changed = before && before.terms[name] !== terms[name];

                return (
                  <td key={version} data-changed={changed || undefined}>
                    {showTerm(name, field, terms, language) ?? (
                      <span className={layout.faint}>{t(termWords.notSet)}</span>
                    )}
                    {changed && <VisuallyHidden> {t(strings.changed)}</VisuallyHidden>}
                  </td>
                );
              })}
              <td aria-hidden />
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
