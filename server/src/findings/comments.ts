import { Refusal, type View, viewOf } from "@tieout/shared";
import { can, demand, found, type Member, membersOf, peopleById, visibleTo } from "../access/index.ts";
import { decide, record } from "../events/index.ts";
import type { Comment, Db, Tx } from "../platform/index.ts";
import { findFinding } from "./change.ts";

const longestThread = 500;

export interface Said {
  text: string;
  mentionedIds: string[];
}

export async function commentsOn(db: Db, member: Member, findingId: string) {
  await findFinding(db, member, findingId);

  const comments = await db.comment.findMany({
    where: { findingId, ...visibleTo(member) },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    include: { mentions: true },
  });
  const person = await peopleById(
    db,
    comments.flatMap(({ authorId, mentions }) => [authorId, ...mentions.map(({ userId }) => userId)]),
  );

  return comments.map(({ id, authorId, text, audience, createdAt, editedAt, mentions }) => ({
    id,
    author: person(authorId),
    /** Null once it is withdrawn. */
    text,
    view: viewOf({ audience }),
    at: createdAt,
    edited: editedAt !== null,
    mentioned: mentions.flatMap(({ userId }) => person(userId) ?? []),
    /** It mentions this member, who has not seen it yet. */
    unseen: mentions.some(({ userId, seen }) => userId === member.userId && !seen),
  }));
}

/** By finding, how many comments this member can read. */
export async function countComments(db: Db, member: Member): Promise<Record<string, number>> {
  const counts = await db.comment.groupBy({
    by: ["findingId"],
    where: { projectId: member.projectId, text: { not: null }, ...visibleTo(member) },
    _count: true,
  });

  return Object.fromEntries(
    counts.flatMap(({ findingId, _count }) => (findingId ? [[findingId, _count]] : [])),
  );
}

/** Makes these the comment's mentions. Someone who was already mentioned is not told again. */
async function mention(tx: Tx, comment: Comment, mentionedIds: string[]): Promise<void> {
  const { id: commentId, projectId, authorId } = comment;
  const earlier = await tx.mention.findMany({ where: { commentId } });
  const added = [...new Set(mentionedIds)].filter((id) => !earlier.some(({ userId }) => userId === id));

  const members = await membersOf(
    tx,
    added.map((userId) => ({ projectId, userId })),
  );
  if (members.filter((member) => can(member, "project.read", comment)).length < added.length) {
    throw new Refusal("invalid", "comment.mention", {
      zh: "只能提及看得到这条评论的项目成员。",
      en: "Only members who may read this comment can be mentioned in it.",
    });
  }

  await tx.mention.deleteMany({ where: { commentId, userId: { notIn: mentionedIds } } });
  await tx.mention.createMany({
    data: added.map((userId) => ({ commentId, userId, seen: userId === authorId })),
  });
}

/** A comment on a finding that is for reviewers is for reviewers, whatever was asked. */
export function addComment(
  db: Db,
  member: Member,
  findingId: string,
  view: View,
  { text, mentionedIds }: Said,
) {
  const { projectId, userId: authorId } = member;
  if (view === "reviewers") demand(member, "audience.set");

  return decide(db, projectId, async (tx) => {
    const finding = await findFinding(tx, member, findingId);
    if ((await tx.comment.count({ where: { findingId, ...visibleTo(member) } })) >= longestThread) {
      throw new Refusal("too_large", "comment.too_many", {
        zh: `一个问题最多有 ${longestThread} 条评论，请改用笔记。`,
        en: `A finding takes at most ${longestThread} comments. Go on in its notes.`,
      });
    }

    const audience = view === "reviewers" ? [view] : finding.audience;
    const comment = await tx.comment.create({ data: { projectId, findingId, authorId, text, audience } });
    await mention(tx, comment, mentionedIds);
    await record(tx, member, { type: "comment.added", subjectId: comment.id, audience });

    return { id: comment.id };
  });
}

/** Its author changes what a comment says, or with null withdraws it. Whom it is for never changes. */
export function reviseComment(db: Db, member: Member, id: string, said: Said | null): Promise<void> {
  const { projectId, userId } = member;

  return decide(db, projectId, async (tx) => {
    const comment = found(
      await tx.comment.findFirst({ where: { id, projectId, text: { not: null }, ...visibleTo(member) } }),
    );
    if (comment.authorId !== userId) {
      throw new Refusal("forbidden", "comment.author", {
        zh: "只有作者本人可以修改或撤回评论。",
        en: "Only its author can edit or withdraw a comment.",
      });
    }

    await tx.comment.update({ where: { id }, data: { text: said?.text ?? null, editedAt: new Date() } });
    await mention(tx, comment, said?.mentionedIds ?? []);
    await record(tx, member, {
      type: said ? "comment.edited" : "comment.withdrawn",
      subjectId: id,
      audience: comment.audience,
    });
  });
}

export async function markSeen(db: Db, { projectId, userId }: Member, commentId: string): Promise<void> {
  await db.mention.updateMany({ where: { commentId, userId, comment: { projectId } }, data: { seen: true } });
}

/** Like the rest of a finding's history, they stay with the reviewers if it is shared again. */
export async function narrowComments(tx: Tx, findingIds: string[]): Promise<void> {
  const data = { audience: ["reviewers"] };
  const narrowed = await tx.comment.updateManyAndReturn({
    where: { findingId: { in: findingIds }, audience: { has: "members" } },
    data,
    select: { id: true },
  });

  await tx.event.updateMany({ where: { subjectId: { in: narrowed.map(({ id }) => id) } }, data });
}
