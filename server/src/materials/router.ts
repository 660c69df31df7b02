import type { Excerpt } from "@tieout/shared";
import { z } from "zod";
import { projectProcedure, router } from "../access/index.ts";
import { findVersion, listMaterials } from "./list.ts";
import { markMaterial, replaceMaterial } from "./revise.ts";

type ExcerptOf = (blocksHash: string, window: { sheet?: string; row?: number }) => Promise<Excerpt>;

/** Files go up and down over plain HTTP, at `/api/projects/:projectId/materials`. */
export function materialsRouter(excerptOf: ExcerptOf) {
  const change = projectProcedure("material.change").input(z.object({ materialId: z.string() }));
  const mark = (type: Parameters<typeof markMaterial>[3]) =>
    change.mutation(({ ctx, input }) => markMaterial(ctx.db, ctx.member, input.materialId, type));

  return router({
    list: projectProcedure("project.read").query(({ ctx }) => listMaterials(ctx.db, ctx.member)),

    /** What the viewer shows. The excerpt is null for a file that could not be read. */
    view: projectProcedure("project.read")
      .input(
        z.object({ versionId: z.string(), sheet: z.string().optional(), row: z.int().positive().optional() }),
      )
      .query(async ({ ctx, input: { versionId, sheet, row } }) => {
        const { file, number, current, blocksHash, material } = await findVersion(
          ctx.db,
          ctx.member,
          versionId,
        );
        const excerpt = blocksHash ? await excerptOf(blocksHash, { sheet, row }) : null;

        return { file, number, current, withdrawn: material.withdrawn, excerpt };
      }),

    replace: change
      .input(z.object({ replacesId: z.string() }))
      .mutation(({ ctx, input }) => replaceMaterial(ctx.db, ctx.member, input.materialId, input.replacesId)),

    keepBoth: mark("material.kept"),
    withdraw: mark("material.withdrawn"),
    restore: mark("material.restored"),
  });
}
