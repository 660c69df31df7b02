import { hashOf } from "@tieout/shared";
import type { Executor } from "./executor.ts";

export const readSources: Executor<"read_sources"> = {
  essential: false,
  metered: true,
  execute: async () => async () => ({
    status: "done",
    note: { zh: "未关联数据源", en: "None is linked" },
    inputHash: hashOf([]),
  }),
};
