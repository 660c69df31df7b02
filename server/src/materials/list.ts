import type { Localized } from "@tieout/shared";
import { found, type Member, peopleById, visibleTo } from "../access/index.ts";
import { type Db, fromJson } from "../platform/index.ts";

interface Comparable {
  withdrawn: boolean;
  partyId: string | null;
  version: { file: string; status: string; kind: string | null; period: string | null };
}

/** Whether an upload looks like a corrected copy of an earlier material. Only a person can say that it is. */
export function resembles(newer: Comparable, earlier: Comparable): boolean {
  const [a, b] = [newer.version, earlier.version];
  if (newer.withdrawn || earlier.withdrawn || a.status === "reading" || a.status === "unreadable")
    return false;

  const sameSubject =
    a.kind !== null && a.kind === b.kind && a.period === b.period && newer.partyId === earlier.partyId;
  return sameSubject || a.file === b.file;
}

export async function listMaterials(db: Db, member: Member) {
  const rows = await db.material.findMany({
    where: { projectId: member.projectId, ...visibleTo(member) },
    orderBy: { id: "asc" },
    include: {
      party: { select: { name: true, role: true, underReview: true } },
      versions: { orderBy: { number: "desc" }, include: { _count: { select: { facts: true, rows: true } } } },
    },
  });
  const materials = rows.map((row) => ({ ...row, version: found(row.versions[0]) }));
  const person = await peopleById(
    db,
    rows.flatMap(({ versions }) => versions.map((version) => version.uploadedById)),
  );

  return materials.map((material, index) => {
    const { version } = material;
    const undecided = !material.distinct && version.number === 1;
    const similar = undecided
      ? materials.slice(0, index).findLast((earlier) => resembles(material, earlier))
      : undefined;

    return {
      id: material.id,
      withdrawn: material.withdrawn,
      party: material.party,
      versionId: version.id,
      file: version.file,
      size: version.size,
      status: version.status,
      reason: fromJson<Localized | null>(version.reason),
      kind: version.kind,
      period: version.period,
      factCount: version._count.facts,
      rowCount: version._count.rows,
      /** The newest first. */
      versions: material.versions.map(({ id, number, file, uploadedAt, uploadedById }) => ({
        id,
        number,
        file,
        uploadedAt,
        uploadedBy: person(uploadedById),
      })),
      /** Ask: `replace`, or `keepBoth`. */
      mayReplace: similar ? { id: similar.id, file: similar.version.file } : null,
    };
  });
}

/** Any version, old or withdrawn too, of a material that this member may see. */
export async function findVersion(db: Db, member: Member, id: string) {
  return found(
    await db.materialVersion.findFirst({
      where: { id, material: { projectId: member.projectId, ...visibleTo(member) } },
      include: { material: { select: { withdrawn: true } } },
    }),
  );
}
