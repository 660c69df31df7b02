import { Button } from "@mantine/core";
import { IconCheck, IconLockOpen } from "@tabler/icons-react";
import { hashContent } from "@tieout/editor";
import type { DocumentRefusal, Language } from "@tieout/shared";
import type { Editor } from "@tiptap/core";
import { useId, useState } from "react";
import { locales, useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { ActionButton } from "../../ui/ActionButton.tsx";
import { Notice, Tag } from "../../ui/marks.tsx";
import { Loading } from "../../ui/states.tsx";
import { words } from "../../ui/strings.ts";
import { useConfirm } from "./commands.ts";
import { ConfirmationLine, StaleNotice, UnlockDialog } from "./confirmation.tsx";
import { KeptNotice } from "./KeptNotice.tsx";
import { Margin } from "./Margin.tsx";
import { type Section, type Suggestion, stateOf } from "./report.ts";
import { SectionEditor } from "./SectionEditor.tsx";
import classes from "./section.module.css";
import { strings } from "./strings.ts";
import { useSectionText, useStanding } from "./use-section-text.ts";

export function SectionBlock({ section, language }: { section: Section; language: Language }) {
  const { t } = useLanguage();
  const { may } = useProject();
  const titleId = useId();
  const { text, refusal, offline, retry } = useSectionText(section);
  const suggestions = useStanding(section.suggestions, text);
  const [editor, setEditor] = useState<Editor | null>(null);
  const [activeId, setActiveId] = useState<string | null>(null);

  const { confirmation, audience } = section;
  const state = stateOf(section);

  return (
    <section
      className={classes.section}
      aria-labelledby={titleId}
      data-section={section.id}
      data-state={state}
      tabIndex={-1}
    >
      <div className={classes.body}>
        <header className={classes.header}>
          <h3 id={titleId} lang={locales[language]}>
            {section.title}
          </h3>
          {state !== "draft" && (
            <Tag tone={state === "stale" ? "warning" : "success"}>{t(strings[state])}</Tag>
          )}
          {!audience.includes("members") && (
            <Tag>{t(audience.includes("reviewers") ? strings.reviewersOnly : strings.restricted)}</Tag>
          )}
          {may("section.confirm") && (
            <LockButton section={section} suggestions={suggestions} editor={editor} />
          )}
        </header>

        {confirmation && <StaleNotice confirmation={confirmation} />}
        {refusal && refusal !== "closed" && <RefusalNotice refusal={refusal} retry={retry} />}
        {!text && !refusal && (offline ? <Notice>{t(strings.sectionOffline)}</Notice> : <Loading />)}

        {text && (
          <SectionEditor
            key={text.provider?.sessionId ?? text.doc.guid}
            text={text}
            section={section}
            lang={locales[language]}
            suggestions={suggestions}
            activeId={activeId}
            onActivate={setActiveId}
            onReady={setEditor}
          />
        )}

        <KeptNotice section={section} />
        {confirmation && <ConfirmationLine confirmation={confirmation} />}
      </div>

      {suggestions.length > 0 && (
        <Margin section={section} suggestions={suggestions} activeId={activeId} onActivate={setActiveId} />
      )}
    </section>
  );
}

interface LockProps {
  section: Section;
  suggestions: Suggestion[];
  editor: Editor | null;
}

/** One button for both directions, so that keyboard focus stays on it. */
function LockButton({ section, suggestions, editor }: LockProps) {
  const { t } = useLanguage();
  const confirm = useConfirm(section);
  const [unlocking, setUnlocking] = useState(false);
  const locked = section.confirmation !== null;
  const Icon = locked ? IconLockOpen : IconCheck;
  const undecided = suggestions.some(({ origin, outdated }) => origin === "check" && !outdated);

  function press() {
    if (locked) setUnlocking(true);
    else if (editor && !confirm.isPending) confirm.mutate(hashContent(editor.getJSON()));
  }

  return (
    <>
      <ActionButton
        barred={!locked && undecided && strings.decideFirst}
        className={classes.lockButton}
        variant="default"
        size="compact-xs"
        leftSection={<Icon size={13} aria-hidden />}
        aria-busy={confirm.isPending}
        aria-disabled={!editor}
        onClick={press}
      >
        {t(locked ? strings.unlock : strings.confirm)}
      </ActionButton>
      {unlocking && <UnlockDialog section={section} onClose={() => setUnlocking(false)} />}
    </>
  );
}

function RefusalNotice({
  refusal,
  retry,
}: {
  refusal: Exclude<DocumentRefusal, "closed">;
  retry: () => void;
}) {
  const { t } = useLanguage();

  // Only a reload makes the page forget a paste that was removed, which undo could otherwise bring back.
  const reloads = refusal === "schema_version" || refusal === "too_large";

  const action = (
    <Button variant="default" size="xs" onClick={reloads ? () => location.reload() : retry}>
      {t(reloads ? words.reload : words.retry)}
    </Button>
  );

  return (
    <Notice tone={refusal === "schema_version" ? "warning" : "danger"} action={action}>
      {t(strings[refusal])}
    </Notice>
  );
}
