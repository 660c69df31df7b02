import type { KeyboardEvent } from "react";
import { Link, useParams } from "wouter";
import { useLanguage } from "../../../language/language.tsx";
import layout from "../../../ui/layout.module.css";
import { useHandling } from "../handling.ts";
import type { Finding } from "../queries.ts";
import { useAddress } from "./address.ts";

/** The id of a card's link, for giving it the focus. */
export const cardId = (findingId: string) => `finding-${findingId}`;

interface Props {
  finding: Finding;
  onKeyDown?: (event: KeyboardEvent) => void;
}

/** A finding's title, which makes all of its card or row open it. */
export function CardLink({ finding: { id, title }, onKeyDown }: Props) {
  const { t } = useLanguage();
  const { findingId } = useParams<{ findingId?: string }>();
  const { pathTo } = useAddress();
  const { lastMovedId } = useHandling();

  // A card that moves is made anew in its column. The focus follows it there, unless it has gone elsewhere.
  const followFocus = (link: HTMLElement | null) => {
    if (lastMovedId === id && document.activeElement === document.body) link?.focus({ preventScroll: true });
  };

  return (
    <Link
      id={cardId(id)}
      ref={followFocus}
      href={pathTo(id)}
      className={layout.cover}
      aria-current={id === findingId || undefined}
      draggable={false}
      onKeyDown={onKeyDown}
    >
      {t(title)}
    </Link>
  );
}
