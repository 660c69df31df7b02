import { LRUCache } from "lru-cache";
import type { Component, Db, Project, Tx } from "../platform/index.ts";
import { today } from "./content.ts";

/** All of a published version that never changes. */
export type PublishedVersion = Omit<Component, "status">;

/** Ids are unique across databases. */
const kept = new LRUCache<string, PublishedVersion>({ max: 500 });

/** In the order asked for, each once. */
export async function publishedVersions(db: Db | Tx, ids: string[]): Promise<PublishedVersion[]> {
  const versions = new Map(ids.map((id) => [id, kept.get(id)]));
  const lacking = [...versions.keys()].filter((id) => !versions.get(id));

  const loaded =
    lacking.length > 0
      ? await db.component.findMany({ where: { id: { in: lacking } }, omit: { status: true } })
      : [];
  for (const version of loaded) {
    versions.set(version.id, version);
    kept.set(version.id, version);
  }

  return [...versions.values()].filter((version) => version !== undefined);
}

/** The latest published version, already in effect, of each component, or each of one kind, for a project. */
export async function componentsInForce(
  db: Db | Tx,
  { domain, pack }: Pick<Project, "domain" | "pack">,
  kind?: Component["kind"],
): Promise<PublishedVersion[]> {
  const latest = await db.component.findMany({
    where: { domain, pack, kind, status: "published", effectiveFrom: { lte: new Date(today()) } },
    orderBy: [{ key: "asc" }, { version: "desc" }],
    distinct: "key",
    select: { id: true },
  });

  return publishedVersions(
    db,
    latest.map(({ id }) => id),
  );
}
