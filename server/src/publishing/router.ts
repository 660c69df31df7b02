import { dottedNameSchema } from "@tieout/shared/components";
import { z } from "zod";
import { type Actor, demandStorable, organisationProcedure, router } from "../access/index.ts";
import { contentSchema, readComponent, today, writeComponent } from "../components/index.ts";
import { packNamed } from "../packs/index.ts";
import type { Press } from "./cases.ts";
import { findVersion, historyOf, listComponents, openDraft } from "./catalogue.ts";
import { beginDraft, discardDraft, findDraft, saveDraft } from "./drafts.ts";
import { libraryOf, objectionsTo } from "./library.ts";
import { publishDraft, reviewDraft } from "./publish.ts";
import { surroundingsOf, tryDraft, tryFormula } from "./trial.ts";
import { withdraw } from "./withdraw.ts";

const longestFile = 1_000_000;

const number = z.int32().positive();
const words = z.string().trim().max(2000);

const component = z.object({ id: dottedNameSchema });
const version = component.extend({ version: number });
const withdrawal = component.extend({ from: number, reason: words.min(1) });
const draft = z.object({ draftId: z.string() });
const trial = draft.extend({ projectId: z.string() });

export function componentsRouter(press: Press) {
  const { db, packs } = press;
  const owner = organisationProcedure("rule_owner");
  const libraryFor = ({ domain }: Actor, pack: string) => libraryOf(db, domain, packNamed(packs, pack));

  return router({
    list: owner.query(async ({ ctx: { actor } }) => ({
      components: await listComponents(db, actor),
      ruleOwners: await db.user.count({ where: { domain: actor.domain, roles: { has: "rule_owner" } } }),
    })),

    /** The newest first. */
    history: owner.input(component).query(({ ctx, input }) => historyOf(db, ctx.actor, input.id)),

    version: owner.input(version).query(async ({ ctx: { actor }, input }) => {
      const { pack, ...rest } = await findVersion(db, actor, input.id, input.version);
      return { ...rest, surroundings: surroundingsOf(rest.component, await libraryFor(actor, pack)) };
    }),

    export: owner
      .input(version)
      .query(async ({ ctx, input }) =>
        writeComponent((await findVersion(db, ctx.actor, input.id, input.version)).component),
      ),

    /** Its content hash is that of the version that was exported. */
    import: owner
      .input(z.object({ pack: z.string(), text: z.string().max(longestFile) }))
      .mutation(({ ctx, input }) => {
        const content = contentSchema.parse(readComponent(input.text));
        demandStorable(content);
        return beginDraft(db, ctx.actor, packNamed(packs, input.pack).id, content, { isImported: true });
      }),

    create: owner
      .input(contentSchema.omit({ effectiveFrom: true }).extend({ pack: z.string() }))
      .mutation(({ ctx, input: { pack, ...content } }) =>
        beginDraft(
          db,
          ctx.actor,
          packNamed(packs, pack).id,
          { ...content, effectiveFrom: today() },
          { isNew: true },
        ),
      ),

    /** Begins a draft from typing that its own draft could not take. */
    keep: owner
      .input(draft.extend({ pack: z.string(), content: contentSchema, note: words }))
      .mutation(({ ctx, input: { pack, content, note, draftId } }) =>
        beginDraft(db, ctx.actor, packNamed(packs, pack).id, content, { note, draftId }),
      ),

    /** Begins the next version from this one. */
    revise: owner.input(version).mutation(async ({ ctx: { actor }, input }) => {
      const { pack, component: from } = await findVersion(db, actor, input.id, input.version);
      return beginDraft(db, actor, pack, contentSchema.parse({ ...from, effectiveFrom: today() }), input);
    }),

    draft: owner.input(draft).query(async ({ ctx: { actor }, input }) => {
      const found = await findDraft(db, actor, input.draftId);
      const surroundings = surroundingsOf(found.content, await libraryFor(actor, found.pack));

      return { ...(await openDraft(db, actor, found)), surroundings };
    }),

    /** What would keep the draft from being published, and what its forms may offer. `revision` only tells answers apart. */
    check: owner
      .input(draft.extend({ revision: number.optional() }))
      .query(async ({ ctx: { actor }, input }) => {
        const { pack, content } = await findDraft(db, actor, input.draftId);
        const library = await libraryFor(actor, pack);

        return {
          objections: objectionsTo({ added: [content] }, library),
          surroundings: surroundingsOf(content, library),
        };
      }),

    save: owner
      .input(
        draft.extend({
          revision: number,
          content: contentSchema.omit({ id: true, kind: true }),
          note: z.string().max(2000),
        }),
      )
      .mutation(({ ctx, input }) => saveDraft(db, ctx.actor, input)),

    discard: owner
      .input(draft.extend({ revision: number }))
      .mutation(({ ctx, input }) => discardDraft(db, ctx.actor, input.draftId, input.revision)),

    try: owner.input(trial).query(({ ctx, input }) => tryDraft(press, ctx.actor, input)),

    tryFormula: owner
      .input(trial.extend({ formula: z.string() }))
      .query(({ ctx, input }) => tryFormula(press, ctx.actor, input, input.formula)),

    review: owner.input(draft).query(({ ctx, input }) => reviewDraft(press, ctx.actor, input.draftId)),

    publish: owner
      .input(draft.extend({ hash: z.string(), replaces: number.nullable(), reason: words.default("") }))
      .mutation(({ ctx, input }) => publishDraft(press, ctx.actor, input)),

    rollBack: owner
      .input(withdrawal.extend({ to: number }))
      .mutation(({ ctx, input }) => withdraw(press, ctx.actor, input)),

    retire: owner
      .input(withdrawal)
      .mutation(({ ctx, input }) => withdraw(press, ctx.actor, { ...input, to: null })),
  });
}
