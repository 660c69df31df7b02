import { viewOf } from "@tieout/shared";
import type { Member } from "../access/index.ts";
import { type NewEvent, readEvents, record } from "../events/index.ts";
import { findMaterial } from "../materials/index.ts";
import type { Tx } from "../platform/index.ts";
import { findFinding } from "./change.ts";

/**
 * Links each material to each finding. A link says why a file came, and settles nothing: only the check does.
 * A finding's history tells of each version once, however often it is linked.
 */
export async function linkSupplements(
  tx: Tx,
  member: Member,
  findingIds: string[],
  materialIds: string[],
): Promise<void> {
  const materials = [];
  for (const id of new Set(materialIds)) materials.push(await findMaterial(tx, member, id));

  for (const id of new Set(findingIds)) {
    const finding = await findFinding(tx, member, id);
    const told = await readEvents(tx, {
      projectId: member.projectId,
      subjectId: id,
      type: "finding.supplied",
    });
    const toldOf = new Set(told.flatMap((event) => ("versionId" in event ? event.versionId : [])));

    const events = materials
      .filter(({ version }) => !toldOf.has(version.id))
      .map(
        ({ id: materialId, version, audience }): NewEvent => ({
          type: "finding.supplied",
          subjectId: id,
          audience: viewOf(finding) === "members" ? audience : finding.audience,
          materialId,
          versionId: version.id,
          file: version.file,
        }),
      );

    const data = materials.map(({ id: materialId }) => ({ findingId: id, materialId }));
    await tx.supplement.createMany({ data, skipDuplicates: true });
    await record(tx, member, ...events);
  }
}
