import { useMutation, useQuery } from "@tanstack/react-query";
import { type Outputs, queryClient, trpc } from "../../../api/trpc.ts";
import { useProject } from "../../../project/context.ts";

export type Note = Outputs["notes"]["open"][number];
export type Comment = Outputs["comments"]["list"][number];

export function useNotes(findingId: string) {
  const { projectId } = useProject();

  return useQuery(trpc.notes.open.queryOptions({ projectId, findingId }));
}

export function useComments(findingId: string) {
  const { projectId } = useProject();

  return useQuery(trpc.comments.list.queryOptions({ projectId, findingId }));
}

/** Every card asks, and all share one answer. A card that is made anew does not ask again. */
export function useCommentCount(findingId: string): number {
  const { projectId } = useProject();
  const select = (counts: Record<string, number>) => counts[findingId];

  return useQuery(trpc.comments.counts.queryOptions({ projectId }, { select, staleTime: 5000 })).data ?? 0;
}

const inPlace = {
  meta: { failsInPlace: true },
  onSuccess: () => queryClient.invalidateQueries(trpc.comments.pathFilter()),
};

export const useAddComment = () => useMutation(trpc.comments.add.mutationOptions(inPlace));
export const useEditComment = () => useMutation(trpc.comments.edit.mutationOptions(inPlace));
export const useWithdrawComment = () => useMutation(trpc.comments.withdraw.mutationOptions(inPlace));

/** If this fails the mention only stays on the home page, which is not worth a word. */
export function useMarkSeen() {
  return useMutation(
    trpc.comments.markSeen.mutationOptions({
      meta: { failsInPlace: true },
      onSuccess: () => queryClient.invalidateQueries(trpc.home.waiting.queryFilter()),
    }),
  );
}
