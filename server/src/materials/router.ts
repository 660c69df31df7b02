import {
  type Description,
  descriptionSchema,
  type Excerpt,
  type Found,
  type Localized,
  viewSchema,
} from "@tieout/shared";
import { z } from "zod";
import { type Member, projectProcedure, router, visibleTo } from "../access/index.ts";
import { decide } from "../events/index.ts";
import { type Db, fromJson, type Tx } from "../platform/index.ts";
import { describeMaterial } from "./describe.ts";
import { listMaterials } from "./list.ts";
import { joinPhotos, partsFor, separatePhotos } from "./photos.ts";
import { markMaterial, replaceMaterial } from "./revise.ts";
import { shareMaterial } from "./share.ts";
import { findVersion, originShown, partsOf } from "./versions.ts";

/** What the later features do for materials. Contents are named by their hash. */
export interface Interpreter {
  /** Returns once the version has been read. */
  read(versionId: string): Promise<void>;
  excerpt(contents: string, window?: { sheet?: string; row?: number }): Promise<Excerpt>;
  search(contents: string[], query: string, limit: number): Promise<Found[]>;
  /** Refuses a kind or a list that the project's pack does not know. */
  vet(db: Db, projectId: string, description: Description): Promise<void>;
  /** Gives a new version the party of the one before, unless it names another. */
  inheritParty(tx: Tx, projectId: string, versionId: string): Promise<void>;
  /** Works out again whose each material is. */
  reattribute(tx: Tx, projectId: string): Promise<void>;
}

/** What the later features do when a material's audience changes. */
export interface Sharing {
  /** Narrows whatever derives from materials that are now for reviewers, and from the parties that only they named. */
  narrowDerived(tx: Tx, member: Member, lostParties: string[]): Promise<void>;
  checkAgain(member: Member): Promise<void>;
}

const hitsInEach = 5;
const hitsInOne = 200;

/** Files go up and down over plain HTTP, at `/api/projects/:projectId/materials`. */
export function materialsRouter(interpreter: Interpreter, sharing: Sharing) {
  const change = projectProcedure("material.change").input(z.object({ materialId: z.string() }));

  /** Any change to one material can alter whose the others are. */
  const revise = <Result>({ db, member }: { db: Db; member: Member }, work: (tx: Tx) => Promise<Result>) =>
    decide(db, member.projectId, async (tx) => {
      const result = await work(tx);
      await interpreter.reattribute(tx, member.projectId);
      return result;
    });

  const mark = (type: Parameters<typeof markMaterial>[3]) =>
    change.mutation(({ ctx, input }) =>
      revise(ctx, (tx) => markMaterial(tx, ctx.member, input.materialId, type)),
    );

  return router({
    list: projectProcedure("project.read").query(({ ctx }) => listMaterials(ctx.db, ctx.member)),

    /** What the viewer shows. The excerpt is null for a file that could not be read. */
    view: projectProcedure("project.read")
      .input(
        z.object({ versionId: z.string(), sheet: z.string().optional(), row: z.int().positive().optional() }),
      )
      .query(async ({ ctx, input: { versionId, sheet, row } }) => {
        const version = await findVersion(ctx.db, ctx.member, versionId);
        const { materialId, file, number, current, status, contentsHash, material } = version;
        const excerpt = contentsHash ? await interpreter.excerpt(contentsHash, { sheet, row }) : null;
        const parts = partsOf(version).map((part) => ({ versionId: part.versionId, file: part.file }));

        const reason = fromJson<Localized | null>(version.reason);

        return {
          materialId,
          file,
          number,
          current,
          withdrawn: material.withdrawn,
          status,
          reason,
          parts,
          origin: originShown(version.origin),
          excerpt,
        };
      }),

    /** The first hits in each material in use, or many more in the one that is named. */
    search: projectProcedure("project.read")
      .input(z.object({ query: z.string().trim().min(1).max(200), versionId: z.string().optional() }))
      .query(async ({ ctx: { db, member }, input: { query, versionId } }) => {
        const material = { projectId: member.projectId, withdrawn: false, ...visibleTo(member) };
        const versions = await db.materialVersion.findMany({
          where: { id: versionId, current: true, contentsHash: { not: null }, material },
          orderBy: { id: "asc" },
          select: { id: true, file: true, contentsHash: true },
        });
        const hashes = versions.flatMap(({ contentsHash }) => contentsHash ?? []);
        const results = await interpreter.search(hashes, query, versionId ? hitsInOne : hitsInEach);

        return versions.flatMap(({ id, file }, index) => {
          const { total = 0, hits = [] } = results[index] ?? {};
          const located = hits.map(({ quotation, ...hit }) => ({
            ...hit,
            evidence: { ...quotation, versionId: id, file },
          }));
          return total > 0 ? { versionId: id, file, total, hits: located } : [];
        });
      }),

    /** Returns once the material has been read again. With no changes it is only read again, by today's item names. */
    describe: change.input(z.object({ changes: descriptionSchema })).mutation(async ({ ctx, input }) => {
      await interpreter.vet(ctx.db, input.projectId, input.changes);
      await interpreter.read(
        await revise(ctx, (tx) => describeMaterial(tx, ctx.member, input.materialId, input.changes)),
      );
    }),

    /** Photos in the order of their pages. Returns once they have been read together. */
    join: projectProcedure("material.change")
      .input(
        z.object({
          materialIds: z
            .array(z.string())
            .min(2)
            .max(50)
            .refine((ids) => new Set(ids).size === ids.length),
        }),
      )
      .mutation(async ({ ctx, input: { materialIds } }) => {
        const parts = await partsFor(ctx.db, ctx.member, materialIds, (hash) => interpreter.excerpt(hash));
        const versionId = await revise(ctx, (tx) => joinPhotos(tx, ctx.member, materialIds, parts));

        await interpreter.read(versionId);
        return { versionId };
      }),

    separate: change.mutation(({ ctx, input }) =>
      revise(ctx, (tx) => separatePhotos(tx, ctx.member, input.materialId)),
    ),

    replace: change.input(z.object({ replacesId: z.string() })).mutation(({ ctx, input }) =>
      revise(ctx, async (tx) => {
        const versionId = await replaceMaterial(tx, ctx.member, input.materialId, input.replacesId);
        await interpreter.inheritParty(tx, input.projectId, versionId);
      }),
    ),

    /** The archive that it came from, and that archive's other files, go with it. */
    share: projectProcedure("audience.set")
      .input(z.object({ materialId: z.string(), view: viewSchema }))
      .mutation(async ({ ctx, input: { materialId, view } }) => {
        const { projectId } = ctx.member;

        await decide(ctx.db, projectId, async (tx) => {
          const parties = async () =>
            (await tx.party.findMany({ where: { projectId } })).map(({ name }) => name);
          const before = await parties();
          await shareMaterial(tx, ctx.member, materialId, view);
          await interpreter.reattribute(tx, projectId);

          const after = await parties();
          if (view === "reviewers")
            await sharing.narrowDerived(
              tx,
              ctx.member,
              before.filter((name) => !after.includes(name)),
            );
        });
        await sharing.checkAgain(ctx.member);
      }),

    keepBoth: mark("material.kept"),
    withdraw: mark("material.withdrawn"),
    restore: mark("material.restored"),
  });
}
