import type { Finding, Prisma, Tx } from "../platform/index.ts";

type NewFinding = Omit<Prisma.FindingCreateManyInput, "projectId" | "number">;

/** Numbers them in order. The caller holds the project's lock. */
export async function createFindings(tx: Tx, projectId: string, findings: NewFinding[]): Promise<Finding[]> {
  if (findings.length === 0) return [];

  const before = await tx.finding.count({ where: { projectId } });
  return tx.finding.createManyAndReturn({
    data: findings.map((finding, index) => ({ ...finding, projectId, number: before + index + 1 })),
  });
}
