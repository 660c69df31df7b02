import type { Books, Excerpt, Localized, Scope } from "@tieout/shared";
import { found, type Member, visibleTo } from "../access/index.ts";
import { type Db, fromJson, type MaterialVersion, type Origin, type Tx } from "../platform/index.ts";

/** What is known of a version at a glance, once it has been read. */
export interface Summary {
  /** Null for a file that could not be read. */
  format: Excerpt["kind"] | "archive" | null;
  kind: string | null;
  period: string | null;
  books: Books | null;
  /** Those of its statements. */
  scopes: Scope[];
  /** True when it starts in the middle of a statement. */
  continues: boolean;
  /** True when a statement in it was left unread for want of a date. */
  lacksPeriod?: boolean;
  factCount: number;
  /** By register. */
  rowCounts: Record<string, number>;
}

/** One of the photos that were joined into a material. */
export interface Part {
  materialId: string;
  versionId: string;
  file: string;
  hash: string;
  pageCount: number;
}

const unread: Summary = {
  format: null,
  kind: null,
  period: null,
  books: null,
  scopes: [],
  continues: false,
  factCount: 0,
  rowCounts: {},
};

export function summaryOf({ summary }: Pick<MaterialVersion, "summary">): Summary {
  return fromJson<Summary | null>(summary) ?? unread;
}

/** Where a version came from. Null for one that was uploaded. */
export function originShown(origin: Origin | null) {
  if (!origin) return null;

  const { card, key, linked, readAt } = origin;
  const [source, failure] = [fromJson<Localized>(origin.source), fromJson<Localized | null>(origin.failure)];
  return { source, card, key, linked, readAt, failure };
}

export function partsOf({ parts }: Pick<MaterialVersion, "parts">): Part[] {
  return fromJson(parts);
}

/** With its current version. */
export async function findMaterial(tx: Db | Tx, member: Member, id: string) {
  const { versions, ...material } = found(
    await tx.material.findFirst({
      where: { id, projectId: member.projectId, hidden: false, ...visibleTo(member) },
      include: { versions: { where: { current: true } } },
    }),
  );

  return { ...material, version: found(versions[0]) };
}

/** Any version, old or withdrawn too, of a material that this member may see. */
export async function findVersion(db: Db | Tx, member: Member, id: string) {
  return found(
    await db.materialVersion.findFirst({
      where: { id, material: { projectId: member.projectId, ...visibleTo(member) } },
      include: { material: true, origin: true },
    }),
  );
}

/**
 * Retires the material's current version, and gives the number of its next. Old evidence keeps its version. A
 * choice of the whole file ends, since its reviewer has not seen the next.
 */
export async function makeWayForVersion(tx: Tx, materialId: string): Promise<number> {
  const { party } = await tx.material.update({
    where: { id: materialId },
    data: { withdrawn: false },
    include: { party: true },
  });

  // The company under review may have it only for want of anyone else, which must not pass for a person's word.
  if (party && !party.underReview)
    await tx.materialVersion.updateMany({
      where: { materialId, current: true },
      data: { partyId: party.id },
    });
  await tx.preference.deleteMany({ where: { materialId, figure: null } });

  const { count } = await tx.materialVersion.updateMany({ where: { materialId }, data: { current: false } });
  return count + 1;
}

/** The party then stays, even when no material names it. */
export async function declareParty(tx: Tx, versionId: string, partyId: string): Promise<void> {
  await tx.party.update({ where: { id: partyId }, data: { declared: true } });
  await tx.materialVersion.update({ where: { id: versionId }, data: { partyId } });
}
