import { openStatuses } from "@tieout/shared";
import { z } from "zod";
import { can, type Member, router, signedInProcedure, visibleTo } from "./access/index.ts";
import { waitingFor } from "./home-waiting.ts";
import type { Db } from "./platform/index.ts";

const pageSize = 50;

async function countsFor(db: Db, members: Member[]) {
  const findings = await db.finding.groupBy({
    by: ["projectId", "status", "ownerId"],
    where: {
      status: { in: openStatuses },
      OR: members.map((member) => ({ projectId: member.projectId, ...visibleTo(member) })),
    },
    _count: true,
  });
  const sections = await db.section.findMany({
    where: {
      suggestions: { some: { status: "pending" } },
      OR: members
        .filter((member) => can(member, "suggestion.decide"))
        .map((member) => ({ chapter: { report: { projectId: member.projectId } }, ...visibleTo(member) })),
    },
    select: {
      chapter: { select: { report: { select: { projectId: true } } } },
      _count: { select: { suggestions: { where: { status: "pending" } } } },
    },
  });

  const mentions = await db.comment.groupBy({
    by: ["projectId"],
    where: {
      OR: members.map((member) => ({
        projectId: member.projectId,
        mentions: { some: { userId: member.userId, seen: false } },
        ...visibleTo(member),
      })),
    },
    _count: true,
  });

  return (member: Member) => {
    const open = findings.filter(({ projectId }) => projectId === member.projectId);
    const mine = open.filter(({ status, ownerId }) =>
      status === "to_review" ? can(member, "finding.close") : ownerId === member.userId,
    );
    const suggested = sections.filter(({ chapter }) => chapter.report.projectId === member.projectId);
    const total = (counts: number[]) => counts.reduce((sum, count) => sum + count, 0);

    return {
      openFindings: total(open.map(({ _count }) => _count)),
      waiting: {
        findings: total(mine.map(({ _count }) => _count)),
        mentions: mentions.find(({ projectId }) => projectId === member.projectId)?._count ?? 0,
        suggestions: total(suggested.map(({ _count }) => _count.suggestions)),
      },
    };
  };
}

/** The home page draws on every feature, so it stands above them all. */
export function homeRouter() {
  return router({
    waiting: signedInProcedure.query(({ ctx }) => waitingFor(ctx.db, ctx.actor.id)),

    /** My projects, the newest first, with what waits for me in each. */
    projects: signedInProcedure
      .input(z.object({ cursor: z.int().min(0).nullish() }))
      .query(async ({ ctx, input }) => {
        const skip = input.cursor ?? 0;
        const members = await ctx.db.membership.findMany({
          where: { userId: ctx.actor.id },
          orderBy: [{ project: { createdAt: "desc" } }, { projectId: "asc" }],
          skip,
          take: pageSize,
          include: {
            project: {
              include: {
                parties: { where: { underReview: true } },
                runs: { orderBy: { number: "desc" }, take: 1 },
              },
            },
          },
        });
        const countsOf = await countsFor(ctx.db, members);

        return {
          projects: members.map(({ project: { id, name, pack, createdAt, parties, runs }, ...member }) => ({
            id,
            name,
            pack,
            createdAt,
            company: parties[0]?.name ?? "",
            role: member.role,
            /** Null until it has been checked. */
            runStatus: runs[0]?.status ?? null,
            ...countsOf(member),
          })),
          nextCursor: members.length === pageSize ? skip + pageSize : null,
        };
      }),
  });
}
