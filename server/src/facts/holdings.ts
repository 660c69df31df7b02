import { canonical, type Guidance, groupBy, isComparable, type Scope, type View } from "@tieout/shared";
import { peopleById } from "../access/index.ts";
import { partsOf, summaryOf } from "../materials/index.ts";
import {
  type Db,
  fromJson,
  type MaterialVersion,
  type Preference,
  type Prisma,
  type Tx,
} from "../platform/index.ts";
import { attributeProject, namesOf } from "./assign-parties.ts";
import { entriesOf, saidIn } from "./entries/entry.ts";
import { type Gathered, gather } from "./gather.ts";
import { type RuledFact, ruleFacts } from "./rulings/facts.ts";
import { ruleRows } from "./rulings/rows.ts";
import type { Ruling } from "./rulings/ruling.ts";
import type { Readings } from "./stored.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A figure that is entered with no scope has the one that its material is given. */
export function scopeOfEntry(typed: Scope, { guidance }: Pick<MaterialVersion, "guidance">): Scope {
  return typed === "unspecified" ? (fromJson<Guidance>(guidance).scope ?? typed) : typed;
}

function placingOf(row: {
  slot: Prisma.JsonValue;
  original: unknown;
  version: Pick<MaterialVersion, "guidance">;
}) {
  const { beside, ...slot } = fromJson<Ruling["slot"] & Pick<Ruling, "beside">>(row.slot);
  const isEntry = "item" in slot && row.original === null;

  return { beside, slot: isEntry ? { ...slot, scope: scopeOfEntry(slot.scope, row.version) } : slot };
}

/**
 * Gives the rulings in force on a version: its material's, on any version, and those on the photos that it joins.
 * A version that was replaced has only its own.
 */
export async function rulingsFor(
  tx: Db | Tx,
  versions: MaterialVersion[],
): Promise<(version: MaterialVersion) => Ruling[]> {
  const materialsOf = (version: MaterialVersion) =>
    [...partsOf(version), version].map(({ materialId }) => materialId);
  const rows = await tx.ruling.findMany({
    where: { inForce: true, version: { materialId: { in: versions.flatMap(materialsOf) } } },
    orderBy: { id: "asc" },
    include: { version: { select: { materialId: true, file: true, guidance: true } } },
  });
  const person = await peopleById(
    tx,
    rows.map(({ authorId }) => authorId),
  );
  const byMaterial = groupBy(rows, ({ version }) => version.materialId);

  return (version) =>
    materialsOf(version)
      .flatMap((id) => byMaterial.get(id) ?? [])
      .filter((row) => version.current || row.versionId === version.id)
      .map((row) => ({
        id: row.id,
        versionId: row.versionId,
        file: row.version.file,
        ...placingOf(row),
        original: fromJson(row.original),
        value: fromJson(row.value),
        quotation: fromJson(row.quotation),
        reason: row.reason,
        author: person(row.authorId) ?? { id: row.authorId, name: "" },
        at: row.createdAt.toISOString(),
      }));
}

/** Names a figure in a `Preference`. */
export function figureKey({ slot, fact: { value, currency } }: RuledFact): string {
  return canonical([slot, Number(value), currency]);
}

export type PreferredFact = RuledFact & { preference?: Preference };

function prefer(facts: RuledFact[], preferences: Preference[]): PreferredFact[] {
  if (preferences.length === 0) return facts;
  const byFigure = new Map(preferences.map((preference) => [preference.figure, preference]));

  return facts.map((ruled) => {
    const preference =
      byFigure.get(figureKey(ruled)) ?? (isComparable(ruled.fact) ? byFigure.get(null) : undefined);
    if (!preference) return ruled;

    const chosen = {
      by: preference.figure ? "figure" : "file",
      at: preference.createdAt.toISOString(),
    } as const;
    return { ...ruled, preference, fact: { ...ruled.fact, chosen } };
  });
}

/** A form that names nobody may be a guarantor's, so its figures are no party's until a person says whose. */
export function hasParty({ awaitsParty }: { awaitsParty: boolean }, { fact }: RuledFact): boolean {
  return !awaitsParty || fact.about !== null;
}

export function counts({ ruling }: RuledFact): boolean {
  return ruling?.verdict !== "struck";
}

/** A project's materials in use, with their figures as people have ruled on and chosen among them. */
export async function holdingsOf(
  tx: Db | Tx,
  readings: Readings,
  projectId: string,
  vocabulary: Vocabulary,
  view: View,
) {
  const { versions, ...attributed } = await attributeProject(tx, projectId, vocabulary, view);
  const rulingsOn = await rulingsFor(tx, versions);
  const preferences = await tx.preference.findMany({
    where: { materialId: { in: versions.map(({ materialId }) => materialId) } },
    orderBy: { id: "asc" },
  });
  const preferencesOf = groupBy(preferences, ({ materialId }) => materialId);

  const materials = await Promise.all(
    versions.map(async (version) => {
      const { id: versionId, materialId, file, awaitsParty } = version;
      const { kind, books } = summaryOf(version);
      const rulings = rulingsOn(version);
      const facts = ruleFacts(await readings.factsOf(version), rulings, { versionId, file });

      return {
        version,
        versionId,
        materialId,
        file,
        kind,
        books,
        awaitsParty,
        rulings,
        names: namesOf(version),
        ruled: prefer(facts, preferencesOf.get(materialId) ?? []),
      };
    }),
  );

  return { ...attributed, materials, preferences };
}

export type Holdings = Awaited<ReturnType<typeof holdingsOf>>;
export type Holding = Holdings["materials"][number];

/** A material's rows in the registers that checks read, as they now stand. */
export async function checkedRowsOf(holding: Holding, readings: Readings, { kinds, registers }: Vocabulary) {
  const { version, rulings, kind } = holding;
  if (kinds[kind ?? ""]?.isBackground) return [];

  const lists = Object.entries(registers)
    .filter(([id, { identity }]) => identity && summaryOf(version).rowCounts[id])
    .map(async ([id, register]) => ruleRows(await readings.rowsOf(version, id), register, rulings, holding));

  return (await Promise.all(lists)).flat();
}

/** The daily totals that stand for its ledger. */
async function inflowsOf({ version, kind }: Holding, readings: Readings, { kinds, inflows }: Vocabulary) {
  const hasLedger = inflows && summaryOf(version).rowCounts[inflows.ledger];
  return hasLedger && !kinds[kind ?? ""]?.isBackground ? readings.rowsOf(version, inflows.register) : [];
}

/** All that the project's materials say now. Null while one of them is still being read. */
export async function gatherProject(
  tx: Db | Tx,
  readings: Readings,
  projectId: string,
  vocabulary: Vocabulary,
  view: View,
): Promise<Gathered | null> {
  const { materials, attribution, parties } = await holdingsOf(tx, readings, projectId, vocabulary, view);
  const read = [];

  for (const holding of materials) {
    const { status } = holding.version;
    if (status === "reading") return null;

    const facts = holding.ruled
      .filter((ruled) => counts(ruled) && hasParty(holding, ruled))
      .map(({ fact }) => fact);
    const lists = holding.awaitsParty ? [] : [checkedRowsOf, inflowsOf];
    const rows = (await Promise.all(lists.map((rowsOf) => rowsOf(holding, readings, vocabulary)))).flat();
    read.push({ ...holding, status, facts, rows });
  }

  const { rows, ...said } = saidIn(await entriesOf(tx, projectId, view), parties, vocabulary);
  return { ...gather(read, attribution.underReview, vocabulary, attribution, rows), ...said };
}
