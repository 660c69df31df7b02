import { maxCommentLength, type View } from "@tieout/shared";
import { type ReactNode, useState } from "react";
import { useLanguage } from "../../../language/language.tsx";
import { useProject } from "../../../project/context.ts";
import { roleNames } from "../../../project/members/strings.ts";
import { CompletingText, type Offer } from "../../../ui/CompletingText.tsx";
import { type Sending, SendingFailure } from "../../../ui/dialogs.tsx";
import { Notice } from "../../../ui/marks.tsx";
import classes from "./discussion.module.css";
import { mentionAt, mentionedIn } from "./mentions.ts";
import { strings } from "./strings.ts";

const mostOffered = 8;

interface Props {
  label: string;
  text: string;
  onChange: (text: string) => void;
  /** Whom the comment is for. Only they can be mentioned. */
  view: View;
  /** Those whom it mentioned before this edit. It then takes the focus. */
  earlierIds?: string[];
  onSend: (said: { text: string; mentionedIds: string[] }) => void;
  sending: Sending;
  /** Its buttons, of which one submits. */
  children: ReactNode;
}

export function CommentField({ label, text, onChange, view, earlierIds, onSend, sending, children }: Props) {
  const { t } = useLanguage();
  const { members } = useProject().project;
  const [pickedIds, setPickedIds] = useState(earlierIds ?? []);

  const people = members.map(({ userId, ...member }) => ({
    ...member,
    id: userId,
    reads: view === "members" || member.role === "reviewer",
  }));
  const named = mentionedIn(text, people, pickedIds);
  const unreached = named.filter(({ reads }) => !reads).map(({ name }) => name);

  function complete(whole: string, caret: number): Offer | null {
    const mention = mentionAt(whole, caret);
    if (!mention) return null;

    const sought = mention.typed.toLowerCase();
    const completions = people
      .filter(
        ({ reads, name, email }) =>
          reads && (name.toLowerCase().includes(sought) || email.startsWith(sought)),
      )
      .slice(0, mostOffered)
      .map(({ id, name, role, email }) => ({
        key: id,
        label: name,
        aside: `${t(roleNames[role])} · ${email}`,
        insert: `@${name} `,
      }));

    return { from: mention.from, to: caret, completions };
  }

  function send() {
    if (sending.isPending || !text.trim()) return;

    onSend({ text, mentionedIds: named.filter(({ reads }) => reads).map(({ id }) => id) });
  }

  return (
    <form
      className={classes.form}
      onSubmit={(event) => {
        event.preventDefault();
        send();
      }}
    >
      <CompletingText
        aria-label={label}
        listLabel={t(strings.people)}
        placeholder={t(strings.commentHint)}
        minRows={2}
        maxRows={12}
        maxLength={maxCommentLength}
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- it was opened in order to be typed into
        autoFocus={earlierIds !== undefined}
        readOnly={sending.isPending}
        value={text}
        complete={complete}
        onChange={(next, picked) => {
          if (picked) setPickedIds([...pickedIds, picked.key]);
          onChange(next);
        }}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && send()}
      />
      {unreached.length > 0 && <Notice tone="warning">{t(strings.unreached(unreached))}</Notice>}
      <SendingFailure sending={sending} />
      <div className={classes.buttons}>{children}</div>
    </form>
  );
}
