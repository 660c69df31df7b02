import { hashOf, type View } from "@tieout/shared";
import { gatherProject } from "../../facts/index.ts";
import { restrictedVersions } from "../../materials/index.ts";
import { hasChangedSince } from "../changes.ts";
import { glossaryOf } from "../line-up.ts";
import { choicesOf } from "../planning.ts";
import type { Executor } from "./executor.ts";

/** Gathers with no lock held, so that nobody waits for it. If the project changed meanwhile, it gathers again. */
export const takeSnapshot: Executor<"take_snapshot"> = {
  essential: true,
  metered: false,
  leads: true,
  isQuick: () => true,

  async execute({ db, intake, readings, snapshots, downstream }, { run, pack, parts }) {
    const { projectId } = run;
    await intake.readProject(projectId);

    const project = await db.project.findUniqueOrThrow({ where: { id: projectId } });
    const seenEvent = project.lastEvent;
    const terms = await choicesOf(db, project, pack, downstream);
    const glossary = glossaryOf(pack, parts);

    async function freeze(view: View) {
      const gathered = await gatherProject(db, readings, projectId, pack.vocabulary, view);
      return gathered && { ...gathered, save: await snapshots.store({ ...gathered, terms, glossary }) };
    }

    const members = await freeze("members");
    const reviewers =
      (await restrictedVersions(db, projectId)).length > 0 ? await freeze("reviewers") : undefined;

    return async (tx) => {
      if (!members || reviewers === null) return null;
      if (await hasChangedSince(tx, { projectId, seenEvent }, "reviewers")) return null;

      const snapshotId = await members.save(tx, projectId, "members");
      const wider = await reviewers?.save(tx, projectId, "reviewers");
      await tx.run.update({
        where: { id: run.id },
        data: { snapshotId, seenEvent, reviewersSnapshotId: wider === snapshotId ? null : wider },
      });

      const [facts, rows] = [members.facts.length, members.rows.length];
      return {
        status: "done",
        note: { zh: `${facts} 个数字，${rows} 行清单`, en: `Figures: ${facts}. Listed rows: ${rows}` },
        inputHash: hashOf(snapshotId),
      };
    };
  },
};
