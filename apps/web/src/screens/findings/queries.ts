import { useMutation, useQuery } from "@tanstack/react-query";
import { type Outputs, queryClient, trpc } from "../../api/trpc.ts";
import { useProject } from "../../project/context.ts";

export type Finding = Outputs["findings"]["list"][number];
export type FindingDetails = Outputs["findings"]["get"];
export type Check = Outputs["runs"]["checks"]["checks"][number];

export function useFindings() {
  const { projectId } = useProject();

  return useQuery(trpc.findings.list.queryOptions({ projectId }));
}

export function useFinding(findingId: string) {
  const { projectId } = useProject();

  return useQuery(trpc.findings.get.queryOptions({ projectId, findingId }));
}

export function useMissing() {
  const { projectId } = useProject();

  return useQuery(trpc.findings.missing.queryOptions({ projectId }));
}

export function useChecks() {
  const { projectId } = useProject();

  return useQuery(trpc.runs.checks.queryOptions({ projectId }));
}

/** The next command needs the finding's new revision, so one is not done until that has arrived. */
const onSettled = () => queryClient.invalidateQueries(trpc.findings.pathFilter());

export function useMove({ failsInPlace }: { failsInPlace: boolean }) {
  return useMutation(trpc.findings.move.mutationOptions({ onSettled, meta: { failsInPlace } }));
}

export function useAssign() {
  return useMutation(trpc.findings.assign.mutationOptions({ onSettled }));
}
