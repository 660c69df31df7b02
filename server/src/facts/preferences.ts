import { viewOf } from "@tieout/shared";
import { found, type Member, peopleById } from "../access/index.ts";
import { record } from "../events/index.ts";
import type { Db, Preference, Tx } from "../platform/index.ts";
import { counts, figureKey } from "./holdings.ts";
import type { Ledger } from "./ledger.ts";
import { changedSinceSeen } from "./rulings/rule.ts";
import { idOf } from "./rulings/ruling.ts";

interface Preferring {
  versionId: string;
  /** Left out to choose the whole file. */
  factId?: string | undefined;
  reason: string;
}

/** Uses one figure, or all of one file's, over those that differ. They all stay. */
export async function prefer(
  tx: Tx,
  member: Member,
  { versionId, factId, reason }: Preferring,
  ledger: Ledger,
): Promise<void> {
  const holding = ledger.holdings.materials.find((material) => material.versionId === versionId);
  const ruled =
    factId === undefined ? undefined : holding?.ruled.find((fact) => counts(fact) && idOf(fact) === factId);
  if (!holding || (factId !== undefined && !ruled)) throw changedSinceSeen();

  const { materialId, file } = holding;
  const { audience } = holding.version.material;
  const figure = ruled ? figureKey(ruled) : null;

  // An earlier choice for the same figure gives way, so that taking this one back does not revive it.
  const source = ledger.sources.find((each) => each.ruled === ruled);
  const rivals =
    source && ledger.series(source.party, source.period).at(source.item, source.period, source.scope);
  const earlier = [rivals?.fact ?? [], rivals?.others ?? []]
    .flat()
    .filter((rival) => viewOf(rival.holding.version.material) === viewOf({ audience }))
    .flatMap(({ ruled: { preference } }) => (preference?.figure ? preference.id : []));

  await tx.preference.deleteMany({ where: { OR: [{ id: { in: earlier } }, { materialId, figure }] } });
  await tx.preference.create({ data: { materialId, figure, reason, authorId: member.userId } });
  await record(tx, member, { type: "fact.chosen", subjectId: materialId, audience, file, figure, reason });
}

export async function withdrawPreference(
  tx: Tx,
  member: Member,
  id: string,
  { holdings }: Ledger,
): Promise<void> {
  const { materialId, figure, reason } = found(
    holdings.preferences.find((preference) => preference.id === id),
  );
  const { file, version } = found(holdings.materials.find((material) => material.materialId === materialId));
  const { audience } = version.material;

  await tx.preference.delete({ where: { id } });
  await record(tx, member, { type: "fact.unchosen", subjectId: materialId, audience, file, figure, reason });
}

/** Gives a choice as people see it. */
export async function describer(db: Db, { holdings: { preferences } }: Ledger) {
  const person = await peopleById(
    db,
    preferences.map(({ authorId }) => authorId),
  );

  return ({ id, materialId, figure, reason, authorId, createdAt }: Preference) => ({
    id,
    materialId,
    of: figure === null ? ("file" as const) : ("figure" as const),
    reason,
    author: person(authorId),
    at: createdAt,
  });
}
