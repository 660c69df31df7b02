import { contentOf, type Edit, recoverEdits } from "@tieout/editor";
import { hashOf, type Localized, Refusal } from "@tieout/shared";
import * as Y from "yjs";
import { found, type Member } from "../access/index.ts";
import { loadDocument, type OrphanedText } from "../collab/index.ts";
import { type Agent, decide, record } from "../events/index.ts";
import { type Db, type Section, type Tx, toJson } from "../platform/index.ts";
import type { SeenSection } from "./confirm.ts";
import { documentIdOf, type Office, onSection, sectionIdOf } from "./sections.ts";

const reasons = {
  missedLock: {
    zh: "本节确认时，这些修改尚未保存",
    en: "Typed before this section was confirmed, and not yet saved",
  },
  orphaned: {
    zh: "输入这些文字时，所在段落已被他人删除",
    en: "Typed into a paragraph that someone else had deleted",
  },
} satisfies Record<string, Localized>;

/** Offering the same text twice makes one suggestion. */
async function offer(
  tx: Tx,
  author: Agent,
  section: Section,
  edits: Edit[],
  reason: Localized,
): Promise<void> {
  const { id: sectionId, audience } = section;
  const key = hashOf([author.userId, edits]);
  if (await tx.suggestion.findFirst({ where: { sectionId, key } })) return;

  await tx.suggestion.create({
    data: {
      sectionId,
      key,
      reason,
      origin: "recovery",
      authorId: author.userId,
      evidence: [],
      edits: toJson(edits),
    },
  });
  await record(tx, author, { type: "suggestion.made", subjectId: sectionId, audience });
}

function demandUpdate(state: Uint8Array): void {
  try {
    Y.decodeUpdate(state);
  } catch {
    throw new Refusal("invalid", "recover.malformed", {
      zh: "本地副本已损坏，无法恢复。",
      en: "This local copy is damaged, and cannot be recovered.",
    });
  }
}

/** Turns what a client typed into a closed epoch, and the log lacks, into that person's suggestion. */
export function recoverText(office: Office, member: Member, seen: SeenSection, state: Uint8Array) {
  demandUpdate(state);

  return onSection(office, member, seen.sectionId, async (tx, _documents, section) => {
    const { id, closed } = found(
      await tx.document.findUnique({ where: { id: documentIdOf({ ...section, epoch: seen.epoch }) } }),
    );
    if (!closed) {
      throw new Refusal("conflict", "recover.open", {
        zh: "本节仍可编辑，重新连接后即会保存。",
        en: "This section is still open, and saves when you reconnect.",
      });
    }

    const edits = recoverEdits(await loadDocument(tx, id), state);
    if (edits.length > 0) await offer(tx, member, section, edits, reasons.missedLock);

    return { recovered: edits.length > 0 };
  });
}

/** Offers it at the end of its section, since its place is gone. */
export async function rescueOrphanedText(
  db: Db,
  { documentId, authorId, text }: OrphanedText,
): Promise<void> {
  const id = sectionIdOf(documentId);
  if (!id) return;

  const { projectId } = await db.document.findUniqueOrThrow({
    where: { id: documentId },
    select: { projectId: true },
  });

  await decide(db, projectId, async (tx) => {
    const section = await tx.section.findUniqueOrThrow({ where: { id } });
    const last = contentOf(await loadDocument(tx, documentId)).content?.at(-1);
    const after = last ? String(last.attrs?.id) : null;
    const edits = text.split("\n").map(
      (line): Edit => ({
        kind: "addBlock",
        after,
        block: { type: "paragraph", content: [{ type: "text", text: line }] },
      }),
    );

    await offer(tx, { projectId, userId: authorId }, section, edits, reasons.orphaned);
  });
}
