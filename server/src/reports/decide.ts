import { applyEdits, type Edit } from "@tieout/editor";
import { Refusal } from "@tieout/shared";
import { demand, type Member } from "../access/index.ts";
import type { Documents } from "../collab/index.ts";
import { record } from "../events/index.ts";
import { fromJson, type Suggestion, type Tx } from "../platform/index.ts";
import { reopen } from "./confirm.ts";
import { documentIdOf, type FoundSection, type Office, onSection } from "./sections.ts";

export interface Decision {
  sectionId: string;
  suggestionIds: string[];
  decision: "accept" | "reject";
  /** Accepting on a confirmed section unlocks it, and needs this. */
  reason?: string | undefined;
}

function editsOf(suggestions: Suggestion[]): Edit[] {
  return suggestions.flatMap(({ edits }) => fromJson<Edit[]>(edits));
}

/** A block that a check removed may be proposed again one day. One that a person deleted stays on the list. */
function draftedAfter(draftedBlocks: string[], edits: Edit[]): string[] {
  const drafted = new Set(draftedBlocks);

  for (const edit of edits) {
    if (edit.kind === "addBlock") drafted.add(String(edit.block.attrs?.id));
    if (edit.kind === "removeBlock") drafted.delete(edit.blockId);
  }

  return [...drafted];
}

async function writableDocument(
  tx: Tx,
  documents: Documents,
  member: Member,
  section: FoundSection,
  reason?: string,
) {
  if (!section.confirmation) return documentIdOf(section);

  demand(member, "section.confirm");
  if (reason) return reopen(tx, documents, member, section, reason);

  throw new Refusal("invalid", "section.locked", {
    zh: "本节已确认。接受修改会将其解锁，请填写理由。",
    en: "This section is confirmed. Accepting a change unlocks it, so give a reason.",
  });
}

/** Decides all of these suggestions or none. Of two reviewers who decide at once, the second is told so. */
export function decideSuggestions(office: Office, member: Member, input: Decision): Promise<void> {
  return onSection(office, member, input.sectionId, async (tx, documents, section) => {
    const { id: sectionId, audience } = section;
    const where = { sectionId, id: { in: input.suggestionIds }, status: "pending" as const };
    const suggestions = await tx.suggestion.findMany({ where, orderBy: { id: "asc" } });

    if (suggestions.length < new Set(input.suggestionIds).size) {
      throw new Refusal("conflict", "suggestion.decided", {
        zh: "该建议已被处理，或已被更新的建议取代。",
        en: "This suggestion has already been decided, or a newer one has replaced it.",
      });
    }

    if (input.decision === "accept") {
      const documentId = await writableDocument(tx, documents, member, section, input.reason);
      const { applied } = await documents.edit(documentId, member.userId, (doc) =>
        applyEdits(doc, editsOf(suggestions)),
      );
      if (!applied) {
        throw new Refusal("conflict", "suggestion.outdated", {
          zh: "建议所针对的文字已被修改，无法再应用。",
          en: "The text that this suggestion changes has been edited since, so it cannot be applied.",
        });
      }

      const fromChecks = editsOf(suggestions.filter(({ origin }) => origin === "check"));
      await tx.section.update({
        where: { id: sectionId },
        data: { draftedBlocks: draftedAfter(section.draftedBlocks, fromChecks) },
      });
    }

    const status = input.decision === "accept" ? "accepted" : "rejected";
    await tx.suggestion.updateMany({
      where,
      data: { status, decidedById: member.userId, decidedAt: new Date() },
    });
    await record(
      tx,
      member,
      ...suggestions.map(({ id }) => ({
        type: `suggestion.${status}` as const,
        subjectId: sectionId,
        audience,
        suggestionId: id,
      })),
    );
  });
}
