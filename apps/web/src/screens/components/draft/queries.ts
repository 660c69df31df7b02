import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { type Outputs, trpc } from "../../../api/trpc.ts";
import { paths } from "../../../paths.ts";
import { refreshLibrary } from "../queries.ts";

export type OpenDraft = Outputs["components"]["draft"];

const once = { staleTime: Infinity, gcTime: 0 };

/** Read once: from then on, the screen holds the draft. */
export function useDraft(draftId: string) {
  return useQuery(trpc.components.draft.queryOptions({ draftId }, once));
}

/** It asks again after each save. */
export function useCheck(draftId: string, revision: number) {
  return useQuery(
    trpc.components.check.queryOptions(
      { draftId, revision },
      { placeholderData: keepPreviousData, gcTime: 0 },
    ),
  );
}

export function useTrial(draftId: string, projectId: string) {
  return useQuery(trpc.components.try.queryOptions({ draftId, projectId }, once));
}

export function useDiscard() {
  const [, navigate] = useLocation();

  return useMutation(
    trpc.components.discard.mutationOptions({
      meta: { failsInPlace: true },
      async onSuccess() {
        await refreshLibrary();
        navigate(paths.components, { replace: true });
      },
    }),
  );
}
