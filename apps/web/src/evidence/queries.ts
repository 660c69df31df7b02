import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { Reference } from "@tieout/shared";
import { trpc } from "../api/trpc.ts";
import { useProject } from "../project/context.ts";

/** Which rows of which sheet are wanted. Other kinds of file come whole. */
export interface SheetWindow {
  sheet?: string;
  row?: number;
}

export function useView(versionId: string, window: SheetWindow) {
  const { projectId } = useProject();

  return useQuery(
    trpc.materials.view.queryOptions(
      { projectId, versionId, ...window },
      { placeholderData: keepPreviousData, staleTime: 60_000 },
    ),
  );
}

export function useExplanation(reference: Reference, snapshotId: string) {
  const { projectId } = useProject();

  return useQuery(trpc.figures.explain.queryOptions({ projectId, reference, snapshotId }));
}
