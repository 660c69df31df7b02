import { Button, Checkbox } from "@mantine/core";
import { readLocalStorageValue } from "@mantine/hooks";
import { type View, viewSchema } from "@tieout/shared";
import { useState } from "react";
import { z } from "zod";
import { useMe } from "../../../api/me.ts";
import { draftKey } from "../../../collab/local-copies.ts";
import { useLanguage } from "../../../language/language.tsx";
import { useProject } from "../../../project/context.ts";
import { Section } from "../../../ui/Section.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { words } from "../../../ui/strings.ts";
import { CommentEntry } from "./CommentEntry.tsx";
import { CommentField } from "./CommentField.tsx";
import classes from "./discussion.module.css";
import { useAddComment, useComments } from "./queries.ts";
import { strings } from "./strings.ts";

interface Props {
  finding: { id: string; view: View };
}

export function Comments({ finding }: Props) {
  const { t } = useLanguage();
  const { may } = useProject();

  return (
    <Section level={3} title={t(strings.comments)}>
      <div className={classes.stack}>
        <Loaded query={useComments(finding.id)}>
          {(comments) =>
            comments.length > 0 && (
              <ol className={classes.stack}>
                {comments.map((comment) => (
                  <CommentEntry key={comment.id} comment={comment} />
                ))}
              </ol>
            )
          }
        </Loaded>
        {may("comment.write") && <NewComment finding={finding} />}
      </div>
    </Section>
  );
}

const draftSchema = z.object({ text: z.string(), view: viewSchema }).catch({ text: "", view: "members" });
type Draft = z.infer<typeof draftSchema>;

/** Kept in this browser until it is sent, with whom it was written for. */
function useDraft(findingId: string) {
  const key = draftKey(useMe().id, `comment/${findingId}`);
  const [draft, setDraft] = useState(() => draftSchema.parse(readLocalStorageValue({ key })));

  function keep(next: Draft): void {
    setDraft(next);

    if (next.text) localStorage.setItem(key, JSON.stringify(next));
    else localStorage.removeItem(key);
  }

  return [draft, keep] as const;
}

function NewComment({ finding }: Props) {
  const { t } = useLanguage();
  const { projectId, may } = useProject();
  const [draft, keep] = useDraft(finding.id);
  const add = useAddComment();
  const view = finding.view === "reviewers" ? finding.view : draft.view;

  async function send(said: { text: string; mentionedIds: string[] }) {
    await add.mutateAsync({ projectId, findingId: finding.id, view, ...said });
    keep({ text: "", view });
  }

  return (
    <CommentField
      label={t(strings.newComment)}
      text={draft.text}
      view={view}
      sending={add}
      onChange={(text) => keep({ text, view })}
      // The field shows the failure. A promise, unlike a callback, still clears the draft if the panel has closed.
      onSend={(said) => void send(said).catch(() => {})}
    >
      {(may("audience.set") || view === "reviewers") && (
        <Checkbox
          size="xs"
          label={t(words.reviewersOnly)}
          checked={view === "reviewers"}
          disabled={finding.view === "reviewers"}
          onChange={({ currentTarget }) =>
            keep({ ...draft, view: currentTarget.checked ? "reviewers" : "members" })
          }
        />
      )}
      <span className={classes.state}>{draft.text && t(strings.sendKeys)}</span>
      <Button type="submit" size="xs" variant="default" disabled={!draft.text.trim()} loading={add.isPending}>
        {t(strings.send)}
      </Button>
    </CommentField>
  );
}
