import { VisuallyHidden } from "@mantine/core";
import { IconAlertTriangle, IconCircleCheck, IconCircleDashed } from "@tabler/icons-react";
import { Link } from "wouter";
import { useLanguage } from "../../language/language.tsx";
import { paths } from "../../paths.ts";
import { useProject } from "../../project/context.ts";
import classes from "./outline.module.css";
import { type Report, type Section, sectionsOf, stateOf } from "./report.ts";
import { strings } from "./strings.ts";

const icons = { draft: IconCircleDashed, confirmed: IconCircleCheck, stale: IconAlertTriangle };

interface Props {
  report: Report;
  readingId: string | undefined;
  onChoose: (sectionId: string) => void;
}

export function Outline({ report, readingId, onChoose }: Props) {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const sections = sectionsOf(report);
  const confirmed = sections.filter((section) => stateOf(section) === "confirmed");

  return (
    <nav className={classes.outline} aria-label={t(strings.outline)}>
      <p className={classes.progress}>{t(strings.progress(confirmed.length, sections.length))}</p>

      <ol className={classes.chapters}>
        {report.chapters.map((chapter, index) => (
          <li key={chapter.id}>
            <p className={classes.chapter} data-number={index + 1}>
              {chapter.title}
            </p>
            <ol className={classes.sections}>
              {chapter.sections.map((section) => (
                <li key={section.id}>
                  <Link
                    href={paths.section(projectId, section.id)}
                    aria-current={section.id === (readingId ?? sections[0]?.id) ? "location" : undefined}
                    onClick={() => onChoose(section.id)}
                  >
                    <Entry section={section} />
                  </Link>
                </li>
              ))}
            </ol>
          </li>
        ))}
      </ol>
    </nav>
  );
}

function Entry({ section }: { section: Section }) {
  const { t } = useLanguage();
  const state = stateOf(section);
  const Icon = icons[state];
  const count = section.suggestions.length;

  return (
    <>
      <Icon size={14} data-state={state} aria-hidden />
      <span className={classes.name}>{section.title}</span>
      <VisuallyHidden>{t(strings[state])}</VisuallyHidden>
      {count > 0 && (
        <span className={classes.count} data-count={count} title={t(strings.suggestions(count))}>
          <VisuallyHidden>{t(strings.suggestions(count))}</VisuallyHidden>
        </span>
      )}
    </>
  );
}
