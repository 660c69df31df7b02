import { z } from "zod";
import { projectProcedure, router } from "../access/index.ts";
import type { FileStore } from "../platform/index.ts";
import type { StartRun } from "../runs/index.ts";
import { confirmSection, unlockSection } from "./confirm.ts";
import { decideSuggestions } from "./decide.ts";
import { draftReport } from "./draft.ts";
import { exportReport } from "./export.ts";
import { reconsiderUpdates } from "./reconsider.ts";
import { recoverText } from "./recover.ts";
import type { Office } from "./sections.ts";
import { viewReport } from "./view.ts";

const seenSchema = z.object({ sectionId: z.string(), epoch: z.int() });
const reasonSchema = z.string().trim().min(1).max(2000);

export function reportsRouter(office: Office, startRun: StartRun, files: FileStore) {
  return router({
    get: projectProcedure("project.read").query(({ ctx }) =>
      viewReport(ctx.db, office.snapshots, ctx.member),
    ),

    draft: projectProcedure("report.draft").mutation(({ ctx }) => draftReport(office, startRun, ctx.member)),

    confirm: projectProcedure("section.confirm")
      .input(seenSchema.extend({ contentHash: z.string() }))
      .mutation(({ ctx, input }) => confirmSection(office, ctx.member, input, input.contentHash)),

    unlock: projectProcedure("section.confirm")
      .input(seenSchema.extend({ reason: reasonSchema }))
      .mutation(({ ctx, input }) => unlockSection(office, ctx.member, input, input.reason)),

    decide: projectProcedure("suggestion.decide")
      .input(
        z.object({
          sectionId: z.string(),
          suggestionIds: z.array(z.string()).min(1).max(20_000),
          decision: z.enum(["accept", "reject"]),
          reason: reasonSchema.optional(),
        }),
      )
      .mutation(({ ctx, input }) => decideSuggestions(office, ctx.member, input)),

    reconsider: projectProcedure("suggestion.decide")
      .input(z.object({ sectionId: z.string() }))
      .mutation(({ ctx, input }) => reconsiderUpdates(office, ctx.member, input.sectionId)),

    /** `state` is the client's whole Y.Doc of a closed epoch, as one update in base64. */
    recover: projectProcedure("document.write")
      .input(seenSchema.extend({ state: z.base64() }))
      .mutation(({ ctx, input }) =>
        recoverText(office, ctx.member, input, Buffer.from(input.state, "base64")),
      ),

    export: projectProcedure("report.export").mutation(async ({ ctx: { member } }) => {
      const id = await exportReport(office, files, member);
      return { url: `/api/projects/${member.projectId}/exports/${id}` };
    }),
  });
}
