import { findingChanges, groupBy, openStatuses, type View, viewOf } from "@tieout/shared";
import { found } from "../access/index.ts";
import { type NewEvent, record } from "../events/index.ts";
import { type Db, type Finding, jsonNull, type Prisma, type Run, type Tx } from "../platform/index.ts";
import { briefly, type Downstream, readIdentity, type Summary, wordingOf } from "../runs/index.ts";
import { compare } from "./compare.ts";
import { createFindings } from "./create.ts";
import { findsFault } from "./reconcile.ts";
import { carryDecisionsOver } from "./rule-changes.ts";
import { releaseFindings } from "./share.ts";

export async function subjectsOfFindings(
  db: Db,
  projectId: string,
): ReturnType<Downstream["subjectsOfFindings"]> {
  const findings = await db.finding.findMany({
    where: { projectId, checkId: { not: null } },
    orderBy: { number: "asc" },
    select: {
      identity: true,
      view: true,
      status: true,
      decisions: { where: { standing: true }, select: { id: true } },
    },
  });

  return findings.map(({ identity, view, status, decisions }) => ({
    ...readIdentity(identity),
    view,
    open: openStatuses.includes(status) || decisions.length > 0,
  }));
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
  await carryDecisionsOver(tx, run.id);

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

  const released = followed.filter((each) => each.released).map(({ finding }) => finding);
  await releaseFindings(tx, projectId, released);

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
    check?.id && findsFault(check) ? [[finding.id, check.id]] : [],
  );
  await tx.$executeRaw`
    UPDATE "Finding" SET "checkId" = citation ->> 1
    FROM jsonb_array_elements(${JSON.stringify(citations)}::jsonb) citation WHERE id = citation ->> 0`;

  const outcomes = [
    ...followed.map(({ finding, change, released: isReleased }) => {
      if (!isReleased || finding.keptBack) return { finding, change };

      // To the members, it is new.
      return {
        finding: { ...finding, audience: ["members"] },
        change: change === "askedAgain" ? change : ("raised" as const),
      };
    }),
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
