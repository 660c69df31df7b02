import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { api, type Outputs, queryClient, trpc } from "../../api/trpc.ts";
import { paths } from "../../paths.ts";

export type Library = Outputs["components"]["list"];
export type Listed = Library["components"][number];
export type ListedVersion = Listed["versions"][number];
export type ListedDraft = Listed["drafts"][number];

/** Components belong to no project, so no event says that a colleague changed one. */
const refreshEveryMs = 30_000;

export function useLibrary() {
  return useQuery(trpc.components.list.queryOptions(undefined, { refetchInterval: refreshEveryMs }));
}

export function useHistory(id: string) {
  return useQuery(trpc.components.history.queryOptions({ id }));
}

/** With no version it stays idle. */
export function useVersion(id: string, version: number | null) {
  return useQuery(trpc.components.version.queryOptions(version === null ? skipToken : { id, version }));
}

/** The list is fetched even while no screen shows it, since the next screen must find the new version in it. */
export async function refreshLibrary(): Promise<void> {
  await Promise.all([
    queryClient.invalidateQueries({ ...trpc.components.list.pathFilter(), refetchType: "all" }),
    queryClient.invalidateQueries(trpc.components.history.pathFilter()),
  ]);
}

/** For a mutation that begins a draft: it opens the editor. */
function useOpeningDraft() {
  const [, navigate] = useLocation();

  return async ({ id, draftId }: { id: string; draftId: string }) => {
    await refreshLibrary();
    navigate(paths.componentDraft(id, draftId));
  };
}

const inPlace = { failsInPlace: true };

export function useCreate() {
  return useMutation(trpc.components.create.mutationOptions({ meta: inPlace, onSuccess: useOpeningDraft() }));
}

export function useImport() {
  return useMutation(trpc.components.import.mutationOptions({ meta: inPlace, onSuccess: useOpeningDraft() }));
}

export function useRescue(onKept: () => void) {
  const open = useOpeningDraft();

  return useMutation(
    trpc.components.keep.mutationOptions({
      meta: inPlace,
      onSuccess(draft) {
        onKept();
        return open(draft);
      },
    }),
  );
}

export function useRevise() {
  return useMutation(trpc.components.revise.mutationOptions({ onSuccess: useOpeningDraft() }));
}

export function useRollBack() {
  return useMutation(trpc.components.rollBack.mutationOptions({ meta: inPlace, onSettled: refreshLibrary }));
}

export function useRetire() {
  return useMutation(trpc.components.retire.mutationOptions({ meta: inPlace, onSettled: refreshLibrary }));
}

export function useExport() {
  return useMutation({
    async mutationFn(version: { id: string; version: number }) {
      const { name, text } = await api.components.export.query(version);
      const link = document.createElement("a");

      link.href = `data:application/octet-stream,${encodeURIComponent(text)}`;
      link.download = name;
      link.click();
    },
  });
}

/** The version that a component goes by: the one in force, or else its latest. */
export function leadingVersion({ versions }: Listed): ListedVersion | undefined {
  return versions.find(({ state }) => state === "in_force") ?? versions[0];
}

export function faceOf(component: Listed): ListedVersion | ListedDraft | undefined {
  return leadingVersion(component) ?? component.drafts[0];
}
