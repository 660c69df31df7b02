import { type FindingStatus, type Outcome, openStatuses, Refusal, type Severity } from "@tieout/shared";
import { can, demand, type Member, membersOf } from "../access/index.ts";
import type { Db, Finding, Tx } from "../platform/index.ts";
import { change, demandOpen, type Seen } from "./change.ts";
import { wasNotRun } from "./compare.ts";
import { findsFault } from "./reconcile.ts";
import { writtenBases } from "./written.ts";

export interface Move {
  to: FindingStatus;
  reason?: string | undefined;
  /** How it is resolved. By default, as explained. */
  outcome?: Exclude<Outcome, "not_applicable"> | undefined;
}

export interface Answer {
  text: string;
  authorId: string;
}

/** What the machine last made of it, which is what a reviewer has before them. */
async function basisOf(tx: Tx, finding: Finding): Promise<string> {
  const { projectId, identity, view, checkId } = finding;
  if (checkId === null) return (await writtenBases(tx, [finding]))(finding);

  const latest = await tx.check.findFirst({
    where: {
      identity,
      view: { in: ["members", view] },
      result: { not: "error" },
      run: { projectId, published: true },
    },
    orderBy: [{ run: { number: "desc" } }, { view: "desc" }],
    select: { basis: true, raises: true, result: true, inputHash: true },
  });
  const raising = await tx.check.findUniqueOrThrow({
    where: { id: checkId },
    select: { basis: true, inputHash: true },
  });

  return !latest || findsFault(latest) || wasNotRun(latest, raising) ? raising.basis : latest.basis;
}

/** Anyone who works on the project moves an open finding. Only a reviewer closes one, with a reason, or reopens it. */
export function moveFinding(
  db: Db,
  member: Member,
  seen: Seen,
  { to, reason, outcome: chosen = "explained" }: Move,
) {
  return change(db, member, seen, async (tx, finding) => {
    const { id: findingId, status: from, audience } = finding;
    const closing = !openStatuses.includes(to);
    if (closing || !openStatuses.includes(from)) demand(member, "finding.close");

    await tx.decision.updateMany({ where: { findingId, standing: true }, data: { standing: false } });
    if (!closing)
      return { data: { status: to }, event: { type: "finding.moved", from, to, reason: reason || null } };

    if (!reason) {
      throw new Refusal("invalid", "finding.reason", {
        zh: "关闭问题须填写理由。",
        en: "Give a reason for closing it.",
      });
    }

    const outcome = to === "not_applicable" ? to : chosen;
    const basis = await basisOf(tx, finding);
    await tx.decision.create({
      data: { findingId, outcome, reason, basis, audience, authorId: member.userId },
    });

    return {
      data: { status: to, askedAgain: false },
      event: { type: "finding.moved", from, to, reason, outcome },
    };
  });
}

/** An answer hands the finding to the reviewers. It closes nothing. */
export function answerFinding(db: Db, member: Member, seen: Seen, text: string) {
  return change(db, member, seen, async (_tx, finding) => {
    demandOpen(finding);

    return {
      data: { status: "to_review", answer: { text, authorId: member.userId } satisfies Answer },
      event: { type: "finding.answered", answer: text },
    };
  });
}

export function rateFinding(db: Db, member: Member, seen: Seen, severity: Severity) {
  return change(db, member, seen, async () => ({
    data: { severity },
    event: { type: "finding.rated", severity },
  }));
}

export function assignFinding(db: Db, member: Member, seen: Seen, ownerId: string | null) {
  return change(db, member, seen, async (tx, finding) => {
    if (ownerId !== null) {
      const [owner] = await membersOf(tx, [{ projectId: finding.projectId, userId: ownerId }]);
      if (!can(owner, "finding.work", finding)) {
        throw new Refusal("invalid", "finding.owner", {
          zh: "只能指派给看得到该问题的客户经理或主审员。",
          en: "A finding can be given only to a manager or reviewer who may see it.",
        });
      }
    }

    return { data: { ownerId }, event: { type: "finding.assigned", ownerId } };
  });
}
