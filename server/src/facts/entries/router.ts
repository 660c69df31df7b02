import { longestCell } from "@tieout/shared";
import { z } from "zod";
import { type Member, projectProcedure, router, viewFor } from "../../access/index.ts";
import { decide } from "../../events/index.ts";
import { summaryOf } from "../../materials/index.ts";
import type { Db } from "../../platform/index.ts";
import { columnsNamed } from "../extraction/lists/record-headers.ts";
import type { VocabularyOf } from "../item-names.ts";
import { ledgers } from "../ledger.ts";
import type { Readings } from "../stored.ts";
import {
  addEntries,
  addingSchema,
  changeEntry,
  changingSchema,
  editable,
  placeSchema,
  removeEntries,
  removingSchema,
  stateEmpty,
  statingSchema,
} from "./commands.ts";
import { entriesIn, findEntries } from "./entry.ts";
import { attentionIn, pageOf, tablesBy } from "./tables.ts";

interface Dependencies {
  readings: Readings;
  vocabularyOf: VocabularyOf;
}

const revisionsShown = 200;

export function registersRouter({ readings, vocabularyOf }: Dependencies) {
  const [ledgerOf, tablesOf] = [ledgers(readings, vocabularyOf), tablesBy(readings)];
  const [read, change] = [projectProcedure("project.read"), projectProcedure("fact.rule")];

  async function standing(db: Db, member: Member) {
    const ledger = await ledgerOf(db, member);
    return { ledger, tables: await tablesOf(db, member.projectId, viewFor(member), ledger) };
  }

  return router({
    /** A page of one of a party's registers, and how each of its registers stands. */
    table: read
      .input(
        placeSchema.extend({
          offset: z.int().min(0).default(0),
          sought: z.string().max(200).default(""),
          onlyAttention: z.boolean().default(false),
        }),
      )
      .query(async ({ ctx: { db, member }, input: { partyId, register, ...window } }) => {
        const { ledger, tables } = await standing(db, member);
        const { vocabulary, holdings } = ledger;
        editable(vocabulary, register);

        const party = ledger.nameOf(partyId);
        const emptyIn = (id: string) =>
          tables.empties.find((entry) => entry.partyId === partyId && entry.register === id) ?? null;
        const states = Object.entries(vocabulary.registers).flatMap(([id, { identity }]) => {
          const rows = tables.rowsOf(party, id);
          const waiting = rows.filter(attentionIn(rows).needsAttention).length;
          return identity ? { id, count: rows.length, waiting, isEmpty: emptyIn(id) !== null } : [];
        });
        const unplaced = holdings.materials.filter(
          ({ awaitsParty, version }) => awaitsParty && summaryOf(version).rowCounts[register],
        );

        return {
          ...pageOf(tables.rowsOf(party, register), tables, window),
          partyId,
          register,
          states,
          empty: emptyIn(register),
          awaitingParty: unplaced.map(({ materialId, versionId, file }) => ({ materialId, versionId, file })),
        };
      }),

    /** The latest revisions in a register, or those of one entry, the newest first. Removed entries are among them. */
    history: read
      .input(placeSchema.extend({ number: z.int32().optional() }))
      .query(({ ctx: { db, member }, input: { partyId, register, number } }) =>
        findEntries(db, {
          where: { ...entriesIn(member.projectId, viewFor(member)), partyId, register, number },
          orderBy: [{ createdAt: "desc" }, { number: "desc" }, { revision: "desc" }],
          take: revisionsShown,
        }),
      ),

    /** The field and unit that each cell of these lines would name as a header, for a block that is pasted. */
    headers: read
      .input(
        z.object({
          register: z.string(),
          lines: z.array(z.array(z.string().max(longestCell)).max(100)).max(10),
        }),
      )
      .query(async ({ ctx: { db }, input: { projectId, register, lines } }) => {
        const vocabulary = await vocabularyOf(db, projectId);
        editable(vocabulary, register);
        return columnsNamed(vocabulary, register, lines);
      }),

    add: change
      .input(addingSchema)
      .mutation(({ ctx: { db, member }, input }) =>
        decide(db, input.projectId, async (tx) =>
          addEntries(tx, member, input, await vocabularyOf(tx, input.projectId)),
        ),
      ),

    stateEmpty: change
      .input(statingSchema)
      .mutation(({ ctx: { db, member }, input }) =>
        decide(db, input.projectId, async (tx) =>
          stateEmpty(tx, member, input, await vocabularyOf(tx, input.projectId)),
        ),
      ),

    change: change
      .input(changingSchema)
      .mutation(({ ctx: { db, member }, input }) =>
        decide(db, input.projectId, async (tx) =>
          changeEntry(tx, member, input, await vocabularyOf(tx, input.projectId)),
        ),
      ),

    remove: change
      .input(removingSchema)
      .mutation(({ ctx: { db, member }, input }) =>
        decide(db, input.projectId, (tx) => removeEntries(tx, member, input)),
      ),
  });
}
