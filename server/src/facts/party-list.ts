import { entryOf, Refusal, uniqueBy } from "@tieout/shared";
import { z } from "zod";
import { found, type Member, projectProcedure, router, visibleTo } from "../access/index.ts";
import { decide, record } from "../events/index.ts";
import type { Party, Tx } from "../platform/index.ts";
import { assignParties, type CarryOver, inUse, namesOf } from "./assign-parties.ts";
import { nameKey } from "./extraction/words/company-name.ts";
import type { VocabularyOf } from "./item-names.ts";

interface Dependencies {
  vocabularyOf: VocabularyOf;
  carryOver: CarryOver;
}

const name = z
  .string()
  .trim()
  .min(2)
  .max(120)
  .regex(/[\p{L}\d]/u);
const partySchema = z.object({
  partyId: z.string().optional(),
  name,
  role: z.string(),
  aliases: z.array(name).max(50),
});

function goesBy(party: Pick<Party, "name" | "aliases">): string[] {
  return [party.name, ...party.aliases].map(nameKey);
}

async function isNamed(tx: Tx, party: Party): Promise<boolean> {
  const versions = await tx.materialVersion.findMany({ where: inUse(party.projectId) });

  return versions
    .map(namesOf)
    .flatMap(({ company, parties }) => [company ?? [], parties.map((named) => named.name)].flat())
    .some((named) => nameKey(named) === nameKey(party.name));
}

export function partiesRouter({ vocabularyOf, carryOver }: Dependencies) {
  async function save(
    tx: Tx,
    member: Member,
    { partyId, ...typed }: z.infer<typeof partySchema>,
  ): Promise<string> {
    const { projectId } = member;
    const vocabulary = await vocabularyOf(tx, projectId);
    const all = await tx.party.findMany({ where: { projectId } });
    const before = partyId ? found(all.find(({ id }) => id === partyId)) : undefined;
    const underReview = before?.underReview ?? false;

    if (
      !entryOf(vocabulary.roles, typed.role) ||
      (typed.role === vocabulary.underReviewRole) !== underReview
    ) {
      throw new Refusal("invalid", "party.role", {
        zh: "只有被评审的企业才能是这个角色，它的角色也不能更改。同一家企业的其他名称请添加为别名。",
        en: "Only the company under review has that role, and it has no other. Add another name for it as an alias.",
      });
    }

    // The materials still use its old name, unless that was only ever typed.
    const isInUse = before && !underReview && (!before.declared || (await isNamed(tx, before)));
    const old = isInUse ? [before.name] : [];
    const aliases = uniqueBy([...old, ...typed.aliases], nameKey).filter(
      (alias) => nameKey(alias) !== nameKey(typed.name),
    );
    const data = { name: typed.name, role: typed.role, aliases };

    const namesakes = all.filter(
      (party) => party !== before && goesBy(party).some((key) => goesBy(data).includes(key)),
    );
    const rival = namesakes.find((party) => party.declared || party.underReview);
    if (rival) {
      throw new Refusal("conflict", "party.name_taken", {
        zh: `这个名称已属于「${rival.name}」。如果是同一方，请将两者合并。`,
        en: `That name already belongs to ${rival.name}. If they are one party, merge them.`,
      });
    }

    await tx.party.deleteMany({ where: { id: { in: namesakes.map(({ id }) => id) } } });
    const { id } = before
      ? await tx.party.update({ where: { id: before.id }, data: { ...data, declared: true } })
      : await tx.party.create({ data: { ...data, projectId, declared: true } });

    for (const party of [...namesakes, ...(before && !underReview ? [before] : [])])
      await carryOver(tx, projectId, party.name, underReview ? null : data.name);
    await assignParties(tx, projectId, vocabulary, carryOver);
    await record(tx, member, { type: "party.changed", subjectId: id, ...data });
    return id;
  }

  const change = projectProcedure("project.change");
  const otherParty = async (tx: Tx, projectId: string, id: string) =>
    found(await tx.party.findFirst({ where: { id, projectId, underReview: false } }));

  return router({
    /** The company under review comes first. */
    list: projectProcedure("project.read").query(async ({ ctx: { db, member } }) => {
      const parties = await db.party.findMany({
        where: { projectId: member.projectId },
        orderBy: [{ underReview: "desc" }, { id: "asc" }],
        omit: { projectId: true },
        include: { _count: { select: { materials: { where: { withdrawn: false, ...visibleTo(member) } } } } },
      });

      return parties.map(({ _count, ...party }) => ({ ...party, materialCount: _count.materials }));
    }),

    /** Adds a party, or changes the one with `partyId`. It takes in any that the materials call by one of its names. */
    save: change.input(partySchema).mutation(async ({ ctx: { db, member }, input }) => ({
      id: await decide(db, member.projectId, (tx) => save(tx, member, input)),
    })),

    /** Two names for one party. The first gives its names and materials to the second. */
    merge: change
      .input(
        z
          .object({ partyId: z.string(), intoId: z.string() })
          .refine(({ partyId, intoId }) => partyId !== intoId),
      )
      .mutation(({ ctx: { db, member }, input: { projectId, partyId, intoId } }) =>
        decide(db, projectId, async (tx) => {
          const party = await otherParty(tx, projectId, partyId);
          const into = found(await tx.party.findFirst({ where: { id: intoId, projectId } }));
          const aliases = [...into.aliases, party.name, ...party.aliases];

          await tx.materialVersion.updateMany({ where: { partyId }, data: { partyId: intoId } });
          await tx.registerEntry.updateMany({ where: { partyId }, data: { partyId: intoId } });
          await tx.party.update({ where: { id: partyId }, data: { declared: false } });
          await save(tx, member, { partyId: intoId, name: into.name, role: into.role, aliases });
        }),
      ),

    /** Forgets what people said of a party. It stays listed while a material names it. */
    remove: change
      .input(z.object({ partyId: z.string() }))
      .mutation(({ ctx: { db, member }, input: { projectId, partyId } }) =>
        decide(db, projectId, async (tx) => {
          const party = await otherParty(tx, projectId, partyId);
          const owned = await tx.materialVersion.count({
            where: { partyId, current: true, material: { withdrawn: false, ...visibleTo(member) } },
          });
          if (owned > 0) {
            throw new Refusal("conflict", "party.in_use", {
              zh: `还有材料属于「${party.name}」。请先更改或撤回这些材料。`,
              en: `Some materials are still ${party.name}'s. Give them to another party, or withdraw them, first.`,
            });
          }

          if ((await tx.registerEntry.count({ where: { partyId, current: true, removed: false } })) > 0) {
            throw new Refusal("conflict", "party.has_entries", {
              zh: `「${party.name}」的台账中还有手工录入的内容。请先删除这些内容，或将它与另一方合并。`,
              en: `${party.name}'s registers still hold entries. Remove them first, or merge it with another party.`,
            });
          }

          await tx.party.delete({ where: { id: partyId } });
          await assignParties(tx, projectId, await vocabularyOf(tx, projectId));
          await record(tx, member, { type: "party.removed", subjectId: partyId, name: party.name });
        }),
      ),
  });
}
