import type { Component, Db, Project, Tx } from "../platform/index.ts";
import { today } from "./content.ts";

/** The latest published version, already in effect, of each component, or each of one kind, for a project. */
export function componentsInForce(
  db: Db | Tx,
  { domain, pack }: Pick<Project, "domain" | "pack">,
  kind?: Component["kind"],
): Promise<Component[]> {
  return db.component.findMany({
    where: { domain, pack, kind, status: "published", effectiveFrom: { lte: new Date(today()) } },
    orderBy: [{ key: "asc" }, { version: "desc" }],
    distinct: "key",
  });
}
