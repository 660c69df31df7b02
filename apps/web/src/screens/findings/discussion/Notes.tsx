import { Button } from "@mantine/core";
import { getHotkeyHandler } from "@mantine/hooks";
import { IconLock } from "@tabler/icons-react";
import { type KeyboardEvent, useEffect, useId, useRef } from "react";
import { useMe } from "../../../api/me.ts";
import { useSharedDocument } from "../../../collab/open-documents.ts";
import { useLanguage } from "../../../language/language.tsx";
import { useProject } from "../../../project/context.ts";
import { Notice } from "../../../ui/marks.tsx";
import { Section } from "../../../ui/Section.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { words } from "../../../ui/strings.ts";
import { type Binding, bindText } from "./bind-text.ts";
import classes from "./discussion.module.css";
import { type Note, useNotes } from "./queries.ts";
import { strings } from "./strings.ts";

const longestNote = 20_000;

export function Notes({ finding }: { finding: { id: string } }) {
  const { t } = useLanguage();

  return (
    <Section level={3} title={t(strings.notes)}>
      <Loaded query={useNotes(finding.id)}>
        {(notes) => (
          <div className={classes.stack}>
            {notes.map((note) => (
              <NoteField key={note.documentId} note={note} />
            ))}
          </div>
        )}
      </Loaded>
    </Section>
  );
}

function NoteField({ note: { documentId, view, narrowed } }: { note: Note }) {
  const { t } = useLanguage();
  const id = useId();
  const writes = useProject().may("document.write");
  const live = useSharedDocument(useMe().id, documentId, writes);
  const { document, provider, refusal, connected, unsaved } = live ?? {};
  const field = useRef<HTMLTextAreaElement>(null);
  const binding = useRef<Binding>(null);

  useEffect(() => {
    if (!field.current || !document) return undefined;

    const bound = bindText(field.current, document.doc.getText("notes"));
    binding.current = bound;

    return bound.destroy;
  }, [document]);

  useEffect(() => {
    provider?.holdWhile(() => binding.current?.isComposing() ?? false);
  }, [provider]);

  const isReady = Boolean(provider);
  const label = narrowed ? strings.narrowed : view === "members" ? strings.forMembers : strings.forReviewers;
  const state = !connected ? strings.offline : unsaved ? strings.saving : strings.saved;

  const historyKeys = (event: KeyboardEvent<HTMLElement>) =>
    getHotkeyHandler([
      ["mod+Z", () => binding.current?.undo()],
      ["mod+shift+Z", () => binding.current?.redo()],
      ["mod+Y", () => binding.current?.redo()],
    ])(event);

  const retry = (
    <Button size="compact-xs" variant="default" onClick={() => document?.rejoin()}>
      {t(words.retry)}
    </Button>
  );

  return (
    <div className={classes.note}>
      <div className={classes.byline}>
        {view === "reviewers" && <IconLock size={12} aria-hidden />}
        <label htmlFor={id}>{t(label)}</label>
        <span className={classes.state} data-offline={!connected || undefined}>
          {writes && isReady && !refusal && t(state)}
        </span>
      </div>
      <textarea
        id={id}
        ref={field}
        rows={3}
        maxLength={longestNote}
        placeholder={t(!isReady ? words.loading : writes ? strings.notesHint : strings.noNotes)}
        readOnly={!writes || !isReady || Boolean(refusal)}
        onKeyDown={(event) => event.nativeEvent.isComposing || historyKeys(event)}
      />
      {refusal && (
        <Notice tone="warning" action={retry}>
          {t(strings.notSaved)}
        </Notice>
      )}
    </div>
  );
}
