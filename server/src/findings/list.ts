import { type Db, type Prisma, type Tx } from "../platform/index.ts";
import { briefly, wordingOf } from "../runs/index.ts";
import { openStatuses } from "./reconcile.ts";

/** In the order in which they were raised, each with the words of the check that last raised it. */
export async function listFindings(db: Db | Tx, where: Prisma.FindingWhereInput) {
  const findings = await db.finding.findMany({
    where,
    orderBy: { number: "asc" },
    include: { check: { omit: briefly } },
  });
  const word = await wordingOf(
    db,
    findings.map(({ check }) => check),
  );

  return findings.map((finding) => ({
    ...finding,
    open: openStatuses.includes(finding.status),
    runId: finding.check.runId,
    check: word(finding.check),
  }));
}

export type ListedFinding = Awaited<ReturnType<typeof listFindings>>[number];
