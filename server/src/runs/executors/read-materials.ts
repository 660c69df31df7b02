import { hashOf, joinList, viewOf } from "@tieout/shared";
import { inUse } from "../../facts/index.ts";
import { type Db, fromJson, type Run } from "../../platform/index.ts";
import { type Executor, noteOf, type Used } from "./executor.ts";

/** For each reading that the run before had, the run that first had it. */
async function earlierReadings(
  db: Db,
  { projectId, number }: Run,
  stepKey: string,
): Promise<Map<string, number>> {
  const step = await db.runStep.findFirst({
    where: { key: stepKey, status: { in: ["done", "partial"] }, run: { projectId, number: { lt: number } } },
    orderBy: { run: { number: "desc" } },
  });

  return new Map(fromJson<Used[]>(step?.used ?? []).map(({ key, run }) => [key, run]));
}

/** A file is read when it arrives, and again only when people describe it. A run waits for that, and notes what it got. */
export const readMaterials: Executor<"read_materials"> = {
  essential: true,
  metered: false,

  async execute({ db, intake }, { run, step }) {
    await intake.readProject(run.projectId);

    const earlier = await earlierReadings(db, run, step.key);
    const versions = await db.materialVersion.findMany({
      where: inUse(run.projectId, "reviewers"),
      orderBy: { id: "asc" },
      omit: { summary: true, names: true },
      include: { material: true },
    });
    const readings = versions.map(({ id, hash, guidance, factsHash, rowsHash, status, material }) => {
      const key = hashOf([id, hash, guidance, factsHash, rowsHash]);
      const used: Used = { kind: "reading", versionId: id, key, run: earlier.get(key) ?? run.number };
      return { used, status, material };
    });

    const shared = readings.filter(({ material }) => viewOf(material) === "members");
    const read = shared.filter(({ status }) => status !== "unreadable");
    const unread = shared.length - read.length;
    const unclaimed = shared.filter(({ material }) => material.awaitsParty).length;
    const reused = read.map(({ used }) => used.run).filter((number) => number !== run.number);
    const origins = [...new Set(reused)].sort((a, b) => a - b).map(String);

    const note = noteOf(
      { zh: `已读取 ${read.length} 份`, en: `${read.length} read` },
      reused.length > 0 && {
        zh: `其中 ${reused.length} 份沿用第 ${joinList(origins, "zh")} 次检查的读数`,
        en: `${reused.length} of them reused from check ${joinList(origins, "en")}`,
      },
      unread > 0 && { zh: `${unread} 份无法读取`, en: `${unread} unreadable` },
      unclaimed > 0 && {
        zh: `${unclaimed} 份尚未说明属于哪一方，未计入`,
        en: `${unclaimed} left out until someone says whose`,
      },
    );

    return async () => ({
      status: unread > 0 ? "partial" : "done",
      note,
      inputHash: hashOf(shared.map(({ used }) => used.key)),
      used: readings.map(({ used }) => used),
    });
  },
};
