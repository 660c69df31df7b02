import { groupBy } from "@tieout/shared";
import { fromJson, type Tx } from "../platform/index.ts";
import { attributeParties } from "./parties.ts";
import type { Names } from "./reading.ts";
import { companyOf, inUse } from "./stored.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** One material can show whom another is about, so every material and fact is attributed afresh. */
export async function assignParties(tx: Tx, projectId: string, vocabulary: Vocabulary): Promise<void> {
  const company = await companyOf(tx, projectId);
  const versions = await tx.materialVersion.findMany({
    where: { ...inUse(projectId), status: { in: ["read", "partial"] } },
    orderBy: { id: "asc" },
    include: { material: true },
  });
  const groups = await tx.fact.groupBy({
    by: ["versionId", "about", "partyId"],
    where: { versionId: { in: versions.map(({ id }) => id) } },
  });
  const groupsOf = groupBy(groups, ({ versionId }) => versionId);

  const materials = versions.map((version) => ({
    ...version,
    names: fromJson<Names>(version.names),
    facts: groupsOf.get(version.id) ?? [],
  }));
  const attribution = attributeParties(materials, company.name, vocabulary);

  const others = attribution.parties.filter(({ name }) => name !== company.name);
  const known = await tx.party.findMany({ where: { projectId, underReview: false } });
  const gone = known.filter(
    (party) => !others.some(({ name, role }) => name === party.name && role === party.role),
  );
  await tx.party.deleteMany({ where: { id: { in: gone.map(({ id }) => id) } } });
  await tx.party.createMany({ data: others.map((party) => ({ ...party, projectId })), skipDuplicates: true });

  const ids = new Map((await tx.party.findMany({ where: { projectId } })).map(({ name, id }) => [name, id]));
  const partyIdOf = (index: number, about: string | null) =>
    ids.get(attribution.partyOf(index, about) ?? company.name) ?? null;

  for (const [index, { material, facts }] of materials.entries()) {
    const partyId = partyIdOf(index, null);
    if (partyId !== material.partyId)
      await tx.material.update({ where: { id: material.id }, data: { partyId } });

    for (const { versionId, about, partyId: before } of facts) {
      const now = partyIdOf(index, about);
      if (now !== before) await tx.fact.updateMany({ where: { versionId, about }, data: { partyId: now } });
    }
  }
}
