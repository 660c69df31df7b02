import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { type Inputs, type Outputs, queryClient, trpc } from "../../api/trpc.ts";
import { useProject } from "../../project/context.ts";

export type Table = Outputs["facts"]["table"];
export type Row = Table["rows"][number];
export type Cell = Row["cells"][string];
export type FigureSource = Outputs["facts"]["sources"][number];
export type Decision = Inputs["facts"]["rule"]["decisions"][number];

/** Selecting a cell writes the table's own scope into the address. That is the same table, and it stays on show. */
export function useTable(wanted: Omit<Inputs["facts"]["table"], "projectId">) {
  const { projectId } = useProject();

  return useQuery(
    trpc.facts.table.queryOptions(
      { projectId, ...wanted },
      { placeholderData: (last) => (last?.scope === wanted.scope ? last : undefined) },
    ),
  );
}

/** The last cell's sources stay until these arrive, so that the viewer keeps its file open. */
export function useSources(cell: Omit<Inputs["facts"]["sources"], "projectId">) {
  const { projectId } = useProject();

  return useQuery(
    trpc.facts.sources.queryOptions({ projectId, ...cell }, { placeholderData: keepPreviousData }),
  );
}

/** A decision is pending until its result is on screen, so that the old figure never shows after it. */
const deciding = {
  meta: { failsInPlace: true },
  onSettled: () =>
    Promise.all([trpc.facts, trpc.registers].map((each) => queryClient.invalidateQueries(each.pathFilter()))),
};

export function useRule() {
  return useMutation(trpc.facts.rule.mutationOptions(deciding));
}

export function useChoose() {
  return useMutation(trpc.facts.choose.mutationOptions(deciding));
}

export function useUnchoose() {
  return useMutation(trpc.facts.unchoose.mutationOptions());
}
