import { evaluate, hashOf, latestSubject } from "@tieout/shared";
import { found } from "../../access/index.ts";
import { isTrue } from "../judge.ts";
import type { Executor } from "./executor.ts";

export const waitForInput: Executor<"wait_for_input"> = {
  essential: false,
  metered: false,
  isQuick: () => true,

  async execute({ db, snapshots }, { run, step: { until, waitsFor } }) {
    const { basis } = found(await snapshots.open(db, run.projectId, found(run.snapshotId)));
    const isThere = isTrue(evaluate(until, basis, latestSubject(basis)));

    return async () => ({
      status: isThere ? "done" : "waiting",
      note: isThere
        ? { zh: "已具备", en: "In hand" }
        : { zh: `等待：${waitsFor.zh}`, en: `Waiting for: ${waitsFor.en}` },
      inputHash: hashOf([run.snapshotId, until]),
    });
  },
};
