import { useMutation, useQuery } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { refusalOf } from "../../../api/refusal.ts";
import { queryClient, trpc } from "../../../api/trpc.ts";
import { paths } from "../../../paths.ts";
import { notify } from "../../../ui/notify.tsx";
import { refreshLibrary } from "../queries.ts";
import { strings } from "./strings.ts";

/** It holds still while it is read, since publishing names the hash that was on screen. */
export function useReview(draftId: string) {
  return useQuery(trpc.components.review.queryOptions({ draftId }, { staleTime: Infinity, gcTime: 0 }));
}

export function usePublish(id: string) {
  const [, navigate] = useLocation();

  return useMutation(
    trpc.components.publish.mutationOptions({
      meta: { failsInPlace: true },

      async onSuccess({ version }) {
        await refreshLibrary();
        navigate(paths.componentVersion(id, version), { replace: true });
        notify(strings.published(version));
      },

      async onError(error) {
        if (refusalOf(error).code !== "server.unreachable")
          await queryClient.invalidateQueries(trpc.components.review.pathFilter());
      },
    }),
  );
}
