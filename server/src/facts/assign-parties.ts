import { type View, viewOf } from "@tieout/shared";
import { heldIn } from "../access/index.ts";
import { declareParty, restrictedVersions, summaryOf } from "../materials/index.ts";
import { type Db, fromJson, jsonNull, type MaterialVersion, type Party, type Tx } from "../platform/index.ts";
import { attributeParties } from "./parties.ts";
import type { Names } from "./reading.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A version's names as they are stored. `about` lists whom its figures are about. */
export type StoredNames = Names & { about: (string | null)[] };

/** The materials that count in a view. */
export function inUse(projectId: string, view: View = "members") {
  return { current: true, material: { projectId, withdrawn: false, ...heldIn(view) } };
}

export function namesOf({ names }: MaterialVersion): StoredNames {
  return fromJson<StoredNames | null>(names) ?? { company: null, parties: [], about: [] };
}

/** A report on the deal, or the list of its assets, is the lessee's unless it says otherwise. Books are anyone's. */
function couldBeAnyones(
  version: MaterialVersion,
  hasEntries: boolean,
  { kinds, registers }: Vocabulary,
): boolean {
  const { kind, rowCounts } = summaryOf(version);
  if (kinds[kind ?? ""]?.subjectRole) return false;

  const hasLedger = Object.keys(rowCounts).some((register) => !registers[register]?.identity);
  const hasAssets = Object.keys(rowCounts).some(
    (register) => registers[register]?.identity?.by === "numbers",
  );
  const hasRecords = !hasAssets && (namesOf(version).listed ?? []).includes(null);

  return hasEntries || hasLedger || hasRecords || namesOf(version).about.includes(null);
}

function attribute(versions: MaterialVersion[], parties: Party[], vocabulary: Vocabulary) {
  const company = parties.find(({ underReview }) => underReview);
  const names = new Map(parties.map(({ id, name, underReview }) => [id, underReview ? null : name]));
  const materials = versions.map((version) => ({
    file: version.file,
    names: namesOf(version),
    facts: namesOf(version).about.map((about) => ({ about })),
    declared: names.get(version.partyId ?? ""),
  }));

  return attributeParties(materials, company?.name ?? null, vocabulary, {
    aliases: company?.aliases ?? [],
    parties: parties.filter(({ declared, underReview }) => declared && !underReview),
  });
}

/** The project's materials in use, in the order of upload, and whose each is. */
export async function attributeProject(tx: Db | Tx, projectId: string, vocabulary: Vocabulary, view: View) {
  const parties = await tx.party.findMany({ where: { projectId }, orderBy: { id: "asc" } });
  const versions = await tx.materialVersion.findMany({
    where: inUse(projectId, view),
    orderBy: { id: "asc" },
    include: {
      material: true,
      rulings: {
        where: { inForce: true, slot: { path: ["item"], not: jsonNull } },
        take: 1,
        select: { id: true },
      },
    },
  });
  const attribution = attribute(versions, parties, vocabulary);

  return {
    parties,
    attribution,
    versions: versions.map((version, index) => ({
      ...version,
      awaitsParty:
        attribution.isAssumed(index) && couldBeAnyones(version, version.rulings.length > 0, vocabulary),
    })),
  };
}

