import { useMutation, useQuery } from "@tanstack/react-query";
import { useMe } from "../../api/me.ts";
import { RequestError } from "../../api/refusal.ts";
import { api, type Inputs, queryClient, trpc } from "../../api/trpc.ts";
import { copiedDocumentIds, copyName } from "../../collab/local-copies.ts";
import { whenSaved } from "../../collab/open-documents.ts";
import { handOver } from "../../collab/stored-copy.ts";
import { useProject } from "../../project/context.ts";
import { notify } from "../../ui/notify.tsx";
import { closedEpochOf, type Section } from "./report.ts";
import { strings } from "./strings.ts";

export type Decision = Pick<Inputs["reports"]["decide"], "suggestionIds" | "decision" | "reason">;

export function refreshReport(projectId: string): Promise<void> {
  return queryClient.invalidateQueries(trpc.reports.get.queryFilter({ projectId }));
}

/** A command on the report. It works on the server's text, so it waits for this person's edits to get there. */
function useCommand<Input, Result>(send: (input: Input) => Promise<Result>, failsInPlace = false) {
  const { projectId } = useProject();
  const me = useMe();

  return useMutation({
    async mutationFn(input: Input) {
      if (await whenSaved(me.id)) return send(input);

      throw new RequestError({ refusal: { code: "report.unsaved", text: strings.notSaved } });
    },
    onSettled: () => refreshReport(projectId),
    meta: { failsInPlace },
  });
}

export function useConfirm({ id: sectionId, epoch }: Section) {
  const { projectId } = useProject();

  return useCommand((contentHash: string) =>
    api.reports.confirm.mutate({ projectId, sectionId, epoch, contentHash }),
  );
}

export function useUnlock({ id: sectionId, epoch }: Section) {
  const { projectId } = useProject();

  return useCommand(
    (reason: string) => api.reports.unlock.mutate({ projectId, sectionId, epoch, reason }),
    true,
  );
}

export function useDecide({ id: sectionId }: Section, failsInPlace = false) {
  const { projectId } = useProject();

  return useCommand(
    (decision: Decision) => api.reports.decide.mutate({ projectId, sectionId, ...decision }),
    failsInPlace,
  );
}

export function useReconsider({ id: sectionId }: Section) {
  const { projectId } = useProject();

  return useCommand<void, void>(() => api.reports.reconsider.mutate({ projectId, sectionId }));
}

export function useExport() {
  const { projectId } = useProject();

  return useCommand<void, void>(async () => {
    const link = document.createElement("a");
    link.href = (await api.reports.export.mutate({ projectId })).url;
    link.download = "";
    link.click();
  });
}

/** Hands the server this browser's copies of closed epochs, whether they closed just now or since the last visit. */
export function useRecovery(sections: Section[]) {
  const { projectId, may } = useProject();
  const me = useMe();

  async function recoverAll(): Promise<null> {
    for (const id of await copiedDocumentIds(me.id)) {
      const closed = closedEpochOf(id, sections);
      if (!closed) continue;

      const { recovered } = await handOver(copyName(me.id, id), (state) =>
        api.reports.recover.mutate({ projectId, ...closed, state }),
      );
      if (recovered) notify(strings.recovered);
    }

    return null;
  }

  return useQuery({
    queryKey: [
      "recovery",
      me.id,
      sections.map(({ documentId, confirmation }) => [documentId, !confirmation]),
    ],
    queryFn: recoverAll,
    enabled: may("document.write"),
    gcTime: 0,
    refetchInterval: ({ state }) => (state.error ? 5000 : false),
  });
}
