import { entryOf, groupBy, Refusal } from "@tieout/shared";
import { z } from "zod";
import { found, organisationProcedure, peopleById, router, signedInProcedure } from "../access/index.ts";
import type { Db, Project, Tx } from "../platform/index.ts";
import { Lexicon } from "./extraction/words/lexicon.ts";
import { spellingsOf } from "./extraction/words/name-index.ts";
import { tidy } from "./extraction/words/text.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The words by which a project's materials are read. */
export type VocabularyOf = (db: Db | Tx, projectId: string) => Promise<Vocabulary>;

type Shipped = (pack: string) => Vocabulary;

/** A pack's vocabulary, with the names that rule owners added. They rank after the pack's own. */
async function extended(db: Db | Tx, shipped: Shipped, { domain, pack }: Pick<Project, "domain" | "pack">) {
  const vocabulary = shipped(pack);
  const added = await db.itemName.findMany({ where: { domain, pack }, orderBy: { id: "asc" } });
  if (added.length === 0) return vocabulary;

  const items = { ...vocabulary.items };
  for (const [id, names] of groupBy(added, ({ item }) => item)) {
    const item = items[id];
    if (item) items[id] = { ...item, names: [...item.names, ...names.map(({ name }) => name)] };
  }
  return { ...vocabulary, items };
}

export function vocabularies(shipped: Shipped): VocabularyOf {
  return async (db, id) => extended(db, shipped, await db.project.findUniqueOrThrow({ where: { id } }));
}

export function itemsNamed(vocabulary: Vocabulary, labels: string[]): (string | null)[] {
  const lexicon = Lexicon.of(vocabulary);
  return labels.map((label) => lexicon.item(tidy(label))?.item ?? null);
}

const nameSchema = z
  .string()
  .trim()
  .min(2)
  .max(160)
  .regex(/^[^*{}]*\p{L}[^*{}]*$/u);

export function itemNamesRouter(shipped: Shipped) {
  const inPack = z.object({ pack: z.string().max(40) });

  return router({
    /** Each item's labels, in the order of the statements. */
    list: signedInProcedure.input(inPack).query(async ({ ctx: { db, actor }, input: { pack } }) => {
      const added = await db.itemName.findMany({
        where: { domain: actor.domain, pack },
        orderBy: { id: "asc" },
      });
      const person = await peopleById(
        db,
        added.map(({ authorId }) => authorId),
      );
      const addedTo = groupBy(added, ({ item }) => item);

      return Object.entries(shipped(pack).items).map(([item, { names, looseNames, lossNames }]) => ({
        item,
        names: [...names, ...lossNames, ...looseNames].flatMap(spellingsOf),
        added: (addedTo.get(item) ?? []).map(({ id, name, authorId }) => ({
          id,
          name,
          by: person(authorId),
        })),
      }));
    }),

    /** It counts in every later reading. Refuses a name that already means something. */
    add: organisationProcedure("rule_owner")
      .input(inPack.extend({ item: z.string(), name: nameSchema }))
      .mutation(async ({ ctx: { db, actor }, input: { pack, item, name } }) => {
        const { domain } = actor;
        const vocabulary = await extended(db, shipped, { domain, pack });
        const own = found(entryOf(vocabulary.items, item));
        const meaningIn = (items: Vocabulary["items"]) =>
          entryOf(items, itemsNamed({ ...vocabulary, items }, [name])[0] ?? undefined);

        const taken = meaningIn(vocabulary.items);
        if (taken) {
          throw new Refusal("conflict", "item_name.taken", {
            zh: `「${name}」已经读作「${taken.label.zh}」。`,
            en: `"${name}" is already read as ${taken.label.en}.`,
          });
        }
        if (!meaningIn({ [item]: { ...own, names: [name] } })) {
          throw new Refusal("invalid", "item_name.unusable", {
            zh: `「${name}」不能用作科目名称。请去掉序号、“其中：”和括号内的说明。`,
            en: `"${name}" cannot serve as a name. Leave out its numbering, "less:" and any words in brackets.`,
          });
        }

        await db.itemName.createMany({
          data: { domain, pack, item, name, authorId: actor.id },
          skipDuplicates: true,
        });
      }),

    remove: organisationProcedure("rule_owner")
      .input(z.object({ id: z.string() }))
      .mutation(async ({ ctx: { db, actor }, input: { id } }) => {
        await db.itemName.deleteMany({ where: { id, domain: actor.domain } });
      }),
  });
}
