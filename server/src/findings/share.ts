import { Refusal, type View } from "@tieout/shared";
import { type Member } from "../access/index.ts";
import { record } from "../events/index.ts";
import { restrictedVersions } from "../materials/index.ts";
import { type Db, type Finding, jsonNull, type Tx } from "../platform/index.ts";
import { change, type Seen } from "./change.ts";
import { narrowComments } from "./comments.ts";
import { narrowNotes } from "./notes.ts";
import { citedBy } from "./written.ts";

/**
 * Gives findings an audience. Their history is narrowed with them, and stays so if they are shared again: what
 * reviewers said among themselves stays theirs.
 */
export async function setAudience(tx: Tx, projectId: string, ids: string[], view: View): Promise<void> {
  if (ids.length === 0) return;

  const data = { audience: [view] };
  await tx.finding.updateMany({ where: { id: { in: ids } }, data });
  if (view === "members") return;

  await tx.event.updateMany({ where: { subjectId: { in: ids } }, data });
  await narrowComments(tx, ids);
  await narrowNotes(tx, ids);

  const reviewers = await tx.membership.findMany({ where: { projectId, role: "reviewer" } });
  await tx.finding.updateMany({
    where: { id: { in: ids }, ownerId: { notIn: reviewers.map(({ userId }) => userId) } },
    data: { ownerId: null },
  });
}

/** Sharing a finding also shares its answer, and the decision that stands. */
export function shareFinding(db: Db, member: Member, seen: Seen, view: View) {
  return change(db, member, seen, async (tx, finding) => {
    const { id: findingId, projectId } = finding;
    const restricted = await restrictedVersions(tx, projectId);
    const derivesFromMembers =
      finding.checkId === null
        ? !citedBy(finding).some((id) => restricted.includes(id))
        : finding.view === "members";

    if (view === "members" && !derivesFromMembers) {
      throw new Refusal("conflict", "finding.derived", {
        zh: "该问题来自仅主审员可见的材料。请先把材料设为全体成员可见。",
        en: "This finding comes from a material that is for reviewers only. Share that material first.",
      });
    }

    await setAudience(tx, projectId, [findingId], view);
    if (view === "members")
      await tx.decision.updateMany({ where: { findingId, standing: true }, data: { audience: [view] } });

    // Every member's board must drop or gain it.
    return {
      data: view === "members" ? { view, keptBack: false } : { keptBack: true },
      event: { type: "finding.shared", view, audience: ["members"] },
    };
  });
}

/** Hands findings to the members' view. An answer that was given among reviewers stays in their history. */
export async function releaseFindings(tx: Tx, projectId: string, findings: Finding[]): Promise<void> {
  if (findings.length === 0) return;

  await tx.finding.updateMany({
    where: { id: { in: findings.map(({ id }) => id) } },
    data: { view: "members" },
  });

  const shared = findings.filter(({ keptBack }) => !keptBack).map(({ id }) => id);
  await tx.finding.updateMany({ where: { id: { in: shared } }, data: { answer: jsonNull } });
  await setAudience(tx, projectId, shared, "members");
}

/** Moves into the reviewers' view each finding that rests on a material which is now for them alone. */
export async function narrowFindings(tx: Tx, member: Member): Promise<void> {
  const { projectId } = member;
  const restricted = new Set(await restrictedVersions(tx, projectId));
  const findings = await tx.finding.findMany({
    where: { projectId },
    include: { check: { select: { sources: true } } },
  });

  const derived = findings.filter((finding) => {
    const sources = finding.check?.sources ?? citedBy(finding);
    return finding.view === "members" && sources.some((id) => restricted.has(id));
  });
  const ids = derived.map(({ id }) => id);

  await tx.finding.updateMany({
    where: { id: { in: ids } },
    data: { view: "reviewers", revision: { increment: 1 } },
  });
  await setAudience(tx, projectId, ids, "reviewers");
  await record(
    tx,
    member,
    ...ids.map((subjectId) => ({ type: "finding.shared" as const, subjectId, view: "reviewers" as const })),
  );
}
