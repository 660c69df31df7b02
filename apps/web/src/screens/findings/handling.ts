import { type FindingStatus, type Outcome, openStatuses } from "@tieout/shared";
import { createContext, use, useState } from "react";
import { useProject } from "../../project/context.ts";
import { seen, useMove } from "./commands.ts";
import type { Finding } from "./queries.ts";

/** What is being done to a finding in a dialog. `hiddenReason` is one to start from, which only reviewers have seen. */
export type Task =
  | { kind: "supply"; findingId: string }
  | { kind: "close"; findingId: string; outcome: Outcome; hiddenReason?: string; onClosed?: () => void };

export function useHandlingState() {
  const { projectId, may } = useProject();
  const moving = useMove();
  const [task, setTask] = useState<Task>();
  const [lastMovedId, setLastMovedId] = useState<string>();

  /** A card is in its new column at once, and goes back if the server refuses. */
  const statusOf = ({ id, status }: Finding) =>
    moving.isPending && moving.variables.findingId === id ? moving.variables.to : status;

  return {
    task,
    setTask,
    lastMovedId,
    statusOf,

    allows: (finding: Finding, to: FindingStatus) =>
      may(finding.open && openStatuses.includes(to) ? "finding.work" : "finding.close"),

    /** A move that closes a finding waits for its reason. `place` puts the card in its column's order. */
    move: (finding: Finding, to: FindingStatus, place?: () => void): void => {
      setLastMovedId(finding.id);

      if (to === statusOf(finding)) {
        place?.();
      } else if (openStatuses.includes(to)) {
        moving.mutate({ ...seen(projectId, finding), to });
        place?.();
      } else {
        const outcome = to === "not_applicable" ? to : "explained";
        setTask({ kind: "close", findingId: finding.id, outcome, onClosed: place });
      }
    },
  };
}

export const HandlingContext = createContext<ReturnType<typeof useHandlingState> | null>(null);

/** What the board, the list and the panel can all do to a finding. */
export function useHandling() {
  const handling = use(HandlingContext);
  if (!handling) throw new Error("useHandling is for parts of the findings screen");

  return handling;
}
