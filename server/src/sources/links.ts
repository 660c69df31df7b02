import { Refusal, type View, viewOf } from "@tieout/shared";
import { found, type Member } from "../access/index.ts";
import { record } from "../events/index.ts";
import { declareParty, findMaterial, shelve } from "../materials/index.ts";
import { type Db, jsonNull, type Material, type Tx, toJson } from "../platform/index.ts";
import { cardNamed } from "./cards.ts";
import { Failure } from "./failures.ts";
import { guidanceOf } from "./layout.ts";
import { type Fetched, fetchRecords, originOf, type Setting, type Supply } from "./records.ts";

type Agent = Pick<Member, "projectId" | "userId">;

/**
 * A link is a material whose current version came from a card. So it has that material's party and audience, rests
 * while the material is withdrawn, and ends when a person uploads the next version.
 */
export function linksOf(db: Db | Tx, projectId: string, materialId?: string) {
  return db.origin.findMany({
    where: {
      linked: true,
      version: { current: true, material: { id: materialId, projectId, withdrawn: false } },
    },
    orderBy: { version: { materialId: "asc" } },
    include: { version: { select: { file: true, partyId: true, material: true } } },
  });
}

export type Link = Awaited<ReturnType<typeof linksOf>>[number];

export async function findLink(db: Db | Tx, member: Member, materialId: string): Promise<Link> {
  await findMaterial(db, member, materialId);
  return found((await linksOf(db, member.projectId, materialId))[0]);
}

interface Placing {
  partyId: string | null;
  view: View;
  replaced?: Material;
}

/** Makes fetched records a version, which is left waiting to be read. */
async function keep(tx: Tx, agent: Agent, fetched: Fetched, { partyId, ...placing }: Placing) {
  const added = await shelve(tx, agent, found(fetched.stored), placing);
  const { versionId, materialId } = added;
  const origin = { ...originOf(fetched), digest: fetched.digest, linked: true };

  await tx.origin.upsert({
    where: { versionId },
    create: { versionId, ...origin },
    update: { ...origin, failure: jsonNull },
  });
  if (added.unchanged) return added;

  const guidance = toJson(guidanceOf(fetched.card.body));
  await tx.materialVersion.update({ where: { id: versionId }, data: { guidance } });
  await tx.material.update({ where: { id: materialId }, data: { distinct: true } });
  if (partyId) await declareParty(tx, versionId, partyId);
  return added;
}

/** Gives the version that holds the records. Records that were linked before go on in the same material. */
export async function link(tx: Tx, member: Member, fetched: Fetched, partyId: string, view: View) {
  const { projectId } = member;
  const { card, key } = fetched;
  const { file, hash } = found(fetched.stored);
  found(await tx.party.findFirst({ where: { id: partyId, projectId } }));

  const material = { projectId, withdrawn: false, audience: { hasSome: ["members", view] } };
  // Another card may give the very same workbook, and so may an upload of a copy.
  const holding = [{ origin: { digest: { not: null }, card: card.key, key } }, { hash }];
  const before = await tx.materialVersion.findFirst({
    where: { current: true, material, OR: holding },
    include: { material: true, origin: true },
  });

  const canGoOn =
    before?.origin?.linked === false && before.partyId === partyId && viewOf(before.material) === view;
  if (before && !canGoOn) {
    throw new Refusal("conflict", "source.linked", {
      zh: `这些记录已在材料「${before.file}」中。如需改为其他主体，请在材料列表中修改。`,
      en: `These records are already in "${before.file}". To give them to another party, change that material.`,
    });
  }

  const added = await keep(tx, member, fetched, { partyId, view, replaced: before?.material });
  await record(tx, member, { type: "material.linked", subjectId: added.materialId, file, audience: [view] });
  return added;
}

/** Its records stay, as a material like any other. */
export async function unlink(tx: Tx, member: Member, materialId: string): Promise<void> {
  const { versionId, version } = await findLink(tx, member, materialId);
  const { audience } = version.material;

  await tx.origin.update({ where: { versionId }, data: { linked: false, failure: jsonNull } });
  await record(tx, member, {
    type: "material.unlinked",
    subjectId: materialId,
    file: version.file,
    audience,
  });
}

/** What came of reading one link again. */
export interface Refreshed {
  /** The version that now stands, and when the source last gave it. */
  versionId: string;
  readAt: Date;
  digest: string | null;
  view: View;
  componentIds: string[];
  isChanged: boolean;
  failure: Failure | null;
}

/**
 * Reads a link's source, and gives the write that keeps the result. A source that fails leaves its last records
 * standing. The write gives null if the link has ended meanwhile.
 */
export async function refresh(supply: Supply, setting: Setting, asked: Link, userId: string) {
  const { id: materialId, projectId } = asked.version.material;
  const askedAt = new Date();
  const componentIds = setting.cards.find(({ key }) => key === asked.card)?.componentIds ?? [];

  const attempt = async () => fetchRecords(supply, setting, cardNamed(setting.cards, asked.card), asked);
  const outcome = await attempt().catch((error: unknown) => {
    if (error instanceof Failure) return error;
    throw error;
  });

  return async (tx: Tx): Promise<Refreshed | null> => {
    const [now] = await linksOf(tx, projectId, materialId);
    if (!now) return null;

    const { versionId, readAt, digest, version } = now;
    const { file, partyId, material } = version;
    const view = viewOf(material);
    const standing = { versionId, readAt, digest, view, componentIds, isChanged: false, failure: null };

    // Another reading got here first. It stands if it began later, or if this one holds no records to put over it.
    const holdsRecords = !(outcome instanceof Failure) && outcome.stored;
    if (readAt > askedAt || (versionId !== asked.versionId && !holdsRecords)) return standing;

    const event = {
      type: "material.refreshed",
      subjectId: materialId,
      file,
      audience: material.audience,
    } as const;
    await record(tx, { projectId, userId: null }, event);

    if (outcome instanceof Failure) {
      await tx.origin.update({ where: { versionId }, data: { failure: outcome.text } });
      return { ...standing, failure: outcome };
    }
    if (outcome.digest === digest) {
      await tx.origin.update({ where: { versionId }, data: { ...originOf(outcome), failure: jsonNull } });
      return { ...standing, readAt: outcome.readAt };
    }

    const kept = await keep(tx, { projectId, userId }, outcome, { partyId, view, replaced: material });
    return {
      ...standing,
      versionId: kept.versionId,
      readAt: outcome.readAt,
      digest: outcome.digest,
      isChanged: true,
    };
  };
}
