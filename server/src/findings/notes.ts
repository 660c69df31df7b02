import { randomUUID } from "node:crypto";
import { type View, viewOf } from "@tieout/shared";
import { type Member, viewFor, visibleTo } from "../access/index.ts";
import { type Collab, createDocument } from "../collab/index.ts";
import { decide, type Reaction } from "../events/index.ts";
import type { Db, Tx } from "../platform/index.ts";
import { findFinding } from "./change.ts";

/** The notes of a finding that a member may read, and the views that they should have one for and lack. */
async function notesOf(db: Db | Tx, member: Member, findingId: string) {
  const finding = await findFinding(db, member, findingId);
  const rows = await db.note.findMany({
    where: { findingId, document: visibleTo(member) },
    orderBy: [{ madeFor: "asc" }, { createdAt: "asc" }],
    include: { document: { select: { audience: true, lastUpdate: true } } },
  });

  const notes = rows
    .map(({ documentId, madeFor, document }) => ({
      documentId,
      view: viewOf(document),
      /** It was all members' until its finding was kept for reviewers. */
      narrowed: madeFor !== viewOf(document),
      blank: document.lastUpdate === 0,
    }))
    .filter(({ narrowed, blank }) => !narrowed || !blank)
    .map(({ blank: _blank, ...note }) => note);

  const wanted = new Set<View>([viewOf(finding), viewFor(member)]);
  const lacking = [...wanted].filter((view) => !notes.some((note) => note.view === view && !note.narrowed));
  return { notes, lacking };
}

/** A finding's notes are made when someone who may read them first asks. */
export async function openNotes(db: Db, member: Member, findingId: string) {
  const { projectId } = member;
  const { notes, lacking } = await notesOf(db, member, findingId);
  if (lacking.length === 0) return notes;

  return decide(db, projectId, async (tx) => {
    for (const view of (await notesOf(tx, member, findingId)).lacking) {
      const documentId = `notes/${projectId}/${randomUUID()}`;

      await createDocument(tx, { id: documentId, projectId, audience: [view] });
      await tx.note.create({ data: { documentId, findingId, madeFor: view } });
    }

    return (await notesOf(tx, member, findingId)).notes;
  });
}

export async function readableNotes(db: Db, member: Member): Promise<string[]> {
  const notes = await db.note.findMany({
    where: { document: { projectId: member.projectId, ...visibleTo(member) } },
    select: { documentId: true },
  });

  return notes.map(({ documentId }) => documentId);
}

/**
 * The members' notes pass to the reviewers for good, and a finding that is shared again gets new ones. So a reviewer
 * who is still typing, or is offline, loses nothing, and none of it reaches a manager.
 */
export async function narrowNotes(tx: Tx, findingIds: string[]): Promise<void> {
  await tx.document.updateMany({
    where: { note: { findingId: { in: findingIds } }, audience: { has: "members" } },
    data: { audience: ["reviewers"] },
  });
}

/** Makes those who may have lost a finding connect again, which authorises each of their documents afresh. */
export function shuttingOut(db: Db, collab: Collab): Reaction {
  return {
    name: "narrowed notes",
    to: ["finding.shared"],

    async run(projectId) {
      for (const member of await db.membership.findMany({ where: { projectId } })) {
        if (viewFor(member) === "members") collab.reauthorise(projectId, member.userId);
      }
    },
  };
}
