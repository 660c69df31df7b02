import { tracked } from "@trpc/server";
import { z } from "zod";
import { projectProcedure, router, withStatus } from "../access/index.ts";
import type { Feed } from "./feed.ts";

export function eventsRouter(feed: Feed) {
  return router({
    /** Start after the `lastEvent` of `projects.get`. On reconnecting, the client sends its own last id. */
    follow: projectProcedure("project.read")
      .input(z.object({ lastEventId: z.string().regex(/^\d{1,9}$/) }))
      .subscription(async function* ({ ctx: { member }, input, signal }) {
        const events = feed.follow(member.projectId, member.userId, Number(input.lastEventId), signal);

        try {
          for await (const event of events) yield tracked(String(event.number), event);
        } catch (error) {
          throw withStatus(error);
        }
      }),
  });
}
