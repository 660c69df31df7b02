import { ActionIcon, Tooltip } from "@mantine/core";
import { IconCheck, IconFileSearch, IconRefresh, IconX } from "@tabler/icons-react";
import { type Edit, textOf } from "@tieout/editor";
import { describePlace } from "@tieout/shared";
import { Fragment, useEffect, useRef } from "react";
import { useLanguage } from "../../language/language.tsx";
import { showTime } from "../../language/time.ts";
import { Avatar, Tag } from "../../ui/marks.tsx";
import type { Decision } from "./commands.ts";
import { useDesk } from "./desk-context.ts";
import classes from "./margin.module.css";
import type { Suggestion } from "./report.ts";
import { strings } from "./strings.ts";

interface Props {
  suggestion: Suggestion;
  active: boolean;
  onActivate: () => void;
  /** Null for someone who may not decide. */
  onDecide: ((decision: Decision["decision"]) => void) | null;
}

function wordsOf(edit: Edit): { removed?: string; added?: string } {
  switch (edit.kind) {
    case "replaceFigure":
      return { removed: edit.from.text, added: edit.to.text };
    case "addBlock":
      return { added: textOf(edit.block) };
    case "insert":
      return { added: edit.content.map(textOf).join("") };
    case "removeBlock":
    case "delete":
      return { removed: edit.quote };
  }
}

export function SuggestionCard({ suggestion, active, onActivate, onDecide }: Props) {
  const { t, language } = useLanguage();
  const { inspect } = useDesk();
  const { author, createdAt, reason, evidence, edits, outdated } = suggestion;
  const card = useRef<HTMLLIElement>(null);

  useEffect(() => {
    if (active && !card.current?.matches(":hover")) card.current?.scrollIntoView({ block: "nearest" });
  }, [active]);

  const decisions = [
    ...(outdated ? [] : [{ decision: "accept", Icon: IconCheck } as const]),
    { decision: "reject", Icon: IconX } as const,
  ];

  return (
    <li
      ref={card}
      className={classes.card}
      aria-label={t(reason)}
      data-active={active}
      data-outdated={outdated}
      onPointerEnter={onActivate}
      onFocusCapture={onActivate}
    >
      <div className={classes.byline}>
        {author ? <Avatar person={author} size={18} /> : <IconRefresh size={14} aria-hidden />}
        <span className={classes.author}>{author?.name ?? t(strings.byCheck)}</span>
        <time dateTime={createdAt}>{showTime(createdAt, language)}</time>

        {onDecide &&
          decisions.map(({ decision, Icon }) => (
            <Tooltip key={decision} label={t(strings[decision])}>
              <ActionIcon
                size={24}
                data-decision={decision}
                aria-label={t(strings[decision])}
                onClick={() => onDecide(decision)}
              >
                <Icon size={16} aria-hidden />
              </ActionIcon>
            </Tooltip>
          ))}
      </div>

      <p className={classes.edits}>
        {edits.map(wordsOf).map(({ removed, added }, index) => (
          <Fragment key={index}>
            {removed !== undefined && <del>{removed.trim() || t(strings.lineBreak)}</del>}{" "}
            {added !== undefined && <ins>{added.trim() || t(strings.lineBreak)}</ins>}{" "}
          </Fragment>
        ))}
      </p>

      <p className={classes.reason}>{t(reason)}</p>

      {outdated && (
        <p className={classes.reason}>
          <Tag tone="warning">{t(strings.outdated)}</Tag> {t(strings.outdatedWhy)}
        </p>
      )}

      {evidence.map(({ file, place }, chosen) => (
        <button
          key={chosen}
          type="button"
          className={classes.evidence}
          onClick={() => inspect({ kind: "evidence", sources: evidence, chosen })}
        >
          <IconFileSearch size={13} aria-hidden />
          <span>{[describePlace(place, language), file].filter(Boolean).join(" · ")}</span>
        </button>
      ))}
    </li>
  );
}
