import { canonical, type Evidence, type Subject } from "@tieout/shared";
import { found, type Member, viewFor } from "../access/index.ts";
import { publishedVersions } from "../components/index.ts";
import { type Db, fromJson } from "../platform/index.ts";
import { applyRule } from "./apply-rule.ts";
import { needsOf } from "./line-up.ts";
import type { Snapshots } from "./snapshots.ts";
import { checksIn, wordingOf } from "./stored-checks.ts";

/** What one check cited. Unless it found fault, or a model answered it, its rule is applied to its snapshot again. */
export async function evidenceOfCheck(
  db: Db,
  snapshots: Snapshots,
  member: Member,
  id: string,
): Promise<Evidence[]> {
  const { projectId } = member;
  const where = { id, run: { projectId }, ...(await checksIn(db, projectId, viewFor(member))) };
  const { run, ...check } = found(await db.check.findFirst({ where, include: { run: true } }));

  const kept = fromJson<Evidence[]>(check.evidence);
  if (kept.length > 0) return kept;

  const snapshotId = (check.view === "reviewers" ? run.reviewersSnapshotId : null) ?? found(run.snapshotId);
  const { basis } = found(await snapshots.open(db, projectId, snapshotId, viewFor(member)));
  const { rule } = (await wordingOf(db, [check]))(check);
  const needs = needsOf(await publishedVersions(db, run.componentIds));

  const subject = fromJson<Partial<Subject>>(check.subject);
  const again = applyRule(rule, { basis, needs, earlier: [{ subject, open: true }] });
  return again.find((each) => canonical(each.subject) === canonical(subject))?.evidence ?? [];
}
