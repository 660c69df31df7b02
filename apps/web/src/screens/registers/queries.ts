import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { type Inputs, type Outputs, queryClient, trpc } from "../../api/trpc.ts";
import { type Pack, useProject } from "../../project/context.ts";

export type Register = Pack["registers"][string];
export type Table = Outputs["registers"]["table"];
export type Row = Table["rows"][number];
export type RowSource = Row["sources"][number];
export type Entry = NonNullable<Table["empty"]>;
export type Header = Outputs["registers"]["headers"][number][number];

/** One party's register. */
export interface Place {
  partyId: string;
  register: string;
}

/** The last table stays until the next arrives, and says which it is. */
export function useRegister(wanted: Omit<Inputs["registers"]["table"], "projectId">) {
  const { projectId } = useProject();

  return useQuery(
    trpc.registers.table.queryOptions({ projectId, ...wanted }, { placeholderData: keepPreviousData }),
  );
}

export function useHistory(place: Place, number?: number) {
  const { projectId } = useProject();

  return useQuery(trpc.registers.history.queryOptions({ projectId, ...place, number }));
}

export function useHeaders(register: string, lines: string[][]) {
  const { projectId } = useProject();

  return useQuery(
    trpc.registers.headers.queryOptions({ projectId, register, lines }, { enabled: lines.length > 0 }),
  );
}

/** A change is pending until its result is on screen. */
const saving = {
  meta: { failsInPlace: true },
  onSettled: () => queryClient.invalidateQueries(trpc.registers.pathFilter()),
};

export function useAdd() {
  return useMutation(trpc.registers.add.mutationOptions(saving));
}

export function useStateEmpty() {
  return useMutation(trpc.registers.stateEmpty.mutationOptions(saving));
}

export function useChange() {
  return useMutation(trpc.registers.change.mutationOptions(saving));
}

export function useRemove() {
  return useMutation(trpc.registers.remove.mutationOptions(saving));
}
