import { Refusal } from "@tieout/shared";
import { type Actor, found } from "../access/index.ts";
import { packNamed } from "../packs/index.ts";
import type { Press } from "./cases.ts";
import { amend, latestOf, libraryOf, objectionsTo } from "./library.ts";
import { demandNone } from "./publish.ts";

interface Withdrawal {
  id: string;
  /** The latest standing version, as it was seen. */
  from: number;
  /** The earlier version to roll back to. Null retires the component. */
  to: number | null;
  reason: string;
}

/** Earlier runs keep the versions that they used. It brings in nothing new, so it needs no second person. */
export function withdraw({ db, packs }: Press, actor: Actor, { id: key, from, to, reason }: Withdrawal) {
  const { domain, id: actorId } = actor;
  const status = to === null ? "retired" : "rolled_back";

  return amend(db, domain, async (tx) => {
    const { pack } = found(await tx.component.findFirst({ where: { domain, key } }));
    const library = await libraryOf(tx, domain, packNamed(packs, pack));
    if (latestOf(library, key)?.version !== from) {
      throw new Refusal("conflict", "component.changed", {
        zh: "这个组件刚有变动。请先查看它的最新版本。",
        en: "This component has just changed. See its latest version first.",
      });
    }

    const standing = library.versions.filter((row) => row.key === key);
    if (to !== null) found(standing.find(({ version }) => version === to && version < from));

    const withdrawn = standing.filter(({ version }) => version > (to ?? 0)).map(({ id }) => id);
    demandNone(objectionsTo({ withdrawn }, library));

    await tx.component.updateMany({ where: { id: { in: withdrawn } }, data: { status } });
    await tx.componentEvent.create({ data: { domain, key, action: status, version: to, actorId, reason } });
  });
}
