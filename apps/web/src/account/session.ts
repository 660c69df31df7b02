import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { api, type Inputs, queryClient, trpc } from "../api/trpc.ts";
import { clearLocalCopies, hasUnsavedCopies } from "../collab/local-copies.ts";
import { paths } from "../paths.ts";
import { notify } from "../ui/notify.tsx";
import { postAuth } from "./auth.ts";
import { startKey } from "./start-key.ts";
import { strings } from "./strings.ts";

const inPlace = { meta: { failsInPlace: true } };
const renewEveryMs = 60 * 60 * 1000;

/** Who is signed in, or null. The session is renewed for as long as the app stays open. */
export function useSession() {
  const me = useQuery(trpc.access.me.queryOptions());
  const id = me.data?.id;
  const first = useRef(id);

  useQuery({
    queryKey: ["session"],
    queryFn: async () => (await fetch("/api/auth/get-session")).ok,
    refetchInterval: renewEveryMs,
    refetchOnWindowFocus: false,
  });

  // Another tab signed in as someone else. Nothing that this one has loaded is theirs to see.
  useEffect(() => {
    first.current ??= id;
    if (id && id !== first.current) location.reload();
  }, [id]);

  return me;
}

/** What the printed link offers. It stays pending without a key. */
export function useWelcome() {
  const input = startKey ? { key: startKey } : skipToken;

  return useQuery(trpc.access.welcome.queryOptions(input, { refetchOnWindowFocus: false }));
}

/** Each way in loads the page afresh, at the same address, so that nothing of an earlier person stays in memory. */
function useEntrance<Input>(enter: (input: Input) => Promise<void>, options = {}) {
  return useMutation({ ...options, mutationFn: enter, onSuccess: () => location.reload() });
}

export function useSignIn() {
  return useEntrance(
    (account: { email: string; password: string }) => postAuth("sign-in/email", account),
    inPlace,
  );
}

export function useEnterDemo() {
  return useEntrance((persona: string) => postAuth("sign-in/demo", { key: startKey, persona }));
}

export function useCreateFirstAccount() {
  return useEntrance(async (account: Inputs["access"]["createAccount"]) => {
    await api.access.createFirstAccount.mutate({ ...account, key: startKey ?? "" });
    await postAuth("sign-in/email", { email: account.email, password: account.password });
  }, inPlace);
}

export function useChangePassword() {
  return useMutation({
    ...inPlace,
    mutationFn: (passwords: { currentPassword: string; newPassword: string }) =>
      postAuth("change-password", { ...passwords, revokeOtherSessions: true }),

    // This session is replaced too, and for a moment the app can take its owner for signed out.
    async onSuccess() {
      await queryClient.invalidateQueries(trpc.access.me.queryFilter());
      notify(strings.passwordChanged);
    },
  });
}

/** Gives "unsaved", and stays signed in, if it would lose typing that the person has not agreed to discard. */
export function useSignOut() {
  return useMutation({
    async mutationFn({ discard }: { discard: boolean }) {
      if (!discard && (await hasUnsavedCopies())) return "unsaved";

      await postAuth("sign-out", {});
      await clearLocalCopies();
      location.assign(paths.home);
      return "done";
    },
  });
}
