import { Refusal } from "@tieout/shared";
import type { Member } from "../access/index.ts";
import { decide, record } from "../events/index.ts";
import type { Db } from "../platform/index.ts";
import { findMaterial, makeWayForVersion } from "./add.ts";

/** Makes a newly uploaded material the next version of an earlier one. */
export function replaceMaterial(db: Db, member: Member, newerId: string, earlierId: string): Promise<void> {
  return decide(db, member.projectId, async (tx) => {
    const newer = await findMaterial(tx, member, newerId);
    const earlier = await findMaterial(tx, member, earlierId);

    if (
      newer.id === earlier.id ||
      newer.version.number > 1 ||
      newer.audience.join() !== earlier.audience.join()
    ) {
      throw new Refusal("conflict", "material.not_replaceable", {
        zh: `「${newer.version.file}」不能作为该材料的新版本。请改为撤回旧材料。`,
        en: `"${newer.version.file}" cannot become a version of that material. Withdraw the earlier one instead.`,
      });
    }

    const number = await makeWayForVersion(tx, earlier.id);
    await tx.materialVersion.update({
      where: { id: newer.version.id },
      data: { materialId: earlier.id, number },
    });
    await tx.material.update({ where: { id: earlier.id }, data: { partyId: newer.partyId } });
    await tx.material.delete({ where: { id: newer.id } });

    const { audience } = earlier;
    await record(tx, member, {
      type: "material.replaced",
      subjectId: earlier.id,
      file: newer.version.file,
      audience,
    });
  });
}

const changes = {
  "material.kept": { distinct: true },
  "material.withdrawn": { withdrawn: true },
  "material.restored": { withdrawn: false },
};

/** A withdrawn material counts in no later check, and stays as the evidence of earlier ones. */
export function markMaterial(db: Db, member: Member, id: string, type: keyof typeof changes): Promise<void> {
  return decide(db, member.projectId, async (tx) => {
    const { version, audience } = await findMaterial(tx, member, id);

    await tx.material.update({ where: { id }, data: changes[type] });
    await record(tx, member, { type, subjectId: id, file: version.file, audience });
  });
}
