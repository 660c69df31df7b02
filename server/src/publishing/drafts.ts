import { Refusal } from "@tieout/shared";
import { type Actor, found, type Person } from "../access/index.ts";
import { type Content, contentHash } from "../components/index.ts";
import { type ComponentDraft, type Db, fromJson, type Tx, toJson } from "../platform/index.ts";
import { amend } from "./library.ts";

export type Draft = Omit<ComponentDraft, "content"> & { content: Content };

export function draftOf(row: ComponentDraft): Draft {
  return { ...row, content: fromJson(row.content) };
}

export async function findDraft(db: Db | Tx, { domain }: Actor, id: string): Promise<Draft> {
  return draftOf(found(await db.componentDraft.findUnique({ where: { id, domain, isClosed: false } })));
}

export async function closeDraft(tx: Tx, id: string): Promise<void> {
  await tx.componentDraft.update({ where: { id }, data: { isClosed: true } });
}

/** The rule owners who have not edited it. */
export function publishersOf(db: Db, { domain, editorIds }: Draft): Promise<Person[]> {
  return db.user.findMany({
    where: { domain, roles: { has: "rule_owner" }, id: { notIn: editorIds } },
    select: { id: true, name: true },
    orderBy: { name: "asc" },
  });
}

/** An id stays with its kind and its pack for good, since findings and reports refer to it. */
export async function demandSameComponent(tx: Tx, { domain }: Actor, pack: string, { id, kind }: Content) {
  if (!(await tx.component.findFirst({ where: { domain, key: id, NOT: { kind, pack } } }))) return;

  throw new Refusal("conflict", "component.other_kind", {
    zh: `标识 ${id} 已属于另一种类或另一评审类型的组件。请改用别的标识。`,
    en: `The id ${id} belongs to a component of another kind, or of another pack. Choose another.`,
  });
}

interface Origin {
  /** True refuses an id that is in use. */
  isNew?: boolean;
  isImported?: boolean;
  /** The version that it starts from. */
  version?: number;
  /** The draft that it branches from, open or closed, whose editors have had a hand in it too. */
  draftId?: string;
  note?: string;
}

export function beginDraft(db: Db, actor: Actor, pack: string, content: Content, origin: Origin) {
  const { domain, id: actorId } = actor;
  const { id: key, kind } = content;

  return amend(db, domain, async (tx) => {
    const where = { domain, key };
    const drafts = await tx.componentDraft.count({ where: { ...where, isClosed: false } });
    if (origin.isNew && drafts + (await tx.component.count({ where })) > 0) {
      throw new Refusal("conflict", "component.exists", {
        zh: `已有标识为 ${key} 的组件。请改用别的标识，或为它起草新版本。`,
        en: `There is already a component called ${key}. Choose another id, or draft its next version.`,
      });
    }
    await demandSameComponent(tx, actor, pack, content);

    const latest = await tx.component.findFirst({
      where: { ...where, status: "published" },
      orderBy: { version: "desc" },
    });
    const parent = await tx.componentDraft.findUnique({ where: { id: origin.draftId ?? "", domain } });
    const { id } = await tx.componentDraft.create({
      data: {
        ...where,
        pack,
        kind,
        note: origin.note,
        content: toJson(content),
        follows: parent ? parent.follows : (origin.version ?? latest?.version),
        ownerId: actorId,
        editorIds: [...new Set([...(parent?.editorIds ?? []), actorId])],
      },
    });

    const action = origin.isImported ? "imported" : "drafted";
    await tx.componentEvent.create({ data: { ...where, action, version: origin.version, actorId } });
    return { id: key, draftId: id };
  });
}

function demandRevision(draft: Draft, revision: number): void {
  if (draft.revision === revision) return;

  throw new Refusal("conflict", "draft.changed", {
    zh: "这份草稿刚在别处被修改过。请先查看最新内容。",
    en: "This draft has just been changed elsewhere. See what it says now first.",
  });
}

interface Save {
  draftId: string;
  revision: number;
  content: Omit<Content, "id" | "kind">;
  note: string;
}

/** A draft may hold any problem. A save that changes nothing makes nobody an editor, and so can be sent again. */
export function saveDraft(db: Db, actor: Actor, { draftId, revision, note, ...save }: Save) {
  const { domain, id: actorId } = actor;

  return amend(db, domain, async (tx) => {
    const draft = await findDraft(tx, actor, draftId);
    const { key, kind, editorIds } = draft;
    const content = { ...save.content, id: key, kind };
    if (contentHash(content) === contentHash(draft.content) && note === draft.note)
      return { revision: draft.revision };

    demandRevision(draft, revision);
    if (!editorIds.includes(actorId))
      await tx.componentEvent.create({ data: { domain, key, action: "edited", actorId } });

    return tx.componentDraft.update({
      where: { id: draftId },
      data: {
        content: toJson(content),
        note,
        revision: revision + 1,
        ownerId: draft.ownerId ?? actorId,
        editorIds: [...new Set([...editorIds, actorId])],
      },
      select: { revision: true },
    });
  });
}

export function discardDraft(db: Db, actor: Actor, draftId: string, revision: number): Promise<void> {
  const { domain, id: actorId } = actor;

  return amend(db, domain, async (tx) => {
    const draft = await findDraft(tx, actor, draftId);
    demandRevision(draft, revision);

    await closeDraft(tx, draftId);
    await tx.componentEvent.create({ data: { domain, key: draft.key, action: "discarded", actorId } });
  });
}
