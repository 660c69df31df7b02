import { boardDocumentId, type View } from "@tieout/shared";
import { useEffect, useState } from "react";
import { useMe } from "../../../api/me.ts";
import { useSharedDocument } from "../../../collab/open-documents.ts";
import { useProject } from "../../../project/context.ts";
import type { Finding } from "../queries.ts";
import { firstRank, type Ranked, ranksAfterMove } from "./order.ts";

/** The ranks that people have given one audience's cards. They are not worth a local copy. */
function useRanks(view: View, wanted: boolean) {
  const { projectId } = useProject();
  const shared = useSharedDocument(useMe().id, wanted ? boardDocumentId(projectId, view) : null, false);
  const map = shared?.document.doc.getMap("ranks");
  const [ranks, setRanks] = useState(new Map<string, unknown>());

  useEffect(() => {
    if (!map) return undefined;

    const read = () => setRanks(new Map(map.entries()));
    read();
    map.observe(read);

    return () => map.unobserve(read);
  }, [map]);

  return {
    ranks,

    save(cards: Ranked[]): void {
      map?.doc?.transact(() => {
        for (const card of cards) if (card.view === view) map.set(card.id, card.rank);
      });
    },
  };
}

/** The order of the cards, which everyone who has the board open shares. */
export function useOrder() {
  const { may } = useProject();
  const boards = {
    members: useRanks("members", true),
    reviewers: useRanks("reviewers", may("audience.set")),
  };

  function rankOf(finding: Finding): number {
    const given = boards[finding.view].ranks.get(finding.id);

    return typeof given === "number" && Number.isFinite(given) ? given : firstRank(finding);
  }

  return {
    inOrder: (findings: Finding[]) => findings.toSorted((a, b) => rankOf(a) - rankOf(b)),

    /** Puts a card before another of a column's, or else last. */
    place(card: Finding, column: Finding[], before: Finding | undefined): void {
      const others = column.filter(({ id }) => id !== card.id);
      const wanted = others.toSpliced(before ? others.indexOf(before) : others.length, 0, card);
      const ranked = wanted.map((each) => ({ id: each.id, view: each.view, rank: rankOf(each) }));
      const changed = ranksAfterMove(ranked, card.id);

      boards.members.save(changed);
      boards.reviewers.save(changed);
    },
  };
}
