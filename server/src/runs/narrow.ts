import type { Member } from "../access/index.ts";
import { restrictedVersions } from "../materials/index.ts";
import type { Tx } from "../platform/index.ts";
import { finishRun } from "./finish.ts";
import { unfinished } from "./start.ts";

/**
 * For when materials have been kept for reviewers. A run under way may have read them in the members' view, so it is
 * cancelled. A check on a party that only they named rests on them, though it cites nothing.
 */
export async function narrowRuns(tx: Tx, member: Member, lostParties: string[]): Promise<void> {
  const { projectId } = member;

  for (const run of await tx.run.findMany({ where: { projectId, ...unfinished } }))
    await finishRun(tx, member, run, "cancelled");
  if (lostParties.length === 0) return;

  await tx.check.updateMany({
    where: {
      run: { projectId },
      OR: lostParties.map((name) => ({ subject: { path: ["party"], equals: name } })),
    },
    data: { sources: { push: await restrictedVersions(tx, projectId) } },
  });
}
