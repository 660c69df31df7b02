import { type Action, groupBy, openStatuses } from "@tieout/shared";
import { can, type Member, peopleById, visibleTo } from "./access/index.ts";
import { listFindings } from "./findings/index.ts";
import type { Db, Prisma } from "./platform/index.ts";

/** Of each kind, the newest. Its total says how many more there are. */
const mostListed = 30;
const excerptLength = 200;

/** Filters for what someone may read where they may do this: one for each role, however many the projects. */
function reach(members: Member[], action: Action) {
  const allowed = members.filter((member) => can(member, action));

  return Array.from(groupBy(allowed, ({ role }) => role).values(), (alike) => ({
    projectId: { in: alike.map(({ projectId }) => projectId) },
    ...visibleTo(alike[0]),
  }));
}

async function findingsWhere(db: Db, where: Prisma.FindingWhereInput) {
  const newest = await db.finding.findMany({
    where,
    orderBy: [{ createdAt: "desc" }, { number: "asc" }],
    take: mostListed,
    select: { id: true },
  });
  const ids = newest.map(({ id }) => id);
  const findings = await listFindings(db, { id: { in: ids } });

  return {
    total: await db.finding.count({ where }),
    entries: findings
      .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
      .map(({ id, projectId, title, severity, status, askedAgain }) => ({
        id,
        projectId,
        title,
        severity,
        status,
        askedAgain,
      })),
  };
}

async function unseenMentions(db: Db, userId: string, members: Member[]) {
  const where = { mentions: { some: { userId, seen: false } }, OR: reach(members, "project.read") };
  const comments = await db.comment.findMany({ where, orderBy: { createdAt: "desc" }, take: mostListed });
  const person = await peopleById(
    db,
    comments.map(({ authorId }) => authorId),
  );

  return {
    total: await db.comment.count({ where }),
    entries: comments.map(({ id, projectId, findingId, authorId, text }) => ({
      id,
      projectId,
      findingId,
      author: person(authorId),
      excerpt: Array.from(text ?? "")
        .slice(0, excerptLength)
        .join(""),
    })),
  };
}

async function suggestedSections(db: Db, members: Member[]) {
  const pending = { status: "pending" } as const;
  const where = {
    suggestions: { some: pending },
    OR: reach(members, "suggestion.decide").map(({ projectId, audience }) => ({
      chapter: { report: { projectId } },
      audience,
    })),
  };
  const sections = await db.section.findMany({
    where,
    orderBy: [
      { chapter: { report: { createdAt: "desc" } } },
      { chapter: { position: "asc" } },
      { position: "asc" },
    ],
    take: mostListed,
    select: {
      id: true,
      title: true,
      chapter: { select: { report: { select: { projectId: true } } } },
      _count: { select: { suggestions: { where: pending } } },
    },
  });

  return {
    total: await db.section.count({ where }),
    entries: sections.map(({ id, title, chapter, _count }) => ({
      id,
      projectId: chapter.report.projectId,
      title,
      count: _count.suggestions,
    })),
  };
}

/** A run keeps its status when a later one takes over, so only a project's last can still be waiting. */
async function waitingRuns(db: Db, userId: string, members: Member[]) {
  const projectIds = reach(members, "material.change").flatMap(({ projectId }) => projectId.in);
  const runs = await db.$queryRaw<{ id: string; projectId: string; number: number; total: number }[]>`
    SELECT id, "projectId", number, count(*) OVER ()::int AS total
    FROM "Run" run
    WHERE status = 'waiting_input' AND "startedById" = ${userId} AND "projectId" = ANY(${projectIds}::text[])
      AND NOT EXISTS (SELECT 1 FROM "Run" later WHERE later."projectId" = run."projectId" AND later.number > run.number)
    ORDER BY "createdAt" DESC
    LIMIT ${mostListed}`;

  return { total: runs[0]?.total ?? 0, entries: runs.map(({ total: _total, ...run }) => run) };
}

/** What waits for one person, across their projects. */
export async function waitingFor(db: Db, userId: string) {
  const members = await db.membership.findMany({
    where: { userId },
    include: { project: { select: { name: true } } },
  });
  const names = new Map(members.map(({ projectId, project }) => [projectId, project.name]));

  function named<Entry extends { projectId: string }>({
    total,
    entries,
  }: {
    total: number;
    entries: Entry[];
  }) {
    return {
      total,
      entries: entries.map((entry) => ({ ...entry, project: names.get(entry.projectId) ?? "" })),
    };
  }

  // A finding that is with the reviewers does not wait for its owner.
  const withOwners = { in: openStatuses.filter((status) => status !== "to_review") };

  return {
    mentions: named(await unseenMentions(db, userId, members)),
    toReview: named(await findingsWhere(db, { status: "to_review", OR: reach(members, "finding.close") })),
    owned: named(
      await findingsWhere(db, { status: withOwners, ownerId: userId, OR: reach(members, "finding.work") }),
    ),
    suggestions: named(await suggestedSections(db, members)),
    runs: named(await waitingRuns(db, userId, members)),
  };
}
