import { Button } from "@mantine/core";
import type { Editor } from "@tiptap/core";
import { useMemo, useState } from "react";
import { locales, useLanguage } from "../../language/language.tsx";
import { Notice } from "../../ui/marks.tsx";
import { words } from "../../ui/strings.ts";
import { useRecovery } from "./commands.ts";
import classes from "./desk.module.css";
import { DeskContext, type Inspected } from "./desk-context.ts";
import { Outline } from "./Outline.tsx";
import { type Report, sectionsOf } from "./report.ts";
import { SectionBlock } from "./SectionBlock.tsx";
import { SourcePanel } from "./SourcePanel.tsx";
import { strings } from "./strings.ts";
import { Toolbar } from "./Toolbar.tsx";
import { useReadingPlace } from "./use-reading-place.ts";

const recoveryStatuses = { pending: "saving", error: "failed", success: "saved" } as const;

/** A written report: its outline, one toolbar, and one continuous page with a margin. */
export function Desk({ report }: { report: Report }) {
  const { t } = useLanguage();
  const [editor, setEditor] = useState<Editor | null>(null);
  const [inspected, setInspected] = useState<Inspected | null>(null);
  const services = useMemo(() => ({ onEditorFocus: setEditor, inspect: setInspected }), []);
  const recovery = useRecovery(sectionsOf(report));
  const { readingId, goTo, onScroll } = useReadingPlace();
  const lang = locales[report.language];

  return (
    <DeskContext value={services}>
      <div className={classes.desk}>
        <Outline report={report} readingId={readingId} onChoose={goTo} />

        <div className={classes.work}>
          <Toolbar editor={editor} recovery={recoveryStatuses[recovery.status]} />

          {recovery.isError && (
            <Notice
              banner
              tone="warning"
              action={
                <Button variant="default" size="xs" onClick={() => void recovery.refetch()}>
                  {t(words.retry)}
                </Button>
              }
            >
              {t(strings.recoveryFailed)}
            </Notice>
          )}

          <div className={classes.scroller} onScroll={onScroll}>
            <article className={classes.page} aria-label={report.title}>
              <p className={classes.title} lang={lang}>
                {report.title}
              </p>

              {report.chapters.map((chapter, index) => (
                <div key={chapter.id} className={classes.chapter}>
                  <h2 lang={lang} data-number={index + 1}>
                    {chapter.title}
                  </h2>
                  {chapter.sections.map((section) => (
                    <SectionBlock key={section.id} section={section} language={report.language} />
                  ))}
                </div>
              ))}
            </article>
          </div>
        </div>
      </div>

      <SourcePanel inspected={inspected} onChange={setInspected} />
    </DeskContext>
  );
}
