import { aborted } from "node:util";
import { type Localized, Refusal } from "@tieout/shared";
import type { Plan } from "@tieout/shared/components";
import { explain, found } from "../access/index.ts";
import { decide, record } from "../events/index.ts";
import { type Packs, packNamed } from "../packs/index.ts";
import type { Run, RunStatus, RunStep, Tx } from "../platform/index.ts";
import type { Outcome, Workshop } from "./executors/executor.ts";
import { executorOf } from "./executors/index.ts";
import { finishRun } from "./finish.ts";
import { planIn, plannedStep } from "./line-up.ts";
import { usedVersions } from "./versions.ts";

/** A step that has taken its worker down this often is not tried again. */
const mostAttempts = 5;

const outOfTime = {
  zh: "本次检查已用完计划规定的时间。",
  en: "This check has used all the time that its plan allows.",
};
const keptStopping = {
  zh: `这一步已中断 ${mostAttempts} 次，不再重试。请联系管理员。`,
  en: `This step was broken off ${mostAttempts} times, and is not tried again. Ask an administrator.`,
};

type Ending = Outcome | { status: "failed"; error: Localized };
type Progress = Run & { steps: RunStep[] };

export interface Engine {
  /** Carries a run on from its first unfinished step, so a job that is delivered again repeats nothing. */
  execute(id: string): Promise<void>;
  /** Breaks off this process's work on a run that has been cancelled. */
  interrupt(id: string): void;
}

function load(tx: Tx, id: string): Promise<Progress> {
  return tx.run.findUniqueOrThrow({ where: { id }, include: { steps: { orderBy: { position: "asc" } } } });
}

function nextStep({ finishedAt, steps }: Progress): RunStep | undefined {
  return finishedAt ? undefined : steps.find(({ status }) => status === "pending" || status === "running");
}

function millisecondsLeft(plan: Plan, { steps }: Progress): number {
  const spent = steps
    .filter((step) => executorOf(plannedStep(plan, step.key)).metered)
    .map(({ startedAt, finishedAt }) =>
      startedAt && finishedAt ? finishedAt.getTime() - startedAt.getTime() : 0,
    );

  return spent.reduce((left, time) => left - time, plan.budget.seconds * 1000);
}

/** Null while the run goes on. */
async function endingOf(tx: Tx, plan: Plan, run: Progress): Promise<RunStatus | null> {
  const { steps } = run;
  const failed = steps.filter(({ status }) => status === "failed");

  if (run.status === "cancelled") return "cancelled";
  if (failed.some((step) => executorOf(plannedStep(plan, step.key)).essential)) return "failed";
  if (steps.some(({ status }) => status === "waiting")) return "waiting_input";
  if (nextStep(run)) return null;

  const errors = await tx.check.count({ where: { runId: run.id, view: "members", result: "error" } });
  return errors > 0 || steps.some(({ status }) => status !== "done") ? "partial" : "completed";
}

/** Starts the next step, or ends the run. Gives the run as it then stands. */
async function advance(tx: Tx, plan: Plan, id: string): Promise<Progress> {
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

/** Rejects as soon as the signal is aborted. Work that takes no signal, such as a file's reading, goes on for others. */
function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return Promise.race([work, aborted(signal, work).then(() => Promise.reject<Result>(signal.reason))]);
}

/** `closing` is aborted when the server shuts down. A run that this breaks off carries on at the next start. */
export function createEngine(workshop: Workshop, packs: Packs, closing: AbortSignal): Engine {
  const { db, log } = workshop;
  const inHand = new Map<string, AbortController>();

  async function carryOn(id: string, stopped: AbortSignal): Promise<void> {
    const { project, componentIds } = await db.run.findUniqueOrThrow({
      where: { id },
      include: { project: true },
    });
    const parts = await usedVersions(db, componentIds);
    const plan = planIn(parts);

    /** Writes nothing if the run was cancelled, or another worker did this step, in the meantime. */
    const end = ({ position }: RunStep, commit: (tx: Tx) => Promise<Ending | null>) =>
      decide(db, project.id, async (tx) => {
        const where = { runId: id, position, status: "running" } as const;
        if (!(await tx.runStep.count({ where }))) return load(tx, id);

        const ending = await commit(tx);
        if (!ending) return load(tx, id);

        await tx.runStep.updateMany({ where, data: { ...ending, finishedAt: new Date() } });
        return advance(tx, plan, id);
      });

    async function attempt(run: Progress, row: RunStep): Promise<Progress> {
      const step = plannedStep(plan, row.key);
      const executor = executorOf(step);
      const timeLeft = executor.metered ? Math.max(millisecondsLeft(plan, run), 0) : null;
      const deadline = timeLeft === null ? undefined : AbortSignal.timeout(timeLeft);
      const signal = AbortSignal.any(deadline ? [stopped, deadline] : [stopped]);

      try {
        if (timeLeft === 0) throw new Refusal("too_large", "run.budget", outOfTime);
        if (row.attempts > mostAttempts) throw new Refusal("conflict", "run.attempts", keptStopping);

        const job = {
          run,
          project,
          pack: packNamed(packs, project.pack),
          parts,
          budget: plan.budget,
          step,
          signal,
        };
        return await end(row, await unlessAborted(executor.execute(workshop, job), signal));
      } catch (err) {
        stopped.throwIfAborted();
        log.error({ err, runId: id, step: row.key }, "A step failed");

        const error = deadline?.aborted ? outOfTime : explain(err).text;
        return end(row, async () => ({ status: "failed", error }));
      }
    }

    let run = await decide(db, project.id, (tx) => advance(tx, plan, id));
    for (let row = nextStep(run); row?.status === "running"; row = nextStep(run))
      run = await attempt(run, row);
  }

  return {
    interrupt: (id) => inHand.get(id)?.abort(),

    async execute(id) {
      const stopping = new AbortController();
      const stop = () => stopping.abort();
      inHand.set(id, stopping);
      closing.addEventListener("abort", stop);

      try {
        if (!closing.aborted) await carryOn(id, stopping.signal);
      } catch (error) {
        if (!stopping.signal.aborted) throw error;
      } finally {
        closing.removeEventListener("abort", stop);
        inHand.delete(id);
      }
    },
  };
}
