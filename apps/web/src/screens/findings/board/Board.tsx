import { VisuallyHidden } from "@mantine/core";
import { type FindingStatus, findingStatuses, groupBy, statusLabels } from "@tieout/shared";
import { type KeyboardEvent, useState } from "react";
import { useLanguage } from "../../../language/language.tsx";
import { useHandling } from "../handling.ts";
import type { Finding } from "../queries.ts";
import classes from "./board.module.css";
import { Card } from "./Card.tsx";
import { cardId } from "./CardLink.tsx";
import { Column } from "./Column.tsx";
import { strings } from "./strings.ts";
import { useOrder } from "./use-order.ts";

const steps: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function Board({ all, shown }: { all: Finding[]; shown: Finding[] }) {
  const { t } = useLanguage();
  const { statusOf, allows, move } = useHandling();
  const order = useOrder();
  const [dragged, setDragged] = useState<Finding>();
  const [announcement, announce] = useState("");

  // A card is placed among all of its column, so that a filter does not shuffle what it hides.
  const wholeColumns = groupBy(order.inOrder(all), statusOf);
  const columns = groupBy(order.inOrder(shown), statusOf);
  const cardsIn = (status: FindingStatus): Finding[] => columns.get(status) ?? [];

  /** `position` counts from 0, among the other cards on show there. */
  function put(finding: Finding, to: FindingStatus, position: number): void {
    const others = cardsIn(to).filter(({ id }) => id !== finding.id);

    move(finding, to, () => {
      order.place(finding, wholeColumns.get(to) ?? [], others[position]);
      announce(t(strings.placed(finding.number, t(statusLabels[to]), Math.min(position, others.length) + 1)));
    });
  }

  function obey(event: KeyboardEvent, finding: Finding, position: number): void {
    const step = steps[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;

    event.preventDefault();
    const [across, down] = step;
    const column = findingStatuses.indexOf(statusOf(finding));

    if (event.shiftKey) {
      const to = findingStatuses[column + across];
      if (to && allows(finding, to)) put(finding, to, Math.max(position + down, 0));
      return;
    }

    const ahead =
      across < 0 ? findingStatuses.slice(0, column).toReversed() : findingStatuses.slice(column + across);
    const cards = ahead.map(cardsIn).find(({ length }) => length > 0) ?? [];
    const links = cards.slice(0, position + down + 1).map(({ id }) => document.getElementById(cardId(id)));
    links.findLast(Boolean)?.focus();
  }

  return (
    <div className={classes.board}>
      {findingStatuses.map((status) => (
        <Column
          key={status}
          status={status}
          cards={cardsIn(status)}
          dragged={dragged}
          onDrop={(finding, position) => {
            put(finding, status, position);
            setDragged(undefined);
          }}
        >
          {(finding, position) => (
            <Card
              key={finding.id}
              finding={finding}
              isDragged={finding.id === dragged?.id}
              onDrag={setDragged}
              onKeyDown={(event) => obey(event, finding, position)}
            />
          )}
        </Column>
      ))}
      <VisuallyHidden aria-live="polite">{announcement || t(strings.keys)}</VisuallyHidden>
    </div>
  );
}
