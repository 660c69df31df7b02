import { hashOf } from "@tieout/shared";
import type { ShippedComponent } from "@tieout/shared/components";
import { contentSchema } from "../components/index.ts";
import type { Pack } from "../packs/index.ts";
import { type ComponentEvent, type Db, type Domain, type Tx, toJson } from "../platform/index.ts";
import {
  addVersion,
  amend,
  type Change,
  type Library,
  latestOf,
  libraryOf,
  objectionsTo,
} from "./library.ts";
import { withOwnThresholds } from "./thresholds.ts";

function isNew(component: ShippedComponent, history: ComponentEvent[]): boolean {
  const { id, version } = component;
  const shipments = history.filter(({ key }) => key === id);

  const same = shipments.find(({ shippedVersion }) => shippedVersion === version);
  if (same && same.shippedHash !== hashOf(component))
    throw new Error(`${id} version ${version} is published and cannot change. Raise its version.`);

  return shipments.every(({ shippedVersion }) => (shippedVersion ?? 0) < version);
}

/** As much of a release as can come into force without breaking what the company has published. */
function harmless(added: ShippedComponent[], withdrawn: string[], library: Library): Required<Change> {
  const objections = objectionsTo({ added, withdrawn }, library);
  if (objections.length === 0) return { added, withdrawn };

  const innocent = added.filter(({ id }) => !objections.some(({ component }) => component === id));
  if (innocent.length < added.length) return harmless(innocent, withdrawn, library);

  return withdrawn.length > 0 ? harmless(added, [], library) : { added: [], withdrawn };
}

async function receiveIn(tx: Tx, domain: Domain, pack: Pack): Promise<void> {
  const history = await tx.componentEvent.findMany({
    where: { domain, action: { in: ["shipped", "offered", "published", "rolled_back", "retired"] } },
  });
  const theirs = new Set(history.filter(({ actorId }) => actorId !== null).map(({ key }) => key));
  const library = await libraryOf(tx, domain, pack);

  const arrivals = pack.components.filter((component) => isNew(component, history));
  const dropped = library.versions.filter(
    ({ key }) => !theirs.has(key) && !pack.components.some(({ id }) => id === key),
  );
  if (arrivals.length + dropped.length === 0) return;

  const untouched = arrivals.filter(({ id }) => !theirs.has(id));
  const droppedIds = dropped.map(({ id }) => id);
  const { added, withdrawn } =
    theirs.size > 0 ? harmless(untouched, droppedIds, library) : { added: untouched, withdrawn: droppedIds };

  for (const component of arrivals) {
    const { id: key, kind, version: shippedVersion } = component;
    const shipment = { domain, key, shippedVersion, shippedHash: hashOf(component) };
    await tx.componentDraft.deleteMany({ where: { domain, key, editorIds: { isEmpty: true } } });

    if (added.includes(component)) {
      const version = await addVersion(tx, component, { domain, pack: pack.id }, shippedVersion);
      await tx.componentEvent.create({ data: { ...shipment, action: "shipped", version } });
    } else {
      const content = toJson(withOwnThresholds(contentSchema.parse(component), library));
      const follows = latestOf(library, key)?.version;
      await tx.componentDraft.create({
        data: { domain, pack: pack.id, key, kind, content, follows, editorIds: [] },
      });
      await tx.componentEvent.create({ data: { ...shipment, action: "offered" } });
    }
  }

  const retired = new Set(dropped.filter(({ id }) => withdrawn.includes(id)).map(({ key }) => key));
  await tx.component.updateMany({ where: { id: { in: withdrawn } }, data: { status: "retired" } });
  await tx.componentEvent.createMany({
    data: [...retired].map((key) => ({ domain, key, action: "retired" })),
  });
}

/**
 * Takes in what is new in a pack's files, in both domains. The database is the truth: a new version of a component that
 * the company has changed, or one that would break such a component, arrives as a draft.
 */
export async function receivePack(db: Db, pack: Pack): Promise<void> {
  for (const domain of ["demo", "real"] as const)
    await amend(db, domain, (tx) => receiveIn(tx, domain, pack));
}
