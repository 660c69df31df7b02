import type { FindingStatus } from "@tieout/shared";
import { useState } from "react";
import { useProject } from "../../project/context.ts";
import { type Finding, useMove } from "./queries.ts";

export const statuses: FindingStatus[] = [
  "todo",
  "awaiting_material",
  "to_review",
  "resolved",
  "not_applicable",
];

const closes = (status: FindingStatus) => status === "resolved" || status === "not_applicable";

/** Moving findings between columns. A move that closes one waits in `closing` for its reason. */
export function useMoves() {
  const { projectId, may } = useProject();
  const moving = useMove({ failsInPlace: false });
  const sending = useMove({ failsInPlace: true });
  const [closing, setClosing] = useState<{ finding: Finding; to: FindingStatus }>();
  const [lastMovedId, setLastMovedId] = useState<string>();

  const seen = ({ id, revision }: Finding) => ({ projectId, findingId: id, revision });

  function stopClosing(): void {
    setClosing(undefined);
    sending.reset();
  }

  return {
    lastMovedId,

    allows: (finding: Finding, to: FindingStatus) =>
      may(finding.open && !closes(to) ? "finding.work" : "finding.close"),

    /** A card is in its new column at once, and goes back if the server refuses. */
    statusOf: ({ id, status }: Finding) =>
      moving.isPending && moving.variables.findingId === id ? moving.variables.to : status,

    move(finding: Finding, to: FindingStatus): void {
      setLastMovedId(finding.id);
      if (closes(to)) setClosing({ finding, to });
      else moving.mutate({ ...seen(finding), to });
    },

    closing: closing && {
      ...closing,
      sending,
      cancel: stopClosing,
      confirm: (reason: string) =>
        sending.mutate({ ...seen(closing.finding), to: closing.to, reason }, { onSuccess: stopClosing }),
    },
  };
}

export type Moves = ReturnType<typeof useMoves>;
