import { can, found, type Member, membersOf } from "../access/index.ts";
import { decide, type Reaction, record } from "../events/index.ts";
import type { Db, Queue, Run } from "../platform/index.ts";
import { hasChangedSince } from "./changes.ts";
import { lineUpFor, type Planner } from "./planning.ts";

export const runQueue = "run";

export const unfinished = { status: { in: ["queued" as const, "running" as const] } };

interface Request {
  /** A request that is sent again with the same key gets the same run. */
  key?: string | undefined;
  /** True when it follows up the last run with a supplement. */
  supplements?: boolean;
}

/** Queues a run, with the components now in force. A run under way that will give the same result serves instead. */
export type StartRun = (member: Member, request?: Request) => Promise<Run>;

export function runStarter(db: Db, queue: Queue, planner: Planner): StartRun {
  return async (member, { key, supplements = false } = {}) => {
    const { projectId, userId } = member;
    const requestKeys = key === undefined ? [] : [key];

    const run = await decide(db, projectId, async (tx) => {
      const answered = key && (await tx.run.findFirst({ where: { projectId, requestKeys: { has: key } } }));
      if (answered) return answered;

      const { plan, parts, steps } = await lineUpFor(tx, planner, projectId);
      const componentIds = parts.map(({ id }) => id);
      const last = await tx.run.findFirst({ where: { projectId }, orderBy: { number: "desc" } });

      if (last && !last.finishedAt && last.componentIds.join() === componentIds.join()) {
        const planned = await tx.runStep.count({ where: { runId: last.id } });
        if (planned === steps.length && !(await hasChangedSince(tx, last, "reviewers")))
          return tx.run.update({ where: { id: last.id }, data: { requestKeys: { push: requestKeys } } });
      }

      const data = steps.map((step, position) => {
        const applied = parts.find((part) => step.executor === "apply_rules" && part.key === step.ruleSet);
        return { position, key: step.key, title: step.title, componentId: (applied ?? plan).id };
      });
      const queued = await tx.run.create({
        data: {
          projectId,
          number: (last?.number ?? 0) + 1,
          startedById: userId,
          parentId: supplements || last?.status === "waiting_input" ? last?.id : null,
          requestKeys,
          componentIds,
          steps: { createMany: { data } },
        },
      });
      await record(tx, member, { type: "run.queued", subjectId: queued.id, run: queued.number });
      return queued;
    });

    if (!run.finishedAt) await queue.enqueue(runQueue, run.id);
    return run;
  };
}

const supplies = ["material.added", "material.replaced", "material.described", "material.restored"] as const;

/** A run that waits holds no worker. Whoever next supplies a material starts its child. */
export function resuming(db: Db, startRun: StartRun): Reaction {
  return {
    name: "waiting runs",
    to: [...supplies, "run.finished"],

    async run(projectId) {
      const last = await db.run.findFirst({ where: { projectId }, orderBy: { number: "desc" } });
      if (last?.status !== "waiting_input") return;

      const supply = await db.event.findFirst({
        where: {
          projectId,
          number: { gt: found(last.seenEvent) },
          type: { in: [...supplies] },
          audience: { has: "members" },
        },
        orderBy: { number: "desc" },
      });
      const [member] = await membersOf(db, supply?.actorId ? [{ projectId, userId: supply.actorId }] : []);
      if (member && can(member, "run.start")) await startRun(member, { key: `after ${last.id}` });
    },
  };
}
