import { useMutation } from "@tanstack/react-query";
import { api } from "../../api/trpc.ts";
import { type Project, useProject } from "../context.ts";

export type Member = Project["members"][number];
export type Rights = Pick<Member, "role" | "owner" | "exporter">;

/** Gives a person these rights, or with null removes them from the project. */
export function useSetRights() {
  const { projectId } = useProject();

  return useMutation({
    meta: { failsInPlace: true },
    mutationFn: ({ userId, rights }: { userId: string; rights: Rights | null }) =>
      rights
        ? api.projects.setMember.mutate({ projectId, userId, ...rights })
        : api.projects.removeMember.mutate({ projectId, userId }),
  });
}
