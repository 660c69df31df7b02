import type { Happening, ProjectEvent } from "@tieout/shared";
import type { Db, Event, Prisma, Tx } from "../platform/index.ts";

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

  const { lastEvent } = await tx.project.update({
    where: { id: projectId },
    data: { lastEvent: { increment: events.length } },
    select: { lastEvent: true },
  });

  await tx.event.createMany({
    data: events.map(({ type, subjectId, audience, ...detail }, index) => ({
      projectId,
      number: lastEvent - events.length + index + 1,
      type,
      subjectId,
      actorId: userId,
      audience,
      detail,
    })),
  });
  await tx.$executeRaw`SELECT pg_notify(${eventChannel}, ${projectId})`;
}

export async function readEvents(db: Db | Tx, where: Prisma.EventWhereInput, take?: number) {
  const rows = await db.event.findMany({ where, orderBy: { number: "asc" }, take });
  return rows.map(toProjectEvent);
}

function toProjectEvent({ type, detail, number, subjectId, actorId, at }: Event): ProjectEvent {
  const happening = { type, ...(detail as object) } as Happening;
  return { ...happening, number, subjectId, actorId, at: at.toISOString() };
}
