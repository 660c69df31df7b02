import { useMutation, useQuery } from "@tanstack/react-query";
import { type Outputs, trpc } from "../../api/trpc.ts";
import { useProject } from "../../project/context.ts";
import { notify } from "../../ui/notify.tsx";
import { strings } from "./strings.ts";

export type Card = Outputs["sources"]["cards"][number];

const none: Card[] = [];

/** What this member can import here. */
export function useCards(): Card[] {
  const { projectId, project, may } = useProject();
  const enabled = project.domain === "real" && may("material.change");

  return useQuery(trpc.sources.cards.queryOptions({ projectId }, { enabled })).data ?? none;
}

export function useLink(onSuccess: () => void) {
  return useMutation(trpc.sources.link.mutationOptions({ meta: { failsInPlace: true }, onSuccess }));
}

export function useRefresh() {
  return useMutation(
    trpc.sources.refresh.mutationOptions({
      onSuccess: ({ isChanged }) => notify(isChanged ? strings.changed : strings.unchanged),
    }),
  );
}

export function useUnlink() {
  return useMutation(trpc.sources.unlink.mutationOptions({ onSuccess: () => notify(strings.unlinked) }));
}

export function useAttachments(materialId: string) {
  const { projectId } = useProject();

  return useQuery(
    trpc.sources.attachments.queryOptions({ projectId, materialId }, { refetchOnWindowFocus: false }),
  );
}

export function useImportAttachment() {
  return useMutation(
    trpc.sources.importAttachment.mutationOptions({
      onSuccess({ added }) {
        if (added === 0) notify(strings.alreadyHere);
      },
    }),
  );
}
