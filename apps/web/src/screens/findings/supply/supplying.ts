import { useMutation } from "@tanstack/react-query";
import { useRef } from "react";
import { api, queryClient, trpc } from "../../../api/trpc.ts";
import { useProject } from "../../../project/context.ts";
import { useMaterials } from "../../../project/queries.ts";
import { deliver, nameOfVersion } from "../../../project/uploads/uploads.ts";
import { notifyFailure } from "../../../ui/notify.tsx";
import type { Offer } from "./offers.ts";

export interface Order {
  offers: Offer[];
  findingIds: string[];
  forReviewers: boolean;
}

/** Materials that are in the project, and the findings that they are to be linked to. */
export interface Delivery {
  materialIds: string[];
  findingIds: string[];
  /** A list of materials from before this moment may lack them. */
  sentAt: number;
}

/**
 * `sending` uploads the files, each with its links. `linking` links what was already there, and starts the check.
 * Between them a person may be asked about a look-alike.
 */
export function useSupplying() {
  const { projectId } = useProject();
  const materials = useMaterials().data ?? [];
  const wasLeft = useRef(false);

  const linking = useMutation({
    mutationFn: ({ materialIds, findingIds }: Delivery) =>
      api.findings.supply.mutate({ projectId, materialIds, findingIds }),
    onError: (error) => wasLeft.current && notifyFailure(error),
    meta: { failsInPlace: true },
  });

  async function send({ offers, findingIds, forReviewers }: Order): Promise<Delivery> {
    const view = forReviewers ? "reviewers" : undefined;
    const materialIds = await Promise.all(
      offers.map(async (offer) => {
        if (!offer.file) return offer.materialId;

        const { file, replacesId: replaces } = offer;
        const earlier = materials.find(({ id }) => id === replaces);
        const name = earlier ? nameOfVersion(earlier, file) : offer.name;
        return (await deliver({ projectId, file, name, replaces, view, findingIds })).materialId;
      }),
    );

    void queryClient.invalidateQueries(trpc.materials.list.queryFilter({ projectId }));
    return { materialIds, findingIds, sentAt: Date.now() };
  }

  const sending = useMutation({
    mutationFn: send,
    onSuccess: (delivery) => wasLeft.current && linking.mutate(delivery),
    meta: { failsInPlace: true },
  });

  return {
    sending,
    linking,

    /** What was sent is linked and checked even if nobody stays to watch. A question then waits in the materials. */
    leave: (delivery: Delivery | undefined): void => {
      wasLeft.current = true;
      if (delivery && linking.isIdle) linking.mutate(delivery);
    },
  };
}
