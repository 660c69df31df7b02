import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import type { AppRouter } from "@tieout/server";
import { createTRPCClient, createWSClient, httpBatchLink, splitLink, wsLink } from "@trpc/client";
import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import { createTRPCOptionsProxy } from "@trpc/tanstack-react-query";
import { notifyFailure } from "../ui/notify.tsx";
import { isPassing, refusalOf } from "./refusal.ts";

declare module "@tanstack/react-query" {
  interface Register {
    /** A failed mutation is announced in a notification, unless its screen shows the failure in place. */
    mutationMeta: { failsInPlace?: boolean };
  }
}

export type Inputs = inferRouterInputs<AppRouter>;
export type Outputs = inferRouterOutputs<AppRouter>;

/** A session that has ended leads back to the sign-in page, at the same address. */
function askWhoIsSignedIn(): void {
  void queryClient.invalidateQueries(trpc.access.me.queryFilter(), { cancelRefetch: false });
}

function noticeSignOut(error: unknown): void {
  if (refusalOf(error).code === "access.signed_out") askWhoIsSignedIn();
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({
    onError(error, _input, _result, mutation) {
      noticeSignOut(error);
      if (!mutation.meta?.failsInPlace) notifyFailure(error);
    },
  }),
  // The server may be on this very machine, so what the browser says of the network decides nothing.
  defaultOptions: {
    queries: {
      networkMode: "always",
      refetchOnReconnect: true,
      retry: (failures, error) => failures < 2 && isPassing(error),
    },
    mutations: { networkMode: "always" },
  },
});

const socket = createWSClient({
  url: `${location.origin.replace(/^http/, "ws")}/events`,
  lazy: { enabled: true, closeMs: 5000 },
  keepAlive: { enabled: true, intervalMs: 10_000, pongTimeoutMs: 10_000 },
  retryDelayMs: (attempt) => Math.min((attempt + 1) * 500, 4000),
  onClose: askWhoIsSignedIn,
});

/** For a call outside React: `api.reports.recover.mutate(…)`. */
export const api = createTRPCClient<AppRouter>({
  links: [
    splitLink({
      condition: ({ type }) => type === "subscription",
      true: wsLink({ client: socket }),
      false: httpBatchLink({ url: "/trpc", methodOverride: "POST" }),
    }),
  ],
});

/** For hooks: `useQuery(trpc.reports.get.queryOptions({ projectId }))`. The project's events keep these fresh. */
export const trpc = createTRPCOptionsProxy<AppRouter>({ client: api, queryClient });
