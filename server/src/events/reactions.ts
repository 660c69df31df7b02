import type { ProjectEvent } from "@tieout/shared";
import type { Logger } from "pino";
import type { Db } from "../platform/index.ts";
import type { Feed } from "./feed.ts";

/** Work that follows from events. It may run twice for one event, after a crash, so it must be idempotent. */
export interface Reaction {
  name: string;
  to: ProjectEvent["type"][];
  run(projectId: string): Promise<void>;
}

export interface Reacting {
  /** Takes up every project whose log has grown past the saved position. */
  sweep(): Promise<void>;
  /** Waits for the work in hand, and starts no more. */
  close(): Promise<void>;
}

export function react(db: Db, feed: Feed, log: Logger, reaction: Reaction): Reacting {
  const working = new Map<string, Promise<void>>();
  const due = new Set<string>();
  let closed = false;

  async function catchUp(projectId: string): Promise<void> {
    const key = { projectId, reaction: reaction.name };
    const saved = await db.eventPosition.findUnique({ where: { projectId_reaction: key } });
    const latest = await db.event.findFirst({
      where: { projectId, number: { gt: saved?.number ?? 0 }, type: { in: reaction.to } },
      orderBy: { number: "desc" },
    });
    if (!latest) return;

    await reaction.run(projectId);
    await db.eventPosition.upsert({
      where: { projectId_reaction: key },
      create: { ...key, number: latest.number },
      update: { number: latest.number },
    });
  }

  async function work(projectId: string): Promise<void> {
    while (due.delete(projectId)) {
      await catchUp(projectId).catch((error: unknown) => {
        log.error(
          { err: error, projectId, reaction: reaction.name },
          "a reaction failed; it will be tried again",
        );
      });
    }
    working.delete(projectId);
  }

  function wake(projectId: string): void {
    if (closed) return;

    due.add(projectId);
    if (!working.has(projectId)) working.set(projectId, work(projectId));
  }

  feed.onGrowth((projectId, types) => {
    if (reaction.to.some((type) => types.includes(type))) wake(projectId);
  });

  return {
    async sweep() {
      const behind = await db.$queryRaw<{ id: string }[]>`
        SELECT project.id FROM "Project" project
        LEFT JOIN "EventPosition" saved ON saved."projectId" = project.id AND saved.reaction = ${reaction.name}
        WHERE EXISTS (
          SELECT 1 FROM "Event" event
          WHERE event."projectId" = project.id
            AND event.number > COALESCE(saved.number, 0)
            AND event.type = ANY(${reaction.to})
        )`;
      for (const { id } of behind) wake(id);
    },

    async close() {
      closed = true;
      due.clear();
      await Promise.all(working.values());
    },
  };
}
