import { type Evidence, groupBy, hashOf, type Read } from "@tieout/shared";
import { found } from "../access/index.ts";
import { type NewEvent, record } from "../events/index.ts";
import { type Check, type Db, fromJson, type Run, type Tx } from "../platform/index.ts";
import { type EarlierSubject, readIdentity, type Summary } from "../runs/index.ts";
import { type FindingChange, openStatuses, reconcile } from "./reconcile.ts";

const compared = { id: true, identity: true, result: true, reads: true } as const;

function basisOf({ reads }: Pick<Check, "reads">): string {
  return hashOf(fromJson<Read[]>(reads).map(({ hash }) => hash));
}

export async function subjectsOfFindings(db: Db, projectId: string): Promise<Map<string, EarlierSubject[]>> {
  const findings = await db.finding.findMany({ where: { projectId }, orderBy: { number: "asc" } });
  const earlier = findings.map(({ identity, status }) => ({
    ...readIdentity(identity),
    open: openStatuses.includes(status),
  }));

  return groupBy(earlier, ({ code }) => code);
}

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

/** Brings the board into line with a run's checks. */
export async function publishFindings(tx: Tx, run: Run): Promise<Summary> {
  const { projectId } = run;
  const earlier = await tx.finding.findMany({
    where: { projectId },
    include: { check: { select: { ...compared, evidence: true } } },
  });
  const checks = await tx.check.findMany({
    where: { runId: run.id },
    select: compared,
    orderBy: { position: "asc" },
  });

  const obscured = await obscuredVersions(tx, projectId);

  const changes = reconcile(
    earlier.map((finding) => ({
      ...finding,
      closedByPerson: finding.reason !== null,
      basis: basisOf(finding.check),
      blinded: fromJson<Evidence[]>(finding.check.evidence).some(({ versionId }) => obscured.has(versionId)),
    })),
    checks.map((check) => ({ ...check, basis: basisOf(check) })),
  );
  const identitiesOf = (wanted: FindingChange["change"]) =>
    changes.filter(({ change }) => change === wanted).map(({ identity }) => identity);

  const checkIds = new Map(checks.map(({ identity, id }) => [identity, id]));
  await tx.finding.createMany({
    data: identitiesOf("raised").map((identity, index) => ({
      projectId,
      identity,
      number: earlier.length + index + 1,
      checkId: found(checkIds.get(identity)),
    })),
  });

  const updates = [
    ["reopened", { status: "todo", reason: null }],
    ["resolved", { status: "resolved", reason: null }],
    ["changed", {}],
  ] as const;
  for (const [change, data] of updates) {
    await tx.finding.updateMany({
      where: { projectId, identity: { in: identitiesOf(change) } },
      data: { ...data, revision: { increment: 1 } },
    });
  }

  // Even an unchanged issue now cites the versions of the materials that this run read.
  await tx.$executeRaw`
    UPDATE "Finding" finding SET "checkId" = latest.id FROM "Check" latest
    WHERE finding."projectId" = ${projectId} AND latest."runId" = ${run.id}
      AND latest.identity = finding.identity AND latest.result = 'issue'`;

  const findings = await tx.finding.findMany({ where: { projectId } });
  const byIdentity = new Map(findings.map((finding) => [finding.identity, finding]));
  const events = changes.flatMap(({ identity, change }): NewEvent[] => {
    const { id: subjectId, audience } = found(byIdentity.get(identity));
    return change === "kept" ? [] : [{ type: `finding.${change}`, subjectId, audience, run: run.number }];
  });
  await record(tx, { projectId, userId: null }, ...events);

  const [raised, reopened] = [identitiesOf("raised").length, identitiesOf("reopened").length];
  const open = findings.filter(({ status }) => openStatuses.includes(status)).length;
  return { raised, reopened, resolved: identitiesOf("resolved").length, stillOpen: open - raised - reopened };
}
