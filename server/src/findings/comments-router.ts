import { maxCommentLength, viewSchema } from "@tieout/shared";
import { z } from "zod";
import { projectProcedure, router } from "../access/index.ts";
import { addComment, commentsOn, countComments, markSeen, reviseComment } from "./comments.ts";

const subjectSchema = z.object({ findingId: z.string() });
const commentSchema = z.object({ commentId: z.string() });
const saidSchema = z.object({
  text: z.string().trim().min(1).max(maxCommentLength),
  mentionedIds: z.array(z.string()).max(50).default([]),
});

export function commentsRouter() {
  const read = projectProcedure("project.read");
  const write = projectProcedure("comment.write");

  return router({
    list: read
      .input(subjectSchema)
      .query(({ ctx, input }) => commentsOn(ctx.db, ctx.member, input.findingId)),

    counts: read.query(({ ctx }) => countComments(ctx.db, ctx.member)),

    add: write
      .input(saidSchema.extend({ ...subjectSchema.shape, view: viewSchema }))
      .mutation(({ ctx, input }) => addComment(ctx.db, ctx.member, input.findingId, input.view, input)),

    edit: write
      .input(saidSchema.extend(commentSchema.shape))
      .mutation(({ ctx, input }) => reviseComment(ctx.db, ctx.member, input.commentId, input)),

    withdraw: write
      .input(commentSchema)
      .mutation(({ ctx, input }) => reviseComment(ctx.db, ctx.member, input.commentId, null)),

    markSeen: read
      .input(commentSchema)
      .mutation(({ ctx, input }) => markSeen(ctx.db, ctx.member, input.commentId)),
  });
}
