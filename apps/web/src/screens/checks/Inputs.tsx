import { Link } from "wouter";
import { useLanguage } from "../../language/language.tsx";
import { showTime } from "../../language/time.ts";
import { paths } from "../../paths.ts";
import { useProject } from "../../project/context.ts";
import { baseNameOf } from "../../project/file-names.ts";
import layout from "../../ui/layout.module.css";
import { Tag } from "../../ui/marks.tsx";
import { Section } from "../../ui/Section.tsx";
import { words } from "../../ui/strings.ts";
import classes from "./checks.module.css";
import type { RunRecord } from "./queries.ts";
import { Fingerprint } from "./Steps.tsx";
import { strings } from "./strings.ts";

/** What the run froze: each material's version, and each component's. */
export function Inputs({
  record: { number, materials, sources, components, answers, checks },
}: {
  record: RunRecord;
}) {
  const { t, language } = useLanguage();
  const { projectId } = useProject();

  return (
    <div className={classes.inputs}>
      <Section level={3} title={t(strings.materials)}>
        <ul className={`${layout.card} ${classes.rows}`}>
          {materials.map(({ id, file, number: version, status, view, run }) => (
            <li key={id}>
              <Link href={paths.material(projectId, id)} title={file}>
                {baseNameOf(file)}
              </Link>
              {version > 1 && <Tag>{t(strings.versionNumber(version))}</Tag>}
              {view === "reviewers" && <Tag tone="accent">{t(words.reviewersOnly)}</Tag>}
              <small>
                {t(
                  status === "unreadable"
                    ? strings.unreadable
                    : run === number
                      ? strings.readNow
                      : strings.reused(run),
                )}
              </small>
            </li>
          ))}
          {materials.length === 0 && <li className={layout.faint}>{t(strings.noMaterials)}</li>}
        </ul>
      </Section>

      {sources.length > 0 && (
        <Section level={3} title={t(strings.sources)}>
          <ul className={`${layout.card} ${classes.rows}`}>
            {sources.map(({ versionId, file, readAt, failure }) => (
              <li key={versionId} title={failure ? t(failure) : undefined}>
                <Link href={paths.material(projectId, versionId)}>{file}</Link>
                {failure && <Tag tone="warning">{t(strings.notRefreshed)}</Tag>}
                <small>{t(strings.readAt(showTime(readAt, language)))}</small>
              </li>
            ))}
          </ul>
        </Section>
      )}

      <Section level={3} title={t(strings.rules)}>
        <ul className={`${layout.card} ${classes.rows}`}>
          {components.map(({ id, title, version, hash, unproven }) => (
            <li key={id}>
              {t(title)}
              {unproven && <Tag tone="warning">{t(strings.unproven)}</Tag>}
              <small>{t(strings.versionNumber(version))}</small>
              <Fingerprint hash={hash} />
            </li>
          ))}
        </ul>
      </Section>

      {answers.length > 0 && (
        <Section level={3} title={t(strings.answers)}>
          <ul className={`${layout.card} ${classes.rows}`}>
            {answers.map(({ code, run }, index) => (
              <li key={index}>
                {t(checks.find((check) => check.code === code)?.name ?? strings.answers)}
                <small>{t(run === number ? strings.askedNow : strings.reused(run))}</small>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </div>
  );
}
