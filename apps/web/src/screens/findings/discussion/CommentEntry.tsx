import { ActionIcon, Button, Menu } from "@mantine/core";
import { useInViewport } from "@mantine/hooks";
import { IconDots } from "@tabler/icons-react";
import { useEffect, useRef, useState } from "react";
import { useSearchParams } from "wouter";
import { useMe } from "../../../api/me.ts";
import { useLanguage } from "../../../language/language.tsx";
import { showTime } from "../../../language/time.ts";
import { useProject } from "../../../project/context.ts";
import { FormDialog } from "../../../ui/dialogs.tsx";
import layout from "../../../ui/layout.module.css";
import { Avatar } from "../../../ui/marks.tsx";
import { words } from "../../../ui/strings.ts";
import { ReviewersTag } from "../marks.tsx";
import { CommentField } from "./CommentField.tsx";
import classes from "./discussion.module.css";
import { splitAtMentions } from "./mentions.ts";
import { type Comment, useEditComment, useMarkSeen, useWithdrawComment } from "./queries.ts";
import { strings } from "./strings.ts";

/** The comment that the address names comes into view. */
const arrive = (element: HTMLElement | null) => element?.scrollIntoView({ block: "center" });

/** A mention is seen once its comment is on screen, or its address is opened. */
function useSeeing({ id: commentId, unseen }: Comment, isAddressed: boolean) {
  const { projectId } = useProject();
  const { ref, inViewport } = useInViewport<HTMLDivElement>();
  const { mutate } = useMarkSeen();
  const isSeenNow = unseen && (inViewport || isAddressed);

  useEffect(() => {
    if (isSeenNow) mutate({ projectId, commentId });
  }, [isSeenNow, mutate, projectId, commentId]);

  return ref;
}

export function CommentEntry({ comment }: { comment: Comment }) {
  const { id, author, text, view, at, edited, mentioned } = comment;
  const { t, language } = useLanguage();
  const isMine = author?.id === useMe().id;
  const [task, setTask] = useState<"edit" | "withdraw" | null>(null);
  const isAddressed = useSearchParams()[0].get("comment") === id;
  const seeing = useSeeing(comment, isAddressed);
  const menuButton = useRef<HTMLButtonElement>(null);

  function finish() {
    setTask(null);
    menuButton.current?.focus();
  }

  return (
    <li
      className={classes.comment}
      aria-current={isAddressed || undefined}
      ref={isAddressed ? arrive : undefined}
    >
      <div className={classes.byline} ref={seeing}>
        {author && <Avatar person={author} size={18} />}
        <b>{author?.name}</b>
        <time dateTime={at}>{showTime(at, language)}</time>
        {edited && text !== null && <span>· {t(strings.edited)}</span>}
        {view === "reviewers" && <ReviewersTag />}
        {isMine && text !== null && (
          <Menu returnFocus={task === null}>
            <Menu.Target>
              <ActionIcon ref={menuButton} size={22} ml="auto" aria-label={t(strings.actions)}>
                <IconDots size={15} aria-hidden />
              </ActionIcon>
            </Menu.Target>
            <Menu.Dropdown>
              <Menu.Item onClick={() => setTask("edit")}>{t(strings.edit)}</Menu.Item>
              <Menu.Item onClick={() => setTask("withdraw")}>{t(strings.withdraw)}</Menu.Item>
            </Menu.Dropdown>
          </Menu>
        )}
      </div>

      {task === "edit" ? (
        <Editing comment={comment} onDone={finish} />
      ) : (
        <p className={classes.said}>
          {text === null && <span className={layout.faint}>{t(strings.withdrawn)}</span>}
          {splitAtMentions(text ?? "", mentioned).map((part, index) =>
            index % 2 === 0 ? part : <b key={index}>@{part}</b>,
          )}
        </p>
      )}
      {task === "withdraw" && <Withdrawing comment={comment} onDone={finish} />}
    </li>
  );
}

interface TaskProps {
  comment: Comment;
  onDone: () => void;
}

function Editing({ comment, onDone }: TaskProps) {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const [text, setText] = useState(comment.text ?? "");
  const edit = useEditComment();

  return (
    <CommentField
      label={t(strings.yourComment)}
      text={text}
      view={comment.view}
      earlierIds={comment.mentioned.map(({ id }) => id)}
      sending={edit}
      onChange={setText}
      onSend={(said) => edit.mutate({ projectId, commentId: comment.id, ...said }, { onSuccess: onDone })}
    >
      <Button size="xs" variant="subtle" ml="auto" onClick={onDone}>
        {t(words.cancel)}
      </Button>
      <Button type="submit" size="xs" variant="default" disabled={!text.trim()} loading={edit.isPending}>
        {t(words.save)}
      </Button>
    </CommentField>
  );
}

function Withdrawing({ comment, onDone }: TaskProps) {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const withdraw = useWithdrawComment();

  return (
    <FormDialog
      title={t(strings.withdrawTitle)}
      submitLabel={t(strings.withdraw)}
      sending={withdraw}
      onClose={onDone}
      onSubmit={() => withdraw.mutate({ projectId, commentId: comment.id }, { onSuccess: onDone })}
    >
      <p>{t(strings.withdrawHow)}</p>
    </FormDialog>
  );
}
