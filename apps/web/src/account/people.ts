import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { queryClient, trpc } from "../api/trpc.ts";

export function usePeople(typed: string) {
  const [search] = useDebouncedValue(typed.trim().slice(0, 80), 200);

  return useQuery(trpc.access.people.queryOptions({ search }, { placeholderData: keepPreviousData }));
}

/** An admin may change their own role too, and their menu then follows. */
export function useSetRuleOwner() {
  return useMutation(
    trpc.access.setRuleOwner.mutationOptions({
      onSuccess: () => queryClient.invalidateQueries(trpc.access.pathFilter()),
    }),
  );
}

export function useCreateAccount() {
  return useMutation(
    trpc.access.createAccount.mutationOptions({
      meta: { failsInPlace: true },
      onSuccess: () => queryClient.invalidateQueries(trpc.access.people.queryFilter()),
    }),
  );
}
