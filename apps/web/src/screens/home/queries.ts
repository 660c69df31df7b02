import { useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { type Outputs, trpc } from "../../api/trpc.ts";
import { paths } from "../../paths.ts";

export type ListedProject = Outputs["home"]["projects"]["projects"][number];
export type WaitingForMe = Outputs["home"]["waiting"];

/** Events are followed one project at a time, so this page asks again every so often, and on each return to it. */
const refreshEveryMs = 30_000;

export function useWaiting() {
  return useQuery(trpc.home.waiting.queryOptions(undefined, { refetchInterval: refreshEveryMs }));
}

export function useMyProjects() {
  return useInfiniteQuery(
    trpc.home.projects.infiniteQueryOptions(
      {},
      { getNextPageParam: ({ nextCursor }) => nextCursor, refetchInterval: refreshEveryMs },
    ),
  );
}

export function useCreateProject() {
  const [, navigate] = useLocation();

  return useMutation(
    trpc.projects.create.mutationOptions({
      meta: { failsInPlace: true },
      onSuccess: ({ id }) => navigate(paths.project(id)),
    }),
  );
}
