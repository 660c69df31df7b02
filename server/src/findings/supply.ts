import { viewOf } from "@tieout/shared";
import type { Member } from "../access/index.ts";
import { decide, type NewEvent, record } from "../events/index.ts";
import { findMaterial } from "../materials/index.ts";
import type { Db } from "../platform/index.ts";
import { findFinding } from "./change.ts";

/** Links each material to each finding. A link says why a file came, and settles nothing: only the check does. */
export function linkSupplements(
  db: Db,
  member: Member,
  findingIds: string[],
  materialIds: string[],
): Promise<void> {
  return decide(db, member.projectId, async (tx) => {
    const materials = [];
    for (const id of new Set(materialIds)) materials.push(await findMaterial(tx, member, id));

    for (const id of new Set(findingIds)) {
      const finding = await findFinding(tx, member, id);
      const events = materials.map(
        ({ id: materialId, version: { file }, audience }): NewEvent => ({
          type: "finding.supplied",
          subjectId: id,
          audience: viewOf(finding) === "members" ? audience : finding.audience,
          materialId,
          file,
        }),
      );

      const data = materials.map(({ id: materialId }) => ({ findingId: id, materialId }));
      await tx.supplement.createMany({ data, skipDuplicates: true });
      await record(tx, member, ...events);
    }
  });
}
