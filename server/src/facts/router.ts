import { entryOf, periodSchema, scopeSchema, tableRefSchema } from "@tieout/shared";
import { z } from "zod";
import { found, projectProcedure, router } from "../access/index.ts";
import { decide } from "../events/index.ts";
import { findVersion, summaryOf } from "../materials/index.ts";
import type { FileStore } from "../platform/index.ts";
import { assignParties } from "./assign-parties.ts";
import { changesBetween } from "./changes.ts";
import { rulingsFor } from "./holdings.ts";
import { itemsNamed, type VocabularyOf } from "./item-names.ts";
import { ledgers } from "./ledger.ts";
import { describer, prefer, withdrawPreference } from "./preferences.ts";
import { questionsOf } from "./questions.ts";
import type { Reader } from "./reader.ts";
import { ruleFacts } from "./rulings/facts.ts";
import { ruleFields, withRulings } from "./rulings/rows.ts";
import { reasonSchema, rule, rulingSchema } from "./rulings/rule.ts";
import { shown } from "./rulings/ruling.ts";
import type { Readings } from "./stored.ts";
import { sourcesAt, tableOf, waitingIn } from "./table.ts";

interface Dependencies {
  files: FileStore;
  reader: Reader;
  readings: Readings;
  vocabularyOf: VocabularyOf;
}

const rowsInPage = 100;

export function factsRouter({ files, reader, readings, vocabularyOf }: Dependencies) {
  const ledgerOf = ledgers(readings, vocabularyOf);
  const read = projectProcedure("project.read");
  const ofVersion = read.input(z.object({ versionId: z.string() }));
  const ofParty = read.input(z.object({ partyId: z.string().optional() }));

  return router({
    /** One party's figures by item and period, from all its materials. With no `partyId`, the company under review's. */
    table: ofParty
      .input(z.object({ scope: scopeSchema.optional() }))
      .query(async ({ ctx: { db, member }, input }) => {
        const ledger = await ledgerOf(db, member);
        const describe = await describer(db, ledger);
        const chosenFiles = ledger.holdings.preferences.filter(({ figure }) => figure === null).map(describe);

        return { ...tableOf(ledger, ledger.nameOf(input.partyId), input.scope), chosenFiles };
      }),

    sources: ofParty
      .input(z.object({ item: z.string(), period: periodSchema, scope: scopeSchema }))
      .query(async ({ ctx: { db, member }, input: { partyId, item, period, scope } }) => {
        const ledger = await ledgerOf(db, member);
        const describe = await describer(db, ledger);

        return sourcesAt(ledger, { item, period, scope, party: ledger.nameOf(partyId) }).map(
          ({ preference, ...source }) => ({
            ...source,
            preference: preference ? describe(preference) : null,
          }),
        );
      }),

    waiting: read.query(async ({ ctx: { db, member } }) => waitingIn(await ledgerOf(db, member))),

    questions: read.query(async ({ ctx: { db, member } }) =>
      questionsOf(await ledgerOf(db, member), readings),
    ),

    /** Every figure in one version of a material, in the file's order. `about` is null for the material's own party. */
    ofVersion: ofVersion.query(async ({ ctx: { db, member }, input: { versionId } }) => {
      const version = await findVersion(db, member, versionId);
      const rulings = (await rulingsFor(db, [version]))(version);

      return ruleFacts(await readings.factsOf(version), rulings, { versionId, file: version.file }).map(
        (ruled) => {
          const { quotation: _quotation, ...fact } = ruled.fact;
          return { ...fact, ...shown(ruled) };
        },
      );
    }),

    /** A page of one of its lists. Only a list that checks read can be ruled on. */
    rows: ofVersion
      .input(z.object({ register: z.string(), offset: z.int().min(0).default(0) }))
      .query(async ({ ctx: { db, member }, input: { projectId, versionId, register: id, offset } }) => {
        const version = await findVersion(db, member, versionId);
        const register = found(entryOf((await vocabularyOf(db, projectId)).registers, id));
        const rulings = (await rulingsFor(db, [version]))(version);
        const total = summaryOf(version).rowCounts[id] ?? 0;

        // A ledger can be too long to decode here.
        const isLedger = !register.identity && version.rowsHash;
        const rows = isLedger
          ? await reader.rows({ rowsPath: files.path(isLedger), register: id, offset, limit: rowsInPage })
          : await readings.rowsOf(version, id);
        const start = isLedger ? 0 : offset;

        const page = withRulings(rows, register, rulings, versionId)
          .slice(start, start + rowsInPage)
          .map((row, index) => {
            const fields = ruleFields(row, { versionId, file: version.file });
            const cells = fields.map(
              (ruled) => [ruled.slot.field, { ...ruled.field, ...shown(ruled) }] as const,
            );
            return { position: offset + index, fields: Object.fromEntries(cells) };
          });
        return { total, pageSize: rowsInPage, rows: page };
      }),

    /** A table as plain rows and columns, to map or pick from. Null for a material that has none. */
    grid: ofVersion
      .input(z.object({ table: tableRefSchema.optional(), row: z.int().positive().optional() }))
      .query(async ({ ctx: { db, member }, input: { projectId, versionId, table, row } }) => {
        const { contentsHash } = await findVersion(db, member, versionId);
        const vocabulary = await vocabularyOf(db, projectId);

        return contentsHash
          ? reader.grid({ contentsPath: files.path(contentsHash), vocabulary, table, row })
          : null;
      }),

    /** The item that each label names, or null, for rows that are pasted with their labels. */
    itemsNamed: read
      .input(z.object({ labels: z.array(z.string().max(300)).max(1000) }))
      .query(async ({ ctx: { db }, input: { projectId, labels } }) =>
        itemsNamed(await vocabularyOf(db, projectId), labels),
      ),

    /** What would change if this version took the place of the earlier one. */
    changes: ofVersion
      .input(z.object({ earlierId: z.string() }))
      .query(async ({ ctx: { db, member }, input }) => {
        const earlier = await findVersion(db, member, input.earlierId);
        const later = await findVersion(db, member, input.versionId);

        return changesBetween(db, readings, await vocabularyOf(db, input.projectId), earlier, later);
      }),

    rule: projectProcedure("fact.rule")
      .input(rulingSchema)
      .mutation(({ ctx: { db, member }, input }) =>
        decide(db, input.projectId, async (tx) => {
          const vocabulary = await vocabularyOf(tx, input.projectId);
          await rule(tx, member, input, readings, vocabulary);
          await assignParties(tx, input.projectId, vocabulary);
        }),
      ),

    choose: projectProcedure("fact.choose")
      .input(z.object({ versionId: z.string(), factId: z.string().optional(), reason: reasonSchema }))
      .mutation(({ ctx: { db, member }, input }) =>
        decide(db, input.projectId, async (tx) => prefer(tx, member, input, await ledgerOf(tx, member))),
      ),

    unchoose: projectProcedure("fact.choose")
      .input(z.object({ preferenceId: z.string() }))
      .mutation(({ ctx: { db, member }, input }) =>
        decide(db, input.projectId, async (tx) =>
          withdrawPreference(tx, member, input.preferenceId, await ledgerOf(tx, member)),
        ),
      ),
  });
}
