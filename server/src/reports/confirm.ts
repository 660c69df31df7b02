import { type Content, contentOf, figuresIn, hashContent } from "@tieout/editor";
import { canonical, type Read, Refusal, recording, uniqueBy, valueOfReference } from "@tieout/shared";
import * as Y from "yjs";
import { found, type Member } from "../access/index.ts";
import { createDocument, type Documents } from "../collab/index.ts";
import { decide, record } from "../events/index.ts";
import { type Tx, toJson } from "../platform/index.ts";
import type { Source } from "./pen.ts";
import { proposalsFor, refreshReports, renderingOf, standingFromChecks } from "./refresh.ts";
import { currentSource, documentIdOf, type FoundSection, type Office, onSection } from "./sections.ts";

/** A section as someone saw it. */
export interface SeenSection {
  sectionId: string;
  epoch: number;
}

function changed(): Refusal {
  return new Refusal("conflict", "section.changed", {
    zh: "本节刚刚有了变化，请阅读最新内容后再操作。",
    en: "This section has just changed. Read it again before you decide.",
  });
}

/** The figures that stand in its text, and whatever decided its template's words. */
function readsOf(section: FoundSection, content: Content, source: Source): Read[] {
  const recorder = recording(source.basis);
  for (const { reference } of figuresIn(content)) valueOfReference(reference, recorder);

  const reads = [...recorder.reads(), ...renderingOf(section, source).reads()];
  return uniqueBy(reads, ({ query }) => canonical(query));
}

/** Freezes the text that the log holds, if it is the text on the reviewer's screen. */
export async function confirmSection(office: Office, member: Member, seen: SeenSection, contentHash: string) {
  const { projectId, userId } = member;

  const confirmed = await onSection(office, member, seen.sectionId, async (tx, documents, section) => {
    const { id: sectionId, epoch, audience } = section;
    if (section.confirmation || epoch !== seen.epoch) throw changed();

    const content = contentOf(await documents.open(documentIdOf(section)));
    if (hashContent(content) !== contentHash) throw changed();

    // Worked out afresh: a figure may have been pasted, or a check have finished, since suggestions were made.
    const source = found(await currentSource(tx, office.snapshots, projectId));
    const earlier = await tx.suggestion.findMany({ where: { sectionId, ...standingFromChecks } });
    if (proposalsFor(section, content, earlier, source).some(({ rejected }) => !rejected)) return false;

    await documents.close(documentIdOf(section));
    await tx.confirmation.create({
      data: {
        sectionId,
        epoch,
        contentHash,
        content: toJson(content),
        reads: toJson(readsOf(section, content, source)),
        snapshotId: source.snapshotId,
        confirmedById: userId,
      },
    });
    await record(tx, member, {
      type: "section.confirmed",
      subjectId: sectionId,
      audience,
      epoch,
      contentHash,
    });
    return true;
  });
  if (confirmed) return;

  await decide(office.db, projectId, (tx) => refreshReports(tx, office, projectId));
  throw new Refusal("conflict", "section.undecided", {
    zh: "本节的数据已有更新。请先接受或拒绝这些修改建议，再确认。",
    en: "The data behind this section has changed. Accept or reject the suggested updates, then confirm it.",
  });
}

/** Starts the next epoch from the frozen state, so that anchors survive. Gives that epoch's document. */
export async function reopen(
  tx: Tx,
  documents: Documents,
  member: Member,
  section: FoundSection,
  reason: string,
) {
  const { id, audience } = section;
  const epoch = section.epoch + 1;
  const documentId = documentIdOf({ id, epoch });
  const state = Y.encodeStateAsUpdate(await documents.open(documentIdOf(section)));

  await createDocument(tx, { id: documentId, projectId: member.projectId, audience, state });
  await tx.section.update({ where: { id }, data: { epoch } });
  await record(tx, member, { type: "section.unlocked", subjectId: id, audience, epoch, reason });
  return documentId;
}

export function unlockSection(
  office: Office,
  member: Member,
  seen: SeenSection,
  reason: string,
): Promise<void> {
  return onSection(office, member, seen.sectionId, async (tx, documents, section) => {
    if (!section.confirmation || section.epoch !== seen.epoch) throw changed();

    await reopen(tx, documents, member, section, reason);
  });
}
