import type { Happening, ProjectEvent } from "@tieout/shared";
import type { Db, Event, Prisma, Tx } from "../platform/index.ts";

/** A notice is a project's id, then the types of its new events. */
export const eventChannel = "tieout_events";

export type NewEvent = Happening & { subjectId: string; audience?: string[] };

/** Who acts, and where. A null `userId` is Tieout itself. */
export interface Agent {
  projectId: string;
  userId: string | null;
}

/** Makes the project's commands take turns until this transaction ends. Take it before any document's lock. */
export async function lockProject(tx: Tx, projectId: string): Promise<void> {
  await tx.$queryRaw`SELECT 1 FROM "Project" WHERE id = ${projectId} FOR NO KEY UPDATE`;
}

/** Runs one decision in a project, after those before it. */
export function decide<Result>(
  db: Db,
  projectId: string,
  work: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  return db.$transaction(async (tx) => {
    await lockProject(tx, projectId);
    return work(tx);
  });
}

/** Appends to the project's log. Followers hear of it once the transaction has committed. */
export async function record(tx: Tx, { projectId, userId }: Agent, ...events: NewEvent[]): Promise<void> {
  if (events.length === 0) return;

  const rows = events.map(({ type, subjectId, audience = ["members"], ...detail }, index) => ({
    type,
    subjectId,
    audience,
    detail,
    before: events.length - index - 1,
  }));
  const notice = [projectId, ...new Set(events.map(({ type }) => type))].join(" ");

  // One statement, since every command and every step of a run ends with it.
  await tx.$executeRaw`
    WITH project AS (
      UPDATE "Project" SET "lastEvent" = "lastEvent" + ${events.length} WHERE id = ${projectId}
      RETURNING id, "lastEvent", pg_notify(${eventChannel}, ${notice})
    )
    INSERT INTO "Event" ("projectId", number, type, "subjectId", "actorId", audience, detail, at)
    SELECT id, "lastEvent" - before, type, "subjectId", ${userId}, audience, detail, clock_timestamp()
    FROM project, jsonb_to_recordset(${JSON.stringify(rows)}::jsonb)
      AS event (type text, "subjectId" text, audience text[], detail jsonb, before int)`;
}

export async function readEvents(db: Db | Tx, where: Prisma.EventWhereInput, take?: number) {
  const rows = await db.event.findMany({ where, orderBy: { number: "asc" }, take });
  return rows.map(toProjectEvent);
}

function toProjectEvent({ type, detail, number, subjectId, actorId, at }: Event): ProjectEvent {
  const happening = { type, ...(detail as object) } as Happening;
  return { ...happening, number, subjectId, actorId, at: at.toISOString() };
}