/** A new version keeps the party of the one that it replaces, unless it names somebody that the old one did not. */
export async function inheritParty(
  tx: Tx,
  projectId: string,
  versionId: string,
  vocabulary: Vocabulary,
): Promise<void> {
  const material = await tx.material.findFirstOrThrow({ where: { versions: { some: { id: versionId } } } });
  const { parties, versions } = await attributeProject(tx, projectId, vocabulary, viewOf(material));
  const version = versions.find(({ id }) => id === versionId);
  if (!version || version.partyId || version.status === "reading") return;

  const { materialId, number } = version;
  const before = await tx.materialVersion.findFirst({ where: { materialId, number: number - 1 } });
  if (!before) return;

  const [older, newer] = [versions.length, versions.indexOf(version)];
  const unaided = attribute([...versions, { ...before, partyId: null }], parties, vocabulary);
  const wasCompanys = !unaided.isAssumed(older) && unaided.partyOf(older, null) === null;
  const party = parties.find(({ id, underReview }) =>
    before.partyId ? id === before.partyId : underReview && wasCompanys,
  );
  if (!party) return;

  const named = unaided.partyOf(newer, null);
  const wasOverruled =
    !unaided.isAssumed(older) &&
    unaided.partyOf(older, null) === named &&
    named !== (party.underReview ? null : party.name);

  if (unaided.isAssumed(newer) || wasOverruled) await declareParty(tx, versionId, party.id);
}

/** Keeps what was said of a party when it takes another name. Null is the company under review. */
export type CarryOver = (tx: Tx, projectId: string, from: string, to: string | null) => Promise<void>;

type Attributed = Awaited<ReturnType<typeof attributeProject>>;

/** A new version names nobody until it has been read, and may yet keep its party. */
function isPending({ number, summary }: MaterialVersion): boolean {
  return number > 1 && summary === null;
}

/** Gives each material that is for exactly this view its party. */
async function placeMaterials(
  tx: Tx,
  { attribution, versions, parties }: Attributed,
  view: View,
): Promise<void> {
  const ids = new Map(parties.map(({ id, name, underReview }) => [underReview ? null : name, id]));

  for (const [index, version] of versions.entries()) {
    const { material, awaitsParty } = version;
    if (isPending(version) || viewOf(material) !== view) continue;

    const isClosed = [null, "archive"].includes(summaryOf(version).format);
    const isUnknown = awaitsParty || (isClosed && attribution.isAssumed(index));
    const partyId = isUnknown ? null : (ids.get(attribution.partyOf(index, null)) ?? null);

    if (partyId !== material.partyId || awaitsParty !== material.awaitsParty)
      await tx.material.update({ where: { id: material.id }, data: { partyId, awaitsParty } });
  }
}

/**
 * One material can show whom another is about, so every material is attributed afresh. A party whose materials all
 * turn out to be one other's was that party under another name, and `carryOver` is told. Every member sees the list of
 * parties, so a material for reviewers adds none to it.
 */
export async function assignParties(
  tx: Tx,
  projectId: string,
  vocabulary: Vocabulary,
  carryOver?: CarryOver,
): Promise<void> {
  const attributed = await attributeProject(tx, projectId, vocabulary, "members");
  const { parties, attribution, versions } = attributed;
  const named = new Map(attribution.parties.map((party) => [party.name, party]));
  const awaited = new Set(versions.filter(isPending).map(({ material }) => material.partyId));

  for (const { id, name, role, aliases, declared, underReview } of parties) {
    const now = named.get(name);
    named.delete(name);
    if (declared || underReview || awaited.has(id)) continue;

    if (!now) {
      const heirs = versions.flatMap(({ material }, index) =>
        material.partyId === id && !attribution.isAssumed(index) ? [attribution.partyOf(index, null)] : [],
      );
      const [heir, another] = new Set(heirs);
      if (heir !== undefined && another === undefined) await carryOver?.(tx, projectId, name, heir);

      await tx.party.delete({ where: { id } });
    } else if (now.role !== role || now.aliases.join() !== aliases.join())
      await tx.party.update({ where: { id }, data: now });
  }

  const data = [...named.values()].map((party) => ({ ...party, projectId }));
  const added = data.length > 0 ? await tx.party.createManyAndReturn({ data }) : [];
  await placeMaterials(tx, { ...attributed, parties: [...parties, ...added] }, "members");

  if ((await restrictedVersions(tx, projectId)).length > 0)
    await placeMaterials(tx, await attributeProject(tx, projectId, vocabulary, "reviewers"), "reviewers");
}
