import { Refusal } from "@tieout/shared";
import { z } from "zod";
import { found } from "../access/index.ts";
import { type Agent, decide, record } from "../events/index.ts";
import type { Db, Tx } from "../platform/index.ts";

export const membershipSchema = z.object({
  userId: z.string(),
  role: z.enum(["manager", "reviewer", "viewer"]),
  owner: z.boolean().default(false),
  exporter: z.boolean().default(false),
});

async function demandOwner(tx: Tx, projectId: string): Promise<void> {
  if (await tx.membership.findFirst({ where: { projectId, owner: true } })) return;

  throw new Refusal("conflict", "members.last_owner", {
    zh: "项目至少需要一位负责人。请先指定另一位负责人。",
    en: "A project needs an owner. Make someone else an owner first.",
  });
}

/** Adds a person from the project's own domain, or changes what they may do. */
export function setMember(db: Db, agent: Agent, membership: z.infer<typeof membershipSchema>): Promise<void> {
  const { projectId } = agent;
  const { userId, role, owner, exporter } = membership;
  const rights = { role, owner, exporter };

  return decide(db, projectId, async (tx) => {
    const { domain } = await tx.project.findUniqueOrThrow({ where: { id: projectId } });
    found(await tx.user.findUnique({ where: { id: userId, domain } }));

    await tx.membership.upsert({
      where: { projectId_userId: { projectId, userId } },
      create: { projectId, userId, ...rights },
      update: rights,
    });
    await demandOwner(tx, projectId);
    await record(tx, agent, { type: "member.changed", subjectId: userId, ...rights });
  });
}

export function removeMember(db: Db, agent: Agent, userId: string): Promise<void> {
  const { projectId } = agent;

  return decide(db, projectId, async (tx) => {
    const { count } = await tx.membership.deleteMany({ where: { projectId, userId } });
    if (count === 0) return;

    await demandOwner(tx, projectId);
    await record(tx, agent, { type: "member.removed", subjectId: userId });
  });
}
