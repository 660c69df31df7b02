import { useMutation, useQuery } from "@tanstack/react-query";
import { RequestError } from "../../api/refusal.ts";
import { api, type Outputs, trpc } from "../../api/trpc.ts";
import { useProject } from "../../project/context.ts";
import type { Material } from "../../project/queries.ts";
import { upload } from "../../project/uploads/uploads.ts";
import { notify } from "../../ui/notify.tsx";
import { strings } from "./strings.ts";

export type Changes = Outputs["facts"]["changes"];
type Supplement = Outputs["demo"]["supplements"][number];

export function useChanges(earlierId: string, versionId: string) {
  const { projectId } = useProject();

  return useQuery(trpc.facts.changes.queryOptions({ projectId, earlierId, versionId }));
}

export type Command = "withdraw" | "restore" | "separate" | "keepBoth" | "readAgain";

/** Does the same to each of these materials. */
export function useCommand(materials: Material[]) {
  const { projectId } = useProject();

  return useMutation({
    async mutationFn(command: Command) {
      for (const { id: materialId } of materials) {
        if (command === "readAgain")
          await api.materials.describe.mutate({ projectId, materialId, changes: {} });
        else await api.materials[command].mutate({ projectId, materialId });
      }

      // It is often over at once, and changes nothing that the list shows.
      if (command === "readAgain") notify(strings.wasReadAgain);
    },
  });
}

/** Takes the photos' ids, in the order of their pages. */
export function useJoin({ failsInPlace }: { failsInPlace: boolean }) {
  const { projectId } = useProject();

  return useMutation({
    mutationFn: (materialIds: string[]) => api.materials.join.mutate({ projectId, materialIds }),
    meta: { failsInPlace },
  });
}

/** Takes the id of the material that it replaces, or null to keep both. */
export function useReplacement({ id: materialId }: Material) {
  const { projectId } = useProject();

  return useMutation({
    mutationFn: (replacesId: string | null) =>
      replacesId
        ? api.materials.replace.mutate({ projectId, materialId, replacesId })
        : api.materials.keepBoth.mutate({ projectId, materialId }),
  });
}

export function useSupplements() {
  const { projectId, project } = useProject();

  return useQuery(
    trpc.demo.supplements.queryOptions(
      { projectId },
      { enabled: project.domain === "demo", staleTime: Infinity },
    ),
  );
}

export async function fetchSupplement({ file, url }: Supplement): Promise<File> {
  const response = await fetch(url);
  if (!response.ok) throw new RequestError(await response.json());

  return new File([await response.blob()], file);
}

/** Downloads a supplement, and uploads it as anyone's file is uploaded. */
export function useAddSupplement() {
  const { projectId } = useProject();

  return useMutation({
    mutationFn: async (supplement: Supplement) => upload(projectId, [await fetchSupplement(supplement)]),
  });
}
