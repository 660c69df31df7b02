import { z } from "zod";
import { projectProcedure, router } from "../access/index.ts";
import { findVersion } from "../materials/index.ts";
import { statedFactOf } from "./stored.ts";

export function factsRouter() {
  return router({
    /** Every figure that was read from one version of a material, in the file's order. */
    ofVersion: projectProcedure("project.read")
      .input(z.object({ versionId: z.string() }))
      .query(async ({ ctx, input: { versionId } }) => {
        const { file } = await findVersion(ctx.db, ctx.member, versionId);
        const rows = await ctx.db.fact.findMany({
          where: { versionId },
          orderBy: { position: "asc" },
          include: { party: true },
        });

        return rows.map((row) => {
          const { about, quotation, ...fact } = statedFactOf(row);
          const party = row.party?.underReview ? null : (row.party?.name ?? about);
          return { ...fact, id: row.id, party, evidence: { ...quotation, versionId, file } };
        });
      }),
  });
}
