import { Refusal } from "@tieout/shared";
import { can, demand, found, type Member, membersOf, visibleTo } from "../access/index.ts";
import { decide, record } from "../events/index.ts";
import type { Db, Finding, FindingStatus, Tx } from "../platform/index.ts";
import { openStatuses } from "./reconcile.ts";

/** A finding as someone saw it. */
export interface Seen {
  findingId: string;
  revision: number;
}

function change(db: Db, member: Member, seen: Seen, work: (tx: Tx, finding: Finding) => Promise<void>) {
  const { projectId } = member;

  return decide(db, projectId, async (tx) => {
    const finding = found(
      await tx.finding.findFirst({ where: { id: seen.findingId, projectId, ...visibleTo(member) } }),
    );
    if (finding.revision !== seen.revision) {
      throw new Refusal("conflict", "finding.changed", {
        zh: "该问题刚刚有了变化，请查看最新情况后再操作。",
        en: "This finding has just changed. Look at it again before you decide.",
      });
    }

    await work(tx, finding);
    await tx.finding.update({ where: { id: finding.id }, data: { revision: { increment: 1 } } });
  });
}

/** Anyone who works on the project moves an open finding. Only a reviewer closes one, with a reason, or reopens it. */
export function moveFinding(
  db: Db,
  member: Member,
  seen: Seen,
  to: FindingStatus,
  reason: string | undefined,
) {
  return change(db, member, seen, async (tx, { id, status: from, audience }) => {
    const closing = !openStatuses.includes(to);
    if (closing || !openStatuses.includes(from)) demand(member, "finding.close");

    if (closing && !reason) {
      throw new Refusal("invalid", "finding.reason", {
        zh: "关闭问题须填写理由。",
        en: "Give a reason for closing it.",
      });
    }

    await tx.finding.update({ where: { id }, data: { status: to, reason: closing ? reason : null } });
    await record(tx, member, {
      type: "finding.moved",
      subjectId: id,
      audience,
      from,
      to,
      reason: reason || null,
    });
  });
}

export function assignFinding(db: Db, member: Member, seen: Seen, ownerId: string | null) {
  return change(db, member, seen, async (tx, finding) => {
    const { id, projectId, audience } = finding;

    if (ownerId !== null) {
      const [owner] = await membersOf(tx, [{ projectId, userId: ownerId }]);
      if (!can(owner, "finding.work", finding)) {
        throw new Refusal("invalid", "finding.owner", {
          zh: "只能指派给本项目的客户经理或主审员。",
          en: "A finding can be given only to one of this project's managers or reviewers.",
        });
      }
    }

    await tx.finding.update({ where: { id }, data: { ownerId } });
    await record(tx, member, { type: "finding.assigned", subjectId: id, audience, ownerId });
  });
}
