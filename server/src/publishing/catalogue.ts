import { groupBy, type Localized } from "@tieout/shared";
import type { ComponentScope } from "@tieout/shared/components";
import { type Actor, found, peopleById } from "../access/index.ts";
import { contentHash, contentOf, today } from "../components/index.ts";
import { type Component, type Db, fromJson } from "../platform/index.ts";
import { inReadingOrder } from "./bodies.ts";
import { type Draft, draftOf } from "./drafts.ts";
import type { Replay } from "./replay.ts";

type Row = Omit<Component, "body" | "replay">;
type Named = Awaited<ReturnType<typeof peopleById>>;

const projectsOffered = 200;

const dayOf = ({ effectiveFrom }: Row) => effectiveFrom.toISOString().slice(0, 10);

/** `siblings` are all the versions of its component. */
function stateOf(row: Row, siblings: Row[]) {
  if (row.status !== "published") return row.status;

  const firstDay = dayOf(row) > today() ? dayOf(row) : today();
  const overtakes = (other: Row) =>
    other.status === "published" && other.version > row.version && dayOf(other) <= firstDay;
  if (siblings.some(overtakes)) return "superseded";

  return firstDay > today() ? "scheduled" : "in_force";
}

function describeVersion(row: Row, siblings: Row[], person: Named) {
  const { version, hash, dependencies, note, unprovenReason, createdAt } = row;

  return {
    version,
    hash,
    dependencies,
    note,
    unprovenReason,
    createdAt,
    state: stateOf(row, siblings),
    title: fromJson<Localized>(row.title),
    effectiveFrom: dayOf(row),
    scope: fromJson<ComponentScope>(row.scope),
    owner: person(row.ownerId),
    publishedBy: person(row.publishedById),
  } as const;
}

function describeDraft({ id, content, note, revision, updatedAt, ownerId, editorIds }: Draft, person: Named) {
  const { title, effectiveFrom, scope, dependencies } = content;

  return {
    draftId: id,
    title,
    effectiveFrom,
    scope,
    dependencies,
    note,
    revision,
    updatedAt,
    hash: contentHash(content),
    owner: person(ownerId),
    editors: editorIds.flatMap((editorId) => person(editorId) ?? []),
  };
}

/** Every component of a domain, or one, each with its versions, the newest first, and its drafts. */
export async function listComponents(db: Db, { domain }: Actor, key?: string) {
  const where = { domain, key };
  const rows = await db.component.findMany({
    where,
    omit: { body: true, replay: true },
    orderBy: { version: "desc" },
  });
  const open = await db.componentDraft.findMany({
    where: { ...where, isClosed: false },
    orderBy: { id: "desc" },
  });
  const drafts = open.map(draftOf);
  const person = await peopleById(db, [
    ...rows.flatMap(({ ownerId, publishedById }) => [ownerId, publishedById]),
    ...drafts.flatMap(({ editorIds }) => editorIds),
  ]);

  return [...groupBy([...rows, ...drafts], (each) => each.key)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([id, [{ kind, pack }]]) => {
      const siblings = rows.filter((row) => row.key === id);

      return {
        id,
        kind,
        pack,
        versions: siblings.map((row) => describeVersion(row, siblings, person)),
        drafts: drafts.filter((draft) => draft.key === id).map((draft) => describeDraft(draft, person)),
      };
    });
}

export async function historyOf(db: Db, { domain }: Actor, key: string) {
  const events = await db.componentEvent.findMany({ where: { domain, key }, orderBy: { id: "desc" } });
  const person = await peopleById(
    db,
    events.map(({ actorId }) => actorId),
  );

  return events.map(({ id, action, version, shippedVersion, reason, at, actorId }) => ({
    id,
    action,
    version,
    shippedVersion,
    reason,
    at,
    by: person(actorId),
  }));
}

export async function findVersion(db: Db, { domain }: Actor, key: string, version: number) {
  const row = found(
    await db.component.findUnique({ where: { domain_key_version: { domain, key, version } } }),
  );

  return {
    pack: row.pack,
    component: { ...inReadingOrder(contentOf(row)), version },
    replay: fromJson<Replay | null>(row.replay),
  };
}

/** A draft, with the projects that this person can try it on. */
export async function openDraft(db: Db, actor: Actor, { id, pack, revision, content, note }: Draft) {
  const projects = await db.project.findMany({
    where: { pack, memberships: { some: { userId: actor.id } }, runs: { some: { published: true } } },
    select: { id: true, name: true },
    orderBy: { createdAt: "desc" },
    take: projectsOffered,
  });

  return { draftId: id, pack, revision, note, content: inReadingOrder(content), projects };
}
