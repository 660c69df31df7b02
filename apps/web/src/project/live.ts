import type { ProjectEvent } from "@tieout/shared";
import { useSubscription } from "@trpc/tanstack-react-query";
import { useEffect, useState } from "react";
import { isPassing } from "../api/refusal.ts";
import { queryClient, trpc } from "../api/trpc.ts";
import { coalesce } from "./coalesce.ts";

/** A reconnection that is quicker than this is not worth a word. */
const patienceMs = 1500;
const burstMs = 40;

const everything = [
  "projects",
  "materials",
  "facts",
  "parties",
  "registers",
  "runs",
  "planning",
  "figures",
  "findings",
  "comments",
  "notes",
  "scenarios",
  "reports",
] as const;
type Feature = (typeof everything)[number];

/** The features whose answers an event can change. One that is not named here refreshes them all. */
function affectedBy({ type }: ProjectEvent): readonly Feature[] {
  if (type === "run.queued" || type === "run.progressed") return ["runs"];
  if (type === "board.exported") return [];
  if (type === "material.shared") return everything;
  if (/^(material|fact)\./.test(type)) return ["materials", "facts", "parties", "registers", "runs"];
  if (type === "finding.shared") return everything;
  if (type.startsWith("comment.")) return ["comments"];
  if (type === "register.changed") return ["registers", "parties", "runs"];
  if (type.startsWith("finding.")) return ["findings", "reports"];
  if (/^(report|suggestion|section)\./.test(type)) return ["reports"];

  return everything;
}

const refresh = coalesce<Feature>(burstMs, (features) =>
  Promise.all(
    features.map(async (feature) => {
      const filter = trpc[feature].pathFilter();

      // An answer that is on its way may be older than the event, and a first one is not replaced by itself.
      await queryClient.cancelQueries(filter);
      await queryClient.invalidateQueries(filter);
    }),
  ),
);

export type Connection = "live" | "offline" | "forbidden";

/** Keeps every query of the project fresh, from the event after `lastEvent`. The client resumes by itself. */
export function useLiveUpdates(projectId: string, lastEvent: number): Connection {
  const [lastEventId] = useState(String(lastEvent));
  const { status, error, reset } = useSubscription(
    trpc.events.follow.subscriptionOptions(
      { projectId, lastEventId },
      {
        onData: ({ data }) => refresh(affectedBy(data)),
        // Whatever failed while the server was away is asked for again.
        onStarted: () =>
          void queryClient.refetchQueries({ type: "active", predicate: ({ state }) => state.error !== null }),
      },
    ),
  );

  const ended = status === "error";
  const forbidden = ended && !isPassing(error);
  const connected = status === "pending";
  const [lost, setLost] = useState(false);

  useEffect(() => {
    const timer = setTimeout(() => setLost(!connected), connected ? 0 : patienceMs);
    return () => clearTimeout(timer);
  }, [connected]);

  useEffect(() => {
    if (!ended || forbidden) return undefined;

    const timer = setTimeout(reset, patienceMs);
    return () => clearTimeout(timer);
  }, [ended, forbidden, reset]);

  if (forbidden) return "forbidden";
  return lost ? "offline" : "live";
}
