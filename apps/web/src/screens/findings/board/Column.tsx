import { type FindingStatus, statusLabels } from "@tieout/shared";
import { type DragEvent, type ReactNode, useState } from "react";
import { useLanguage } from "../../../language/language.tsx";
import layout from "../../../ui/layout.module.css";
import { useHandling } from "../handling.ts";
import { StatusIcon } from "../marks.tsx";
import type { Finding } from "../queries.ts";
import classes from "./board.module.css";
import { usePages } from "./pages.tsx";

const cardsInPage = 30;

interface Props {
  status: FindingStatus;
  cards: Finding[];
  dragged: Finding | undefined;
  /** `position` counts from 0, among the column's other cards. */
  onDrop: (finding: Finding, position: number) => void;
  children: (finding: Finding, position: number) => ReactNode;
}

/** Where a card would land, and how far down the column's list the line that shows it lies. */
function landingOf({ currentTarget, clientY }: DragEvent) {
  const others = [...currentTarget.querySelectorAll<HTMLElement>("article:not([data-dragged])")];
  const above = others.filter((card) => card.getBoundingClientRect().top + card.offsetHeight / 2 < clientY);
  const last = above.at(-1);

  return { position: above.length, top: last ? last.offsetTop + last.offsetHeight : 0 };
}

export function Column({ status, cards, dragged, onDrop, children }: Props) {
  const { t } = useLanguage();
  const { allows } = useHandling();
  const { drawn, more } = usePages(cards, cardsInPage);
  const [lineAt, setLineAt] = useState<number>();
  if (!dragged && lineAt !== undefined) setLineAt(undefined);

  function dropTarget() {
    if (!dragged || !allows(dragged, status)) return { "data-barred": dragged && true };

    const accept = (event: DragEvent) => {
      event.preventDefault();
      setLineAt(landingOf(event).top);
    };

    return {
      onDragEnter: accept,
      onDragOver: accept,
      onDragLeave({ currentTarget, relatedTarget }: DragEvent) {
        if (!(relatedTarget instanceof Node && currentTarget.contains(relatedTarget))) setLineAt(undefined);
      },
      onDrop(event: DragEvent) {
        event.preventDefault();
        onDrop(dragged, landingOf(event).position);
      },
    };
  }

  return (
    <section className={classes.column} aria-label={t(statusLabels[status])} {...dropTarget()}>
      <h2>
        <StatusIcon status={status} />
        {t(statusLabels[status])}
        <span className={layout.faint}>{cards.length}</span>
      </h2>
      <div className={classes.cards}>
        {drawn.map(children)}
        {more}
        {lineAt !== undefined && <span className={classes.landing} style={{ top: lineAt }} />}
      </div>
    </section>
  );
}
