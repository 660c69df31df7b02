import { hashOf } from "@tieout/shared";
import type { ShippedComponent } from "@tieout/shared/components";
import { type Component, type Db, type Project, type Tx, toJson } from "../platform/index.ts";

/** Publishes the versions that the database lacks, in both domains. From then on the database is the truth. */
export async function importComponents(db: Db, pack: string, shipped: ShippedComponent[]): Promise<void> {
  const rows = shipped.flatMap((component) =>
    (["demo", "real"] as const).map((domain) => ({
      domain,
      pack,
      key: component.id,
      kind: component.kind,
      version: component.version,
      title: component.title,
      status: "published" as const,
      hash: hashOf(component),
      effectiveFrom: new Date(component.effectiveFrom),
      scope: component.scope,
      dependencies: component.dependencies,
      body: toJson(component.body),
    })),
  );
  await db.component.createMany({ data: rows, skipDuplicates: true });

  const altered = await db.component.findFirst({
    where: {
      ownerId: null,
      OR: rows.map(({ key, version, hash }) => ({ key, version, hash: { not: hash } })),
    },
  });
  if (altered) {
    throw new Error(
      `${altered.key} version ${altered.version} is published and cannot change. Raise its version.`,
    );
  }
}

/** The latest published version, already in effect, of each component, or each of one kind, for a project. */
export function componentsInForce(
  db: Db | Tx,
  { domain, pack }: Pick<Project, "domain" | "pack">,
  kind?: Component["kind"],
): Promise<Component[]> {
  return db.component.findMany({
    where: { domain, pack, kind, status: "published", effectiveFrom: { lte: new Date() } },
    orderBy: [{ key: "asc" }, { version: "desc" }],
    distinct: "key",
  });
}
