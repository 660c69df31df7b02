import { useMutation } from "@tanstack/react-query";
import type { Outcome } from "@tieout/shared";
import { useState } from "react";
import { refusalOf } from "../../api/refusal.ts";
import { queryClient, trpc } from "../../api/trpc.ts";
import { useProject } from "../../project/context.ts";
import type { Sending } from "../../ui/dialogs.tsx";
import type { Finding } from "./queries.ts";

/** The next command needs the finding's new revision, so one is not done until that has arrived. */
const onSettled = () => queryClient.invalidateQueries(trpc.findings.pathFilter());

const announced = { onSettled };
const inPlace = { onSettled, meta: { failsInPlace: true } };

export const useMove = () => useMutation(trpc.findings.move.mutationOptions(announced));
export const useAssign = () => useMutation(trpc.findings.assign.mutationOptions(announced));
export const useRate = () => useMutation(trpc.findings.rate.mutationOptions(announced));

export const useClose = () => useMutation(trpc.findings.move.mutationOptions(inPlace));
export const useAnswer = () => useMutation(trpc.findings.answer.mutationOptions(inPlace));
export const useShare = () => useMutation(trpc.findings.share.mutationOptions(inPlace));
export const useWrite = () => useMutation(trpc.findings.write.mutationOptions(inPlace));
export const useRewrite = () => useMutation(trpc.findings.rewrite.mutationOptions(inPlace));

/** Names a finding to a command, which is refused if the finding has changed since. */
export function seen(projectId: string, { id, revision }: Finding) {
  return { projectId, findingId: id, revision };
}

/**
 * A finding as it was when a form on it opened, since what changes behind a dialog goes unnoticed. Once a refusal has
 * told of a change, the same form can be sent again.
 */
export function useSeen(finding: Finding, { error }: Sending) {
  const { projectId } = useProject();
  const [opened] = useState(finding);

  return seen(projectId, refusalOf(error).code === "finding.changed" ? finding : opened);
}

/** The move that closes a finding with this outcome. */
export function closedAs(outcome: Outcome) {
  return outcome === "not_applicable" ? { to: outcome } : { to: "resolved" as const, outcome };
}
