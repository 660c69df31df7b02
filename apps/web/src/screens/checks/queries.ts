import { useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { type Outputs, trpc } from "../../api/trpc.ts";
import { useProject } from "../../project/context.ts";

export type RunRecord = Outputs["runs"]["get"];
export type Result = RunRecord["checks"][number];
export type Planning = Outputs["planning"]["get"];

export function useRuns() {
  const { projectId } = useProject();

  return useInfiniteQuery(
    trpc.runs.list.infiniteQueryOptions({ projectId }, { getNextPageParam: ({ nextCursor }) => nextCursor }),
  );
}

export function useRecord(runId: string) {
  const { projectId } = useProject();

  return useQuery(trpc.runs.get.queryOptions({ projectId, runId }));
}

export function useEvidence(checkId: string) {
  const { projectId } = useProject();

  return useQuery(trpc.runs.evidence.queryOptions({ projectId, checkId }));
}

export function usePlanning() {
  const { projectId } = useProject();

  return useQuery(trpc.planning.get.queryOptions({ projectId }));
}

export function useSetPlanning() {
  return useMutation(trpc.planning.set.mutationOptions({ meta: { failsInPlace: true } }));
}
