import { LRUCache } from "lru-cache";
import type { Component, Db, Tx } from "../platform/index.ts";

/** A run uses only published versions, whose content never changes, and whose ids are unique across databases. */
const published = new LRUCache<string, Component>({ max: 500 });

/** The versions of components that runs have used. Their `status` may be out of date. */
export async function usedVersions(db: Db | Tx, ids: string[]): Promise<Component[]> {
  const kept = [...new Set(ids)].map((id) => published.get(id) ?? id);
  const lacking = kept.filter((entry) => typeof entry === "string");

  const loaded = lacking.length > 0 ? await db.component.findMany({ where: { id: { in: lacking } } }) : [];
  for (const version of loaded) published.set(version.id, version);

  return [...kept.filter((entry) => typeof entry !== "string"), ...loaded];
}
