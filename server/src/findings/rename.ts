import type { Tx } from "../platform/index.ts";

/** A party that turns out to be the company under review keeps its findings, with their history. */
export async function adoptFindingsOf(tx: Tx, projectId: string, company: string): Promise<void> {
  const named = `"party":${JSON.stringify(company)}`;

  await tx.$executeRaw`
    UPDATE "Finding" finding SET identity = replace(identity, ${named}, '"party":null')
    WHERE "projectId" = ${projectId} AND NOT EXISTS (
      SELECT 1 FROM "Finding" twin
      WHERE twin."projectId" = ${projectId} AND twin.identity = replace(finding.identity, ${named}, '"party":null')
    )`;
}
