import { restrictedVersions } from "../materials/index.ts";
import type { Check, Run, Tx } from "../platform/index.ts";
import { type NewCheck, reconcile } from "./reconcile.ts";
import { citedBy, writtenBases } from "./written.ts";

/** The versions whose material now has an unreadable one in their place. */
async function obscuredVersions(tx: Tx, projectId: string): Promise<Set<string>> {
  const versions = await tx.materialVersion.findMany({
    where: {
      material: { projectId, withdrawn: false, versions: { some: { current: true, status: "unreadable" } } },
    },
    select: { id: true },
  });

  return new Set(versions.map(({ id }) => id));
}

/** Where a model raised a finding, a later check that no model answered says nothing of it. */
export function wasNotRun(
  later: Pick<Check, "result" | "inputHash">,
  raising?: Pick<Check, "inputHash"> | null,
): boolean {
  return Boolean(raising?.inputHash) && later.inputHash === null && later.result === "unknown";
}

/** The board as it stands, against a run's checks. */
export async function compare(tx: Tx, { id: runId, projectId }: Run) {
  const findings = await tx.finding.findMany({
    where: { projectId },
    orderBy: { number: "asc" },
    include: {
      check: { select: { basis: true, sources: true, inputHash: true } },
      decisions: { where: { standing: true } },
    },
  });
  const rows = await tx.check.findMany({
    where: { runId },
    orderBy: { position: "asc" },
    select: {
      id: true,
      identity: true,
      view: true,
      result: true,
      raises: true,
      basis: true,
      sources: true,
      inputHash: true,
    },
  });
  const obscured = await obscuredVersions(tx, projectId);
  const restricted = new Set(await restrictedVersions(tx, projectId));
  const isRestricted = (id: string) => restricted.has(id);

  const raising = new Map(findings.map(({ identity, check }) => [identity, check]));
  const checks: (NewCheck & { id?: string })[] = rows
    .filter((row) => !wasNotRun(row, raising.get(row.identity)))
    .map((row) => ({ ...row, citesRestricted: row.sources.some(isRestricted) }));

  // No rule checks what a person raised, but it follows its evidence like any other.
  const written = findings.filter(({ checkId }) => checkId === null);
  const basisOf = await writtenBases(tx, written);
  for (const finding of written) {
    const view = citedBy(finding).some(isRestricted) ? "reviewers" : "members";
    checks.push({
      identity: finding.identity,
      view,
      result: "unknown",
      raises: true,
      basis: basisOf(finding),
    });
  }

  const earlier = findings.map((finding) => ({
    ...finding,
    basis: finding.check?.basis ?? basisOf(finding),
    decidedOn: finding.decisions[0]?.basis ?? null,
    blinded: finding.check?.sources.some((id) => obscured.has(id)) ?? false,
  }));
  return reconcile(earlier, checks);
}
