import { z } from "zod";
import { projectProcedure, router } from "../access/index.ts";
import { openNotes, readableNotes } from "./notes.ts";

export function notesRouter() {
  const read = projectProcedure("project.read");

  return router({
    /** The documents to join for a finding. Asking again gives the same ones. */
    open: read
      .input(z.object({ findingId: z.string() }))
      .query(({ ctx, input }) => openNotes(ctx.db, ctx.member, input.findingId)),

    /** A browser drops its copies of any others. */
    readable: read.query(({ ctx }) => readableNotes(ctx.db, ctx.member)),
  });
}
