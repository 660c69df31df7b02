import { viewSchema } from "@tieout/shared";
import { z } from "zod";
import { demand, projectProcedure, router } from "../access/index.ts";
import type { PublishedVersion } from "../components/index.ts";
import { decide } from "../events/index.ts";
import { readQueue } from "../materials/index.ts";
import { type Packs, packNamed } from "../packs/index.ts";
import type { Project } from "../platform/index.ts";
import { importAttachment, listAttachments } from "./attachments.ts";
import { cardNamed, cardsIn } from "./cards.ts";
import { findLink, link, refresh, unlink } from "./links.ts";
import { fetchRecords, type Setting, type Supply } from "./records.ts";

interface Dependencies {
  supply: Supply;
  packs: Packs;
  /** The versions that a run would freeze if it started now. */
  partsFor(project: Project): Promise<PublishedVersion[]>;
  /** Aborted when the server shuts down. */
  closing: AbortSignal;
}

export function sourcesRouter(dependencies: Dependencies) {
  const { supply, packs, closing } = dependencies;
  const { db, queue } = supply.shelf;
  const change = projectProcedure("material.change");
  const ofLink = change.input(z.object({ materialId: z.string() }));

  async function settingOf({ projectId }: { projectId: string }): Promise<Setting> {
    const project = await db.project.findUniqueOrThrow({ where: { id: projectId } });
    const cards = cardsIn(await dependencies.partsFor(project));

    return { project, cards, vocabulary: packNamed(packs, project.pack).vocabulary, signal: closing };
  }

  return router({
    /** What this project can import. */
    cards: change.query(async ({ input }) =>
      (await settingOf(input)).cards.map(({ key, title, sourceTitle, source }) => ({
        key,
        title,
        source: sourceTitle,
        hasAttachments: source.attachments !== undefined,
      })),
    ),

    /** Reads a party's records now, and at each later run. If the source fails, nothing is linked. */
    link: change
      .input(
        z.object({
          card: z.string(),
          partyId: z.string(),
          key: z.string().trim().min(1).max(150),
          view: viewSchema.default("members"),
        }),
      )
      .mutation(async ({ ctx: { member }, input }) => {
        const { projectId, partyId, key, view } = input;
        if (view === "reviewers") demand(member, "audience.set");

        const setting = await settingOf(input);
        const card = cardNamed(setting.cards, input.card);
        const fetched = await fetchRecords(supply, setting, card, { key, digest: null });
        const added = await decide(db, projectId, (tx) => link(tx, member, fetched, partyId, view));

        await queue.enqueue(readQueue, added.versionId);
        return added;
      }),

    refresh: ofLink.mutation(async ({ ctx: { member }, input }) => {
      const asked = await findLink(db, member, input.materialId);
      const keep = await refresh(supply, await settingOf(input), asked, member.userId);
      const refreshed = await decide(db, input.projectId, keep);
      if (refreshed?.failure) throw refreshed.failure;

      if (refreshed?.isChanged) await queue.enqueue(readQueue, refreshed.versionId);
      return { isChanged: refreshed?.isChanged ?? false };
    }),

    unlink: ofLink.mutation(({ ctx: { member }, input }) =>
      decide(db, input.projectId, (tx) => unlink(tx, member, input.materialId)),
    ),

    attachments: ofLink.query(async ({ ctx: { member }, input }) => {
      const asked = await findLink(db, member, input.materialId);
      return listAttachments(supply, await settingOf(input), asked);
    }),

    importAttachment: ofLink
      .input(z.object({ name: z.string().min(1).max(2000) }))
      .mutation(async ({ ctx: { member }, input }) => {
        const asked = await findLink(db, member, input.materialId);
        return { added: await importAttachment(supply, await settingOf(input), member, asked, input.name) };
      }),
  });
}
