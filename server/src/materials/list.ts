import { type Guidance, type Localized, viewOf } from "@tieout/shared";
import { found, type Member, peopleById, visibleTo } from "../access/index.ts";
import { type Db, fromJson } from "../platform/index.ts";
import { photoBefore, resembles } from "./likeness.ts";
import { originShown, partsOf, summaryOf } from "./versions.ts";

function pointerTo(material: { id: string; versionId: string; file: string } | undefined) {
  return material ? { id: material.id, versionId: material.versionId, file: material.file } : null;
}

export async function listMaterials(db: Db, member: Member) {
  const rows = await db.material.findMany({
    where: { projectId: member.projectId, hidden: false, ...visibleTo(member) },
    orderBy: { id: "asc" },
    include: {
      party: { select: { id: true, name: true, role: true, underReview: true } },
      versions: { orderBy: { number: "desc" }, omit: { names: true }, include: { origin: true } },
    },
  });
  const person = await peopleById(
    db,
    rows.flatMap(({ versions }) => versions.map((version) => version.uploadedById)),
  );

  const materials = rows.map(
    ({ versions, projectId: _project, audience, hidden: _hidden, alsoIn: _alsoIn, ...row }) => {
      const version = found(versions[0]);

      return {
        ...row,
        ...summaryOf(version),
        view: viewOf({ audience }),
        versionId: version.id,
        file: version.file,
        size: version.size,
        status: version.status,
        reason: fromJson<Localized | null>(version.reason),
        guidance: fromJson<Guidance>(version.guidance),
        origin: originShown(version.origin),
        /** The party that a person gave it. */
        declaredPartyId: version.partyId,
        parts: partsOf(version).map(({ versionId, file }) => ({ versionId, file })),
        /** The newest first. */
        versions: versions.map(({ id, number, file, uploadedAt, uploadedById }) => ({
          id,
          number,
          file,
          uploadedAt,
          uploadedBy: person(uploadedById),
        })),
      };
    },
  );

  return materials.map((material, index) => {
    const undecided = !material.distinct && material.versions.length === 1;
    const before = undecided ? photoBefore(material, materials) : undefined;
    const similar =
      undecided && !before
        ? materials.slice(0, index).findLast((earlier) => resembles(material, earlier))
        : undefined;

    return {
      ...material,
      /** Ask: `replace`, or `keepBoth`. */
      mayReplace: pointerTo(similar),
      /** Ask: `join` it to this photo, or `keepBoth`. */
      mayContinue: pointerTo(before),
    };
  });
}
