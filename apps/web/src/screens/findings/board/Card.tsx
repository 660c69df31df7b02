import { outcomeLabels } from "@tieout/shared";
import type { KeyboardEvent } from "react";
import { useLanguage } from "../../../language/language.tsx";
import layout from "../../../ui/layout.module.css";
import { Avatar } from "../../../ui/marks.tsx";
import { CommentCount } from "../discussion/CommentCount.tsx";
import { useHandling } from "../handling.ts";
import { SeverityTag, Traits } from "../marks.tsx";
import type { Finding } from "../queries.ts";
import { strings } from "../strings.ts";
import classes from "./board.module.css";
import { CardLink, cardId } from "./CardLink.tsx";
import { CardMenu } from "./CardMenu.tsx";

interface Props {
  finding: Finding;
  isDragged: boolean;
  /** Told of the card when a drag starts, and of none when it ends. */
  onDrag: (finding: Finding | undefined) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

export function Card({ finding, isDragged, onDrag, onKeyDown }: Props) {
  const { t } = useLanguage();
  const { allows } = useHandling();
  const { id, number, title, detail, open, decision } = finding;
  const closing = decision
    ? strings.decided(t(outcomeLabels[decision.outcome]), decision.reason)
    : strings.byCheck;

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- its link's keys do what dragging does
    <article
      className={classes.card}
      aria-labelledby={cardId(id)}
      data-dragged={isDragged || undefined}
      draggable={allows(finding, "todo")}
      onDragStart={(event) => {
        event.dataTransfer.setData("text/plain", t(title));
        event.dataTransfer.effectAllowed = "move";
        onDrag(finding);
      }}
      onDragEnd={() => onDrag(undefined)}
    >
      <CardLink finding={finding} onKeyDown={onKeyDown} />
      <p className={classes.detail}>{t(open ? detail : closing)}</p>
      <div className={classes.traits}>
        <Traits finding={finding} />
      </div>

      <div className={classes.foot}>
        <span className={layout.faint}>#{number}</span>
        <SeverityTag finding={finding} />
        <CommentCount finding={finding} />
        <Owner finding={finding} />
        <CardMenu finding={finding} />
      </div>
    </article>
  );
}

export function Owner({ finding: { owner } }: { finding: Finding }) {
  return (
    <span className={classes.owner}>
      {owner && <Avatar person={owner} size={16} />}
      <span>{owner?.name}</span>
    </span>
  );
}
