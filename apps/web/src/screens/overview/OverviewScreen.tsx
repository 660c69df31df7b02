import { Stack } from "@mantine/core";
import { statusLabels } from "@tieout/shared";
import { Link } from "wouter";
import { useLanguage } from "../../language/language.tsx";
import { paths } from "../../paths.ts";
import { useProject } from "../../project/context.ts";
import { useMaterials } from "../../project/queries.ts";
import { useAdoptions } from "../../terms/adoptions.ts";
import { ChangeTerms } from "../../terms/ChangeTerms.tsx";
import { showTerm } from "../../terms/show-term.ts";
import { strings as termWords } from "../../terms/strings.ts";
import layout from "../../ui/layout.module.css";
import { Section } from "../../ui/Section.tsx";
import { Loaded } from "../../ui/states.tsx";
import { AllChecks } from "../findings/AllChecks.tsx";
import { byGravity } from "../findings/board/arrange.ts";
import { SeverityTag, StatusIcon, Traits } from "../findings/marks.tsx";
import { MissingList } from "../findings/missing/MissingList.tsx";
import { type Finding, useFindings } from "../findings/queries.ts";
import { Verdict } from "../findings/Verdict.tsx";
import { NoMaterials } from "../materials/NoMaterials.tsx";
import { KeyFigures } from "./KeyFigures.tsx";
import { NextStep } from "./NextStep.tsx";
import classes from "./overview.module.css";
import { strings } from "./strings.ts";

export function OverviewScreen() {
  return (
    <Loaded query={useMaterials()}>
      {(materials) => (
        <div className={classes.overview}>
          {materials.length === 0 ? (
            <div className={classes.start}>
              <NoMaterials />
            </div>
          ) : (
            <div className={classes.stack}>
              <NextStep />
              <OpenFindings />
              <KeyFigures />
            </div>
          )}
          <div className={classes.stack}>
            <Terms />
            {materials.length > 0 && <MissingList />}
          </div>
        </div>
      )}
    </Loaded>
  );
}

function Terms() {
  const { t, language } = useLanguage();
  const { pack } = useProject();
  const adoptions = useAdoptions();

  return (
    <Section
      title={t(termWords.terms)}
      action={<ChangeTerms size="xs" variant="default" adopted={adoptions.data?.[0]} />}
    >
      <div className={layout.card}>
        <Loaded query={adoptions}>
          {([adopted]) => (
            <dl className={classes.terms}>
              {Object.entries(pack.terms).map(([name, field]) => (
                <div key={name}>
                  <dt>{t(field.label)}</dt>
                  <dd>
                    {showTerm(name, field, adopted?.terms ?? {}, language) ?? (
                      <span className={layout.faint}>{t(termWords.notSet)}</span>
                    )}
                  </dd>
                </div>
              ))}
            </dl>
          )}
        </Loaded>
      </div>
    </Section>
  );
}

const findingsShown = 8;

function OpenFindings() {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const findings = useFindings();
  const open = findings.data?.filter((finding) => finding.open).sort(byGravity) ?? [];

  return (
    <Section title={t(strings.openFindings)} aside={open.length || null} action={<AllChecks />}>
      <Loaded query={findings}>
        {(all) => (
          <Stack gap={8}>
            {all.length > 0 && (
              <ul className={classes.list}>
                {open.slice(0, findingsShown).map((finding) => (
                  <OpenFinding key={finding.id} finding={finding} />
                ))}
                {open.length > findingsShown && (
                  <li>
                    <Link href={paths.findings(projectId)} className={layout.link}>
                      {t(strings.moreOnBoard(open.length - findingsShown))}
                    </Link>
                  </li>
                )}
                {open.length === 0 && <li className={layout.faint}>{t(strings.allClosed)}</li>}
              </ul>
            )}
            <Verdict findings={all} />
          </Stack>
        )}
      </Loaded>
    </Section>
  );
}

function OpenFinding({ finding }: { finding: Finding }) {
  const { t } = useLanguage();
  const { projectId } = useProject();

  return (
    <li>
      <StatusIcon status={finding.status} />
      <Link href={paths.finding(projectId, finding.id)} className={layout.cover}>
        {t(finding.title)}
      </Link>
      <Traits finding={finding} withKind={false} />
      <span className={classes.status}>
        {[finding.owner?.name, t(statusLabels[finding.status])].filter(Boolean).join(" · ")}
      </span>
      <SeverityTag finding={finding} />
    </li>
  );
}
