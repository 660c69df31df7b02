import { useQuery } from "@tanstack/react-query";
import { type Outputs, trpc } from "../../api/trpc.ts";
import { useProject } from "../../project/context.ts";

export type Finding = Outputs["findings"]["list"][number];
export type FindingDetails = Outputs["findings"]["get"];
export type Decision = FindingDetails["decisions"][number];
export type Missing = Outputs["findings"]["missing"];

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

export function useUndecided() {
  const { projectId } = useProject();

  return useQuery(trpc.runs.undecided.queryOptions({ projectId }));
}
