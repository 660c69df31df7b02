import { hashOf, type Localized, localize } from "@tieout/shared";
import { cardsIn, linksOf, type Refreshed, refresh } from "../../sources/index.ts";
import { type Executor, noteOf } from "./executor.ts";

function noteOn(links: Refreshed[]): Localized {
  if (links.length === 0) return { zh: "未关联数据源", en: "None is linked" };

  const failed = links.filter(({ failure }) => failure).length;
  const changed = links.filter(({ isChanged }) => isChanged).length;
  const read = links.length - failed;

  return noteOf(
    { zh: `已读取 ${read} 项`, en: `${read} read` },
    read > 0 && { zh: `${changed} 项有变化`, en: `${changed} changed` },
    failed > 0 && {
      zh: `${failed} 项读取失败，沿用上次的记录`,
      en: `${failed} failed, with the last records left standing`,
    },
  );
}

/** It names no material, since one may yet be kept for reviewers. The run's record does, to those who may see it. */
function errorOf(failed: Refreshed[]): Localized {
  return localize((language) => [...new Set(failed.map(({ failure }) => failure?.text[language]))].join(" "));
}

/** Reads each linked source again, through the versions of its card and source that the run froze. */
export const readSources: Executor<"read_sources"> = {
  essential: false,
  metered: true,

  async execute({ db, supply }, { run, project, pack, parts, signal }) {
    const setting = { project, vocabulary: pack.vocabulary, cards: cardsIn(parts), signal };
    const links = await linksOf(db, project.id);
    const writes = await Promise.all(links.map((link) => refresh(supply, setting, link, run.startedById)));

    return async (tx) => {
      const all: Refreshed[] = [];
      for (const write of writes) {
        const refreshed = await write(tx);
        if (refreshed) all.push(refreshed);
      }

      const shared = all.filter(({ view }) => view === "members");
      const failed = shared.filter(({ failure }) => failure);

      return {
        status: failed.length > 0 ? "partial" : "done",
        note: noteOn(shared),
        ...(failed.length > 0 && { error: errorOf(failed) }),
        inputHash: hashOf(shared.map(({ digest, componentIds }) => [digest, componentIds])),
        used: all.map(({ versionId, digest, componentIds, readAt, failure }) => ({
          kind: "records",
          run: run.number,
          key: digest ?? "",
          versionId,
          componentIds,
          readAt: readAt.toISOString(),
          failure: failure?.text ?? null,
        })),
      };
    };
  },
};
