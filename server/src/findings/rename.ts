import type { Tx } from "../platform/index.ts";

/** A party keeps its findings, with their history, under another name. Null is the company under review. */
export async function carryFindingsOver(
  tx: Tx,
  projectId: string,
  from: string,
  to: string | null,
): Promise<void> {
  const [was, now] = [from, to].map((party) => `"party":${JSON.stringify(party)}`);

  await tx.$executeRaw`
    UPDATE "Finding" finding SET identity = replace(identity, ${was}, ${now})
    WHERE "projectId" = ${projectId} AND NOT EXISTS (
      SELECT 1 FROM "Finding" twin
      WHERE twin."projectId" = ${projectId} AND twin.view = finding.view
        AND twin.identity = replace(finding.identity, ${was}, ${now})
    )`;

  // So that each keeps the machine's earlier results too.
  await tx.$executeRaw`
    UPDATE "Check" earlier SET identity = replace(identity, ${was}, ${now})
    WHERE strpos(identity, ${was}) > 0 AND "runId" IN (SELECT id FROM "Run" WHERE "projectId" = ${projectId})
      AND NOT EXISTS (
        SELECT 1 FROM "Check" twin
        WHERE twin."runId" = earlier."runId" AND twin.view = earlier.view
          AND twin.identity = replace(earlier.identity, ${was}, ${now})
      )`;
}
