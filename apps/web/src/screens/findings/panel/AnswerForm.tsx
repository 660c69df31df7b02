import { Button, Textarea } from "@mantine/core";
import { getHotkeyHandler, useLocalStorage } from "@mantine/hooks";
import { useState } from "react";
import { useMe } from "../../../api/me.ts";
import { draftKey } from "../../../collab/local-copies.ts";
import { useLanguage } from "../../../language/language.tsx";
import { useProject } from "../../../project/context.ts";
import { SendingFailure } from "../../../ui/dialogs.tsx";
import { submitting } from "../../../ui/form-text.ts";
import { takeFocus } from "../../../ui/take-focus.ts";
import { seen, useAnswer } from "../commands.ts";
import type { Finding } from "../queries.ts";
import classes from "./panel.module.css";
import { strings } from "./strings.ts";

/** An answer stays in this browser until it is sent or discarded, whatever else is opened meanwhile. */
export function useAnswerDraft(findingId: string) {
  const [wasAsked, setWasAsked] = useState(false);
  const [text = "", store, remove] = useLocalStorage<string | undefined>({
    key: draftKey(useMe().id, `answer/${findingId}`),
    getInitialValueInEffect: false,
  });

  return {
    text,
    wasAsked,
    isOpen: wasAsked || text !== "",
    open: () => setWasAsked(true),

    write(typed: string): void {
      setWasAsked(true);
      if (typed) store(typed);
      else remove();
    },

    discard(): void {
      remove();
      setWasAsked(false);
    },
  };
}

interface Props {
  finding: Finding;
  draft: ReturnType<typeof useAnswerDraft>;
}

export function AnswerForm({ finding, draft }: Props) {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const answering = useAnswer();
  const answer = draft.text.trim();

  function send(): void {
    if (answer && !answering.isPending)
      answering.mutate({ ...seen(projectId, finding), answer }, { onSuccess: () => draft.discard() });
  }

  return (
    <form className={classes.answer} onSubmit={submitting(send)}>
      <Textarea
        ref={draft.wasAsked ? takeFocus : undefined}
        aria-label={t(strings.yourAnswer)}
        placeholder={t(strings.yourAnswer)}
        rows={3}
        resize="vertical"
        maxLength={4000}
        readOnly={answering.isPending}
        value={draft.text}
        onChange={(event) => draft.write(event.currentTarget.value)}
        onKeyDown={getHotkeyHandler([["mod+Enter", send]])}
      />
      <SendingFailure sending={answering} />
      <div className={classes.actions}>
        <span className={classes.aside}>{t(strings.answerMeans)}</span>
        <div className={classes.commands}>
          <Button size="xs" variant="default" onClick={() => draft.discard()}>
            {t(strings.discard)}
          </Button>
          <Button size="xs" type="submit" disabled={!answer} loading={answering.isPending}>
            {t(strings.sendAnswer)}
          </Button>
        </div>
      </div>
    </form>
  );
}
