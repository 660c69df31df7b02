import { hashOf, mapValues } from "@tieout/shared";
import { authorise } from "../../access/index.ts";
import { latestPublishedRun } from "../snapshots.ts";
import { type Executor, noteOf } from "./executor.ts";

export const publishFindings: Executor<"publish_findings"> = {
  essential: true,
  metered: false,
  isQuick: () => true,

  execute:
    async ({ downstream }, { run }) =>
    async (tx) => {
      await authorise(tx, run.startedById, run.projectId, "run.start");
      const inputHash = hashOf([run.snapshotId, run.componentIds]);

      const latest = await latestPublishedRun(tx, run.projectId);
      if (latest && latest.number > run.number) {
        await tx.run.update({ where: { id: run.id }, data: { status: "cancelled" } });
        const note = { zh: "已有更新的检查结果", en: "A later check has already updated it" };
        return { status: "skipped", note, inputHash };
      }

      const { members, reviewers: summary } = await downstream.publishFindings(tx, run);
      await tx.run.update({ where: { id: run.id }, data: { summary, published: true } });

      const { raised, reopened, resolved, stillOpen, askedAgain } = mapValues(
        members,
        ({ length }) => length,
      );
      const note = noteOf(
        {
          zh: `新增 ${raised}，已解决 ${resolved}，重新打开 ${reopened}，仍未结 ${stillOpen}`,
          en: `${raised} new, ${resolved} resolved, ${reopened} reopened, ${stillOpen} still open`,
        },
        Boolean(askedAgain) && { zh: `需重新判断 ${askedAgain}`, en: `${askedAgain} to decide again` },
      );
      return { status: "done", note, inputHash };
    },
};
