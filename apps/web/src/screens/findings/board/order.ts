import { type Severity, severities, type View } from "@tieout/shared";

/** A card's place among all cards: in any column, a lower rank lies higher. */
export interface Ranked {
  id: string;
  view: View;
  rank: number;
}

/** Members' cards stay this far apart, which leaves room for thousands of the reviewers' between any two. */
const finestStep = 1e-3;

/** Until someone places a card, the gravest come first, and then the oldest. */
export function firstRank({ severity, number }: { severity: Severity; number: number }): number {
  return severities.indexOf(severity) * 1e6 + number;
}

/** Spaces cards evenly between two ranks, either of which may be absent. */
function spread(cards: Ranked[], above: number | undefined, below: number | undefined) {
  const gaps = cards.length + 1;
  const start = above ?? (below ?? 0) - gaps;
  const step = below === undefined ? 1 : (below - start) / gaps;

  return { step, cards: cards.map((card, index) => ({ ...card, rank: start + step * (index + 1) })) };
}

/** Ranks one card between its neighbours, and them too where they leave it no room. */
function fit(cards: Ranked[], index: number): Ranked[] {
  for (let reach = 0; ; reach = reach * 2 + 1) {
    const [from, to] = [Math.max(index - reach, 0), index + reach + 1];
    const spaced = spread(cards.slice(from, to), cards[from - 1]?.rank, cards[to]?.rank);
    if (spaced.step >= finestStep) return spaced.cards;
  }
}

const ascends = (ranks: number[]) => ranks.every((rank, index) => rank > (ranks[index - 1] ?? -Infinity));

/**
 * The new ranks that put a column in the given order, after one of its cards was moved there. A rank that members can
 * read depends on members' cards alone, so that it tells nothing of those for reviewers.
 */
export function ranksAfterMove(column: Ranked[], movedId: string): Ranked[] {
  const shared = column.filter(({ view }) => view === "members");
  const moved = shared.findIndex(({ id }) => id === movedId);
  const changed = new Map((moved < 0 ? [] : fit(shared, moved)).map((card) => [card.id, card]));

  let above: number | undefined;
  let between: Ranked[] = [];

  function closeGap(below: number | undefined): void {
    const ranks = [above, ...between.map(({ rank }) => rank), below].filter((rank) => rank !== undefined);
    if (!ascends(ranks)) for (const card of spread(between, above, below).cards) changed.set(card.id, card);

    above = below;
    between = [];
  }

  for (const card of column) {
    if (card.view === "reviewers") between.push(card);
    else closeGap((changed.get(card.id) ?? card).rank);
  }
  closeGap(undefined);

  return [...changed.values()];
}
