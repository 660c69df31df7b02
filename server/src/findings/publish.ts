import { groupBy, hashOf, type Read, type Subject } from "@tieout/shared";
import { found } from "../access/index.ts";
import { type NewEvent, record } from "../events/index.ts";
import { type Check, type Db, fromJson, type Run, type Tx } from "../platform/index.ts";
import type { Summary } from "../runs/index.ts";
import { type FindingChange, openStatuses, reconcile } from "./reconcile.ts";

const compared = { id: true, identity: true, result: true, reads: true } as const;

function basisOf({ reads }: Pick<Check, "reads">): string {
  return hashOf(fromJson<Read[]>(reads).map(({ hash }) => hash));
}

export async function subjectsOfFindings(
  db: Db,
  projectId: string,
): Promise<Map<string, Partial<Subject>[]>> {
  const checks = await db.check.findMany({
    where: { findings: { some: { projectId } } },
    select: { code: true, subject: true },
    orderBy: { id: "asc" },
  });

  const byCode = [...groupBy(checks, ({ code }) => code)];
  return new Map(
    byCode.map(([code, group]) => [code, group.map(({ subject }) => fromJson<Partial<Subject>>(subject))]),
  );
}

/** Brings the board into line with a run's checks. */
export async function publishFindings(tx: Tx, run: Run): Promise<Summary> {
  const { projectId } = run;
  const earlier = await tx.finding.findMany({
    where: { projectId },
    include: { check: { select: compared } },
  });
  const checks = await tx.check.findMany({
    where: { runId: run.id },
    select: compared,
    orderBy: { position: "asc" },
  });

  const changes = reconcile(
    earlier.map((finding) => ({
      ...finding,
      closedByPerson: finding.reason !== null,
      basis: basisOf(finding.check),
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
