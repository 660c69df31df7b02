import { useMutation, useQuery } from "@tanstack/react-query";
import { type Outputs, trpc } from "../api/trpc.ts";
import { useProject } from "../project/context.ts";

export type Adoption = Outputs["scenarios"]["adoptions"][number];

/** The newest first. */
export function useAdoptions() {
  const { projectId } = useProject();

  return useQuery(trpc.scenarios.adoptions.queryOptions({ projectId }));
}

export function useAdopt() {
  return useMutation(trpc.scenarios.adopt.mutationOptions({ meta: { failsInPlace: true } }));
}
