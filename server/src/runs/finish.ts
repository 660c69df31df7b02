import { found, type Member } from "../access/index.ts";
import { type Agent, decide, record } from "../events/index.ts";
import type { Db, Run, RunStatus, Tx } from "../platform/index.ts";

/** Ends a run. The steps that it did not complete are skipped. */
export async function finishRun(tx: Tx, agent: Agent, { id, number }: Run, status: RunStatus): Promise<void> {
  await tx.run.update({ where: { id }, data: { status, finishedAt: new Date() } });
  await tx.runStep.updateMany({
    where: { runId: id, status: { in: ["pending", "running"] } },
    data: { status: "skipped" },
  });
  await record(tx, agent, { type: "run.finished", subjectId: id, run: number });
}

/** A step commits only while its run is unfinished, so nothing is published after this. A finished run stays as it is. */
export function cancelRun(db: Db, member: Member, id: string): Promise<void> {
  const { projectId } = member;

  return decide(db, projectId, async (tx) => {
    const run = found(await tx.run.findFirst({ where: { id, projectId } }));
    if (!run.finishedAt || run.status === "waiting_input") await finishRun(tx, member, run, "cancelled");
  });
}
