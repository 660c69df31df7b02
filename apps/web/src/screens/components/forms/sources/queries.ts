import { useQuery } from "@tanstack/react-query";
import { type Outputs, trpc } from "../../../../api/trpc.ts";

export type Offered = Outputs["connections"]["offered"][number];

export function useOffered() {
  return useQuery(trpc.connections.offered.queryOptions());
}

/** Asks the source itself, so only for a view that is allowed, and only while the form can be edited. */
export function useColumns(connection: Offered | undefined, view: string, readOnly: boolean) {
  const enabled = !readOnly && (connection?.views.includes(view) ?? false);
  const input = { name: connection?.name ?? "", view };

  return useQuery(trpc.connections.describe.queryOptions(input, { enabled, staleTime: 60_000 }));
}
