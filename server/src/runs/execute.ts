import { once } from "node:events";
import { Refusal } from "@tieout/shared";
import type { Plan } from "@tieout/shared/components";
import { explain } from "../access/index.ts";
import { publishedVersions } from "../components/index.ts";
import { decide } from "../events/index.ts";
import { type Packs, packNamed } from "../packs/index.ts";
import type { RunStep } from "../platform/index.ts";
import type { Job, Workshop } from "./executors/executor.ts";
import { executorOf } from "./executors/index.ts";
import { planIn, plannedStep } from "./line-up.ts";
import { advance, commitSteps, nextStep, type Progress, type Worked } from "./progress.ts";

/** A step that has taken its worker down this often is not tried again. */
const mostAttempts = 5;
/** Quick steps share a commit, which costs more than they do, until progress is this far behind. */
const groupMs = 250;

const outOfTime = new Refusal("too_large", "run.budget", {
  zh: "本次检查已用完计划规定的时间。",
  en: "This check has used all the time that its plan allows.",
});
const keptStopping = new Refusal("conflict", "run.attempts", {
  zh: `这一步已中断 ${mostAttempts} 次，不再重试。请联系管理员。`,
  en: `This step was broken off ${mostAttempts} times, and is not tried again. Ask an administrator.`,
});

export interface Engine {
  /** Carries a run on from its first unfinished step, so a job that is delivered again repeats nothing. */
  execute(id: string): Promise<void>;
  /** Breaks off this process's work on a run that has been cancelled. */
  interrupt(id: string): void;
}

function millisecondsLeft(plan: Plan, steps: Pick<RunStep, "key" | "startedAt" | "finishedAt">[]): number {
  const spent = steps
    .filter(({ key }) => executorOf(plannedStep(plan, key)).metered)
    .map(({ startedAt, finishedAt }) =>
      startedAt && finishedAt ? finishedAt.getTime() - startedAt.getTime() : 0,
    );

  return spent.reduce((left, time) => left - time, plan.budget.seconds * 1000);
}

/** Rejects as soon as it is stopped or out of time. Work that takes no signal, such as a file's reading, goes on for others. */
async function limited<Result>(
  stopped: AbortSignal,
  milliseconds: number | null,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  stopped.throwIfAborted();
  if (milliseconds !== null && milliseconds <= 0) throw outOfTime;

  const limit = new AbortController();
  const stop = () => limit.abort(stopped.reason);
  const timer = milliseconds === null ? undefined : setTimeout(() => limit.abort(outOfTime), milliseconds);
  const broken = once(limit.signal, "abort").then((): never => {
    throw limit.signal.reason;
  });
  stopped.addEventListener("abort", stop);

  try {
    return await Promise.race([work(limit.signal), broken]);
  } finally {
    clearTimeout(timer);
    stopped.removeEventListener("abort", stop);
  }
}

async function carryOn(workshop: Workshop, packs: Packs, id: string, stopped: AbortSignal): Promise<void> {
  const { db, log } = workshop;
  const { project, componentIds } = await db.run.findUniqueOrThrow({
    where: { id },
    include: { project: true },
  });
  const parts = await publishedVersions(db, componentIds);
  const plan = planIn(parts);
  const setting = { project, parts, pack: packNamed(packs, project.pack), budget: plan.budget };

  function failure(err: unknown, { key }: RunStep): Worked["commit"] {
    stopped.throwIfAborted();
    log.error({ err, runId: id, step: key }, "A step failed");
    return async () => ({ status: "failed", error: explain(err).text });
  }

  function isQuick({ key }: RunStep): boolean {
    const step = plannedStep(plan, key);
    return executorOf(step).isQuick?.(workshop, { parts, step }) ?? false;
  }

  async function work(run: Progress, row: RunStep, timeLeft: number): Promise<Worked> {
    const startedAt = row.startedAt ?? new Date();
    const step = plannedStep(plan, row.key);
    const executor = executorOf(step);

    const commit = await limited(stopped, executor.metered ? timeLeft : null, (signal) => {
      if (row.attempts > mostAttempts) throw keptStopping;
      return executor.execute(workshop, {
        ...setting,
        run,
        step,
        position: row.position,
        signal,
      } satisfies Job);
    }).catch((err: unknown) => failure(err, row));

    return { step: row, startedAt, finishedAt: new Date(), commit };
  }

  /** The step in hand, and the quick ones after it. After a crash each goes alone, so that the one at fault is counted. */
  async function workFrom(run: Progress, first: RunStep): Promise<[Worked, ...Worked[]]> {
    let last = await work(run, first, millisecondsLeft(plan, run.steps));
    const worked: [Worked, ...Worked[]] = [last];
    const deadline = Date.now() + groupMs;

    for (const row of first.attempts === 1 ? run.steps.slice(first.position + 1) : []) {
      const { leads } = executorOf(plannedStep(plan, last.step.key));
      if (leads || !isQuick(row) || Date.now() > deadline) break;

      const timed = worked.map(({ step, startedAt, finishedAt }) => ({
        key: step.key,
        startedAt,
        finishedAt,
      }));
      last = await work(run, row, millisecondsLeft(plan, [...run.steps, ...timed]));
      worked.push(last);
    }

    return worked;
  }

  /** If a shared commit fails, its first step is committed alone, so that only the step at fault is blamed. */
  async function commit(worked: [Worked, ...Worked[]]): Promise<Progress> {
    const [first] = worked;
    const write = (steps: typeof worked) => decide(db, project.id, (tx) => commitSteps(tx, plan, steps));

    return write(worked).catch((err: unknown) =>
      worked.length > 1 ? commit([first]) : write([{ ...first, commit: failure(err, first.step) }]),
    );
  }

  let run = await decide(db, project.id, (tx) => advance(tx, plan, id));
  for (let row = nextStep(run); row?.status === "running"; row = nextStep(run))
    run = await commit(await workFrom(run, row));
}

/** `closing` is aborted when the server shuts down. A run that this breaks off carries on at the next start. */
export function createEngine(workshop: Workshop, packs: Packs, closing: AbortSignal): Engine {
  const inHand = new Map<string, AbortController>();

  closing.addEventListener("abort", () => {
    for (const stopping of inHand.values()) stopping.abort();
  });

  return {
    interrupt: (id) => inHand.get(id)?.abort(),

    async execute(id) {
      const stopping = new AbortController();
      inHand.set(id, stopping);

      try {
        if (!closing.aborted) await carryOn(workshop, packs, id, stopping.signal);
      } catch (error) {
        if (!stopping.signal.aborted) throw error;
      } finally {
        inHand.delete(id);
      }
    },
  };
}
