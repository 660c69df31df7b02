import { findingChanges, groupBy, openStatuses, type View, viewOf } from "@tieout/shared";
import { found } from "../access/index.ts";
import { type NewEvent, record } from "../events/index.ts";
import { type Db, type Finding, jsonNull, type Prisma, type Run, type Tx } from "../platform/index.ts";
import { briefly, type Downstream, readIdentity, type Summary, wordingOf } from "../runs/index.ts";
import { createFindings } from "./create.ts";
import { type NewCheck, reconcile } from "./reconcile.ts";
import { setAudience } from "./share.ts";
import { writtenBases } from "./written.ts";

export async function subjectsOfFindings(
  db: Db,
  projectId: string,
): ReturnType<Downstream["subjectsOfFindings"]> {
  const findings = await db.finding.findMany({
    where: { projectId, checkId: { not: null } },
    orderBy: { number: "asc" },
    select: { identity: true, view: true, status: true },
  });

  return findings.map(({ identity, view, status }) => ({
    ...readIdentity(identity),
    view,
    open: openStatuses.includes(status),
  }));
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

/** The board as it stands, against the run's checks. */
async function compare(tx: Tx, { id: runId, projectId }: Run) {
  const findings = await tx.finding.findMany({
    where: { projectId },
    orderBy: { number: "asc" },
    include: { check: { select: { basis: true, sources: true } }, decisions: { where: { standing: true } } },
  });
  const checks: (NewCheck & { id?: string })[] = await tx.check.findMany({
    where: { runId },
    orderBy: { position: "asc" },
    select: { id: true, identity: true, view: true, result: true, raises: true, basis: true },
  });
  const obscured = await obscuredVersions(tx, projectId);

  // No rule checks what a person raised, but a decision on it lapses like any other when its evidence changes.
  const decided = findings.filter(({ written, decisions }) => written !== null && decisions.length > 0);
  const basisOf = await writtenBases(tx, decided);
  const standIns = decided.map((finding) => {
    const { identity, view } = finding;
    return { identity, view, result: "unknown" as const, raises: true, basis: basisOf(finding) };
  });

  const earlier = findings.map((finding) => ({
    ...finding,
    basis: finding.check?.basis ?? "",
    decidedOn: finding.decisions[0]?.basis ?? null,
    blinded: finding.check?.sources.some((id) => obscured.has(id)) ?? false,
  }));
  return reconcile(earlier, [...checks, ...(standIns as typeof checks)]);
}

const updates = {
  reopened: { status: "todo", answer: jsonNull },
  askedAgain: { status: "to_review", askedAgain: true },
  resolved: { status: "resolved", askedAgain: false },
  changed: {},
} satisfies Record<string, Prisma.FindingUpdateManyMutationInput>;

function summaryOf(outcomes: { finding: Finding; change: string }[]): Summary {
  const grouped = groupBy(outcomes, ({ change, finding }) => {
    const stands = change === "changed" || change === "kept";
    return stands && openStatuses.includes(finding.status) ? "stillOpen" : change;
  });

  return Object.fromEntries(
    findingChanges.map((change) => [change, grouped.get(change)?.map(({ finding }) => finding.id) ?? []]),
  ) as Summary;
}

/** Brings the board into line with a run's checks. */
export async function publishFindings(tx: Tx, run: Run): Promise<Record<View, Summary>> {
  const { projectId } = run;
  const reconciled = await compare(tx, run);
  const followed = reconciled.filter((each) => each.change !== "raised");
  const raising = reconciled.flatMap((each) => (each.change === "raised" ? each.check : []));

  const experts = await expertChecks(
    tx,
    raising.map(({ id }) => found(id)),
  );
  const created = await createFindings(
    tx,
    projectId,
    raising.map(({ id, identity, view }) => ({
      identity,
      view,
      audience: [view],
      checkId: id,
      status: experts.has(found(id)) ? "to_review" : "todo",
    })),
  );

  const released = followed.filter((each) => each.released).map(({ finding }) => finding.id);
  if (released.length > 0) {
    await tx.finding.updateMany({
      where: { id: { in: released } },
      data: { view: "members", answer: jsonNull },
    });
    await setAudience(tx, projectId, released, "members");
  }

  for (const [change, changed] of groupBy(followed, (each) => each.change)) {
    if (change === "kept") continue;

    const ids = changed.map(({ finding }) => finding.id);
    await tx.finding.updateMany({
      where: { id: { in: ids } },
      data: { ...updates[change], revision: { increment: 1 } },
    });
    await tx.decision.updateMany({
      where: { findingId: { in: ids }, standing: true },
      data: { standing: false },
    });
  }

  // Even an unchanged issue now cites the versions of the materials that this run read.
  const citations = followed.flatMap(({ finding, check }) =>
    check?.raises && check.id ? [[finding.id, check.id]] : [],
  );
  await tx.$executeRaw`
    UPDATE "Finding" SET "checkId" = citation ->> 1
    FROM jsonb_array_elements(${JSON.stringify(citations)}::jsonb) citation WHERE id = citation ->> 0`;

  const outcomes = [
    ...followed.map(({ finding, change, released: isReleased }) => ({
      finding: isReleased ? { ...finding, audience: ["members"] } : finding,
      change: isReleased && change !== "askedAgain" ? ("raised" as const) : change,
    })),
    ...created.map((finding) => ({ finding, change: "raised" as const })),
  ];
  const events = outcomes.flatMap(({ finding: { id: subjectId, audience }, change }): NewEvent[] =>
    change === "kept" ? [] : [{ type: `finding.${change}`, subjectId, audience, run: run.number }],
  );
  await record(tx, { projectId, userId: null }, ...events);

  return {
    reviewers: summaryOf(outcomes),
    members: summaryOf(outcomes.filter(({ finding }) => viewOf(finding) === "members")),
  };
}

/** Those of these checks whose rule is for an expert to judge. */
async function expertChecks(tx: Tx, ids: string[]): Promise<Set<string>> {
  const checks =
    ids.length > 0
      ? await tx.check.findMany({ where: { id: { in: ids }, result: "unknown" }, omit: briefly })
      : [];
  const word = await wordingOf(tx, checks);

  return new Set(checks.filter((check) => word(check).rule.kind === "expert").map(({ id }) => id));
}
