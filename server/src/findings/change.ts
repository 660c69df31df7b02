import { type Happening, openStatuses, Refusal } from "@tieout/shared";
import { found, type Member, visibleTo } from "../access/index.ts";
import { decide, record } from "../events/index.ts";
import type { Db, Finding, Prisma, Tx } from "../platform/index.ts";

/** A finding as someone saw it. */
export interface Seen {
  findingId: string;
  revision: number;
}

interface Changed {
  data: Prisma.FindingUncheckedUpdateInput;
  /** For the finding's audience, unless it names another. */
  event: Happening & { audience?: string[] };
}

export async function findFinding(tx: Db | Tx, member: Member, id: string): Promise<Finding> {
  return found(
    await tx.finding.findFirst({ where: { id, projectId: member.projectId, ...visibleTo(member) } }),
  );
}

export function demandOpen({ status }: Finding): void {
  if (openStatuses.includes(status)) return;

  throw new Refusal("conflict", "finding.closed", {
    zh: "该问题已关闭。如需继续处理，请主审员重新打开。",
    en: "This finding is closed. A reviewer can reopen it.",
  });
}

/** One person's command on a finding, refused if it has changed since they saw it. */
export function change(
  db: Db,
  member: Member,
  seen: Seen,
  work: (tx: Tx, finding: Finding) => Promise<Changed>,
): Promise<void> {
  return decide(db, member.projectId, async (tx) => {
    const finding = await findFinding(tx, member, seen.findingId);
    if (finding.revision !== seen.revision) {
      throw new Refusal("conflict", "finding.changed", {
        zh: "该问题刚刚有了变化，请查看最新情况后再操作。",
        en: "This finding has just changed. Look at it again before you decide.",
      });
    }

    const { id, audience } = finding;
    const { data, event } = await work(tx, finding);
    await tx.finding.update({ where: { id }, data: { ...data, revision: { increment: 1 } } });
    await record(tx, member, { subjectId: id, audience, ...event });
  });
}
