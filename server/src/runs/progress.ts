import type { Localized } from "@tieout/shared";
import type { Plan } from "@tieout/shared/components";
import { found } from "../access/index.ts";
import { record } from "../events/index.ts";
import type { Run, RunStatus, RunStep, Tx } from "../platform/index.ts";
import type { Outcome } from "./executors/executor.ts";
import { executorOf } from "./executors/index.ts";
import { finishRun } from "./finish.ts";
import { plannedStep } from "./line-up.ts";

export type Progress = Run & { steps: RunStep[] };

export const withSteps = { steps: { orderBy: { position: "asc" } } } as const;

/** A step whose work is over, and the writes that go with it. They give null to have the step run again. */
export interface Worked {
  step: RunStep;
  startedAt: Date;
  finishedAt: Date;
  commit: (tx: Tx) => Promise<Outcome | { status: "failed"; error: Localized } | null>;
}

function load(tx: Tx, id: string): Promise<Progress> {
  return tx.run.findUniqueOrThrow({ where: { id }, include: withSteps });
}

export function nextStep({ finishedAt, steps }: Progress): RunStep | undefined {
  return finishedAt ? undefined : steps.find(({ status }) => status === "pending" || status === "running");
}

/** Null while the run goes on. */
async function endingOf(tx: Tx, plan: Plan, run: Progress): Promise<RunStatus | null> {
  const { steps } = run;
  const failed = steps.filter(({ status }) => status === "failed");

  if (run.status === "cancelled") return "cancelled";
  if (failed.some(({ key }) => executorOf(plannedStep(plan, key)).essential)) return "failed";
  if (steps.some(({ status }) => status === "waiting")) return "waiting_input";
  if (nextStep(run)) return null;

  const errors = await tx.check.count({ where: { runId: run.id, view: "members", result: "error" } });
  return errors > 0 || steps.some(({ status }) => status !== "done") ? "partial" : "completed";
}

/** Starts the next step, or ends the run. Gives the run as it then stands. The caller holds the project's lock. */
export async function advance(tx: Tx, plan: Plan, id: string): Promise<Progress> {
  const run = await load(tx, id);
  if (run.finishedAt) return run;

  const tieout = { projectId: run.projectId, userId: null };
  const ending = await endingOf(tx, plan, run);
  if (ending) {
    await finishRun(tx, tieout, run, ending);
    return { ...run, finishedAt: new Date() };
  }

  const { position } = found(nextStep(run));
  if (run.status === "queued") await tx.run.update({ where: { id }, data: { status: "running" } });
  const started = await tx.runStep.update({
    where: { runId_position: { runId: id, position } },
    data: { status: "running", attempts: { increment: 1 }, startedAt: new Date() },
  });

  await record(tx, tieout, { type: "run.progressed", subjectId: id, run: run.number });
  return { ...run, steps: run.steps.with(position, started) };
}

/**
 * Commits the running step, and any after it that were worked with it. It writes nothing if the run was cancelled, or
 * another worker did that step, in the meantime.
 */
export async function commitSteps(tx: Tx, plan: Plan, worked: [Worked, ...Worked[]]): Promise<Progress> {
  const { runId, position: first } = worked[0].step;
  if (!(await tx.runStep.count({ where: { runId, position: first, status: "running" } })))
    return load(tx, runId);

  const ended = [];
  for (const { step, startedAt, finishedAt, commit } of worked) {
    const writing = Date.now();
    const outcome = await commit(tx);
    if (!outcome) break;

    // Its writes are a part of its time.
    const times = { startedAt, finishedAt: new Date(finishedAt.getTime() + Date.now() - writing) };
    ended.push({ used: [], ...outcome, ...times, position: step.position });

    // Any other outcome may end the run.
    if (outcome.status !== "done" && outcome.status !== "partial") break;
  }
  if (ended.length === 0) return load(tx, runId);

  await tx.$executeRaw`
    UPDATE "RunStep" step SET
      status = ended.status, note = ended.note, error = ended.error, "inputHash" = ended."inputHash", used = ended.used,
      "startedAt" = ended."startedAt", "finishedAt" = ended."finishedAt", attempts = GREATEST(step.attempts, 1)
    FROM jsonb_populate_recordset(NULL::"RunStep", ${JSON.stringify(ended)}::jsonb) ended
    WHERE step."runId" = ${runId} AND step.position = ended.position`;

  return advance(tx, plan, runId);
}
