import { ActionIcon } from "@mantine/core";
import { IconDots } from "@tabler/icons-react";
import type { FindingStatus } from "@tieout/shared";
import { type DragEvent, useState } from "react";
import { Link } from "wouter";
import { useLanguage } from "../../language/language.tsx";
import { paths } from "../../paths.ts";
import { useProject } from "../../project/context.ts";
import layout from "../../ui/layout.module.css";
import { Avatar } from "../../ui/marks.tsx";
import classes from "./board.module.css";
import { SeverityTag, StatusIcon } from "./marks.tsx";
import { MoveMenu } from "./menus.tsx";
import { type Moves, statuses } from "./moves.ts";
import type { Finding } from "./queries.ts";
import { statusNames, strings } from "./strings.ts";

interface Props {
  findings: Finding[];
  openId: string | undefined;
  moves: Moves;
}

/** The id of a card's link, for giving it back the focus. */
export const cardId = (findingId: string) => `finding-${findingId}`;

export function Board({ findings, openId, moves }: Props) {
  const { t } = useLanguage();
  const [dragged, setDragged] = useState<Finding>();
  const [over, setOver] = useState<FindingStatus>();

  const takes = (status: FindingStatus) =>
    dragged && dragged.status !== status && moves.allows(dragged, status);

  function endDrag(): void {
    setDragged(undefined);
    setOver(undefined);
  }

  function dropTarget(status: FindingStatus) {
    if (!dragged || !takes(status)) return { "data-barred": dragged && dragged.status !== status };

    const accept = (event: DragEvent) => {
      event.preventDefault();
      setOver(status);
    };

    return {
      "data-over": over === status,
      onDragEnter: accept,
      onDragOver: accept,
      onDragLeave: () => setOver(undefined),
      onDrop(event: DragEvent) {
        event.preventDefault();
        moves.move(dragged, status);
        endDrag();
      },
    };
  }

  return (
    <div className={classes.board}>
      {statuses.map((status) => {
        const here = findings.filter((finding) => moves.statusOf(finding) === status);

        return (
          <section
            key={status}
            className={classes.column}
            aria-label={t(statusNames[status])}
            {...dropTarget(status)}
          >
            <h3>
              <StatusIcon status={status} />
              {t(statusNames[status])}
              <span className={layout.faint}>{here.length}</span>
            </h3>
            {here.map((finding) => (
              <Card
                key={finding.id}
                finding={finding}
                isOpen={finding.id === openId}
                moves={moves}
                onDragStart={() => setDragged(finding)}
                onDragEnd={endDrag}
              />
            ))}
          </section>
        );
      })}
    </div>
  );
}

interface CardProps {
  finding: Finding;
  isOpen: boolean;
  moves: Moves;
  onDragStart: () => void;
  onDragEnd: () => void;
}

function Card({ finding, isOpen, moves, onDragStart, onDragEnd }: CardProps) {
  const { t } = useLanguage();
  const { projectId, may } = useProject();
  const { id, number, title, detail, owner, open, decision } = finding;

  // A card that moves is made anew in its column. The focus follows it there, unless it has gone elsewhere.
  const followFocus = (link: HTMLElement | null) => {
    if (moves.lastMovedId === id && document.activeElement === document.body)
      link?.focus({ preventScroll: true });
  };

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- its menu does what dragging does
    <article
      className={classes.card}
      aria-labelledby={cardId(id)}
      data-open={isOpen || undefined}
      draggable={moves.allows(finding, "todo")}
      onDragStart={(event) => {
        event.dataTransfer.setData("text/plain", t(title));
        event.dataTransfer.effectAllowed = "move";
        onDragStart();
      }}
      onDragEnd={onDragEnd}
    >
      <Link
        id={cardId(id)}
        ref={followFocus}
        href={paths.finding(projectId, id)}
        className={layout.cover}
        aria-current={isOpen || undefined}
        draggable={false}
      >
        {t(title)}
      </Link>
      <p className={classes.detail}>
        {open ? detail && t(detail) : (decision?.reason ?? t(strings.byCheck))}
      </p>

      <div className={classes.foot}>
        <span className={layout.faint}>#{number}</span>
        <SeverityTag finding={finding} />
        <span className={classes.owner}>
          {owner && <Avatar person={owner} size={16} />}
          <span>{owner?.name}</span>
        </span>
        {may("finding.work") && (
          <MoveMenu finding={finding} moves={moves}>
            <ActionIcon size={24} aria-label={t(strings.moveOf(number))}>
              <IconDots size={15} />
            </ActionIcon>
          </MoveMenu>
        )}
      </div>
    </article>
  );
}
