import { EventEmitter, on } from "node:events";
import type { ProjectEvent } from "@tieout/shared";
import { authorise, visibleTo } from "../access/index.ts";
import type { Database } from "../platform/index.ts";
import { eventChannel, readEvents } from "./log.ts";

const pageSize = 500;

export interface Feed {
  /** Gives the events after a number that this person may read, then new ones, until they lose access. */
  follow(
    projectId: string,
    userId: string,
    after: number,
    signal?: AbortSignal,
  ): AsyncGenerator<ProjectEvent>;
  /** Calls back whenever a project's log grows, with the types of its new events. */
  onGrowth(listener: (projectId: string, types: string[]) => void): void;
  close(): void;
}

export async function openFeed(database: Database): Promise<Feed> {
  const { db } = database;
  const byProject = new EventEmitter().setMaxListeners(0);
  const listeners: ((projectId: string, types: string[]) => void)[] = [];

  const stopListening = await database.listen(
    eventChannel,
    (notice) => {
      const [projectId = "", ...types] = notice.split(" ");
      byProject.emit(projectId);
      for (const listener of listeners) listener(projectId, types);
    },
    // Notices were lost while the connection was down, so every follower looks again.
    () => {
      for (const projectId of byProject.eventNames()) if (projectId !== "error") byProject.emit(projectId);
    },
  );

  return {
    async *follow(projectId, userId, after, signal) {
      // Listening starts before the first read, so that nothing falls between them.
      const notices = on(byProject, projectId, { signal });
      let position = after;

      try {
        for (;;) {
          const member = await authorise(db, userId, projectId, "project.read");
          const where = { projectId, number: { gt: position }, ...visibleTo(member) };
          const events = await readEvents(db, where, pageSize);

          yield* events;
          position = events.at(-1)?.number ?? position;
          if (events.length < pageSize) await notices.next();
        }
      } finally {
        await notices.return?.();
      }
    },

    onGrowth: (listener) => void listeners.push(listener),

    close: stopListening,
  };
}
