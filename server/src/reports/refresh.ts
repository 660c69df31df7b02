import { type Content, contentOf, stateFrom } from "@tieout/editor";
import { canonical, groupBy } from "@tieout/shared";
import { sectionOf, templateSchema } from "@tieout/shared/components";
import { found } from "../access/index.ts";
import { createDocument, loadDocuments } from "../collab/index.ts";
import { decide, type Reaction, record } from "../events/index.ts";
import { type Component, type Report, type Suggestion, type Tx, toJson } from "../platform/index.ts";
import { paragraph, type Source } from "./pen.ts";
import { propose } from "./propose.ts";
import { idsOf, type Rendering, renderSection } from "./render.ts";
import { currentSource, documentIdOf, type FoundSection, findSections, type Office } from "./sections.ts";

/** The only time that Tieout writes into a section: when it creates it. */
async function writeFirstDraft(
  tx: Tx,
  report: Report & { template: Component },
  source: Source,
): Promise<void> {
  const { id: reportId, projectId } = report;
  const { language } = source;

  for (const [position, chapter] of templateSchema.parse(report.template.body).chapters.entries()) {
    const { id: chapterId } = await tx.chapter.create({
      data: { reportId, position, title: chapter.title[language] },
    });

    for (const [place, planned] of chapter.sections.entries()) {
      const { blocks } = renderSection(planned, source);
      const audience = [planned.audience];
      const title = planned.title[language];
      const section = await tx.section.create({
        data: { chapterId, position: place, key: planned.key, title, audience, draftedBlocks: idsOf(blocks) },
      });

      // A closing table would leave no place to click and carry on writing.
      const written = blocks.map(({ content }) => content);
      const content = written.at(-1)?.type === "table" ? [...written, paragraph([])] : written;
      const state = stateFrom({ type: "doc", content });
      await createDocument(tx, { id: documentIdOf(section), projectId, audience, state });
    }
  }

  await record(tx, { projectId, userId: null }, { type: "report.drafted", subjectId: reportId });
}

export function renderingOf({ key, chapter }: FoundSection, source: Source): Rendering {
  const planned = sectionOf(templateSchema.parse(chapter.report.template.body), key);
  return planned ? renderSection(planned, source) : { blocks: [], reads: () => [] };
}

export function proposalsFor(
  section: FoundSection,
  content: Content,
  earlier: Pick<Suggestion, "key" | "status">[],
  source: Source,
) {
  const rejected = new Set(earlier.filter(({ status }) => status === "rejected").map(({ key }) => key));
  return propose(
    { content, rejected, draftedBlocks: section.draftedBlocks },
    renderingOf(section, source).blocks,
    source,
  );
}

/** What a reviewer sees of a proposal. While that holds, its suggestion keeps its id. */
function faceOf({ key, edits }: { key: string; edits: unknown }): string {
  const unseen = new Set(["snapshotId", "after"]);
  return JSON.stringify([key, JSON.parse(canonical(edits))], (name, value: unknown) =>
    unseen.has(name) ? undefined : value,
  );
}

/** Makes a section's pending suggestions from checks equal to these proposals. True if that changed any. */
async function settle(
  tx: Tx,
  sectionId: string,
  earlier: Suggestion[],
  proposals: ReturnType<typeof propose>,
): Promise<boolean> {
  const pending = new Map(
    earlier.filter(({ status }) => status === "pending").map((row) => [faceOf(row), row]),
  );
  const created = [];
  let moved = false;

  for (const { rejected, ...proposal } of proposals) {
    if (rejected) continue;

    const data = { ...proposal, edits: toJson(proposal.edits), evidence: toJson(proposal.evidence) };
    const same = pending.get(faceOf(proposal));
    pending.delete(faceOf(proposal));

    if (!same) created.push({ ...data, sectionId, origin: "check" as const });
    else if (canonical(same.edits) !== canonical(proposal.edits)) {
      await tx.suggestion.update({ where: { id: same.id }, data });
      moved = true;
    }
  }

  // A rejection lapses with its proposal, so one that is left always marks a difference from the data.
  const keys = new Set(proposals.map(({ key }) => key));
  const lapsed = earlier.filter(({ status, key }) => status === "rejected" && !keys.has(key));

  const superseded = [...pending.values(), ...lapsed].map(({ id }) => id);
  if (superseded.length > 0) {
    await tx.suggestion.updateMany({ where: { id: { in: superseded } }, data: { status: "superseded" } });
  }
  if (created.length > 0) await tx.suggestion.createMany({ data: created });

  return moved || superseded.length + created.length > 0;
}

export const standingFromChecks = {
  origin: "check" as const,
  status: { in: ["pending" as const, "rejected" as const] },
};

/** Drafts what was asked for, and suggests what the latest data changes in what is written. Idempotent. */
export async function refreshReports(tx: Tx, { snapshots }: Office, projectId: string): Promise<void> {
  const reports = await tx.report.findMany({
    where: { projectId },
    include: { template: true, chapters: { take: 1 } },
  });
  const source = reports.length > 0 && (await currentSource(tx, snapshots, projectId));
  if (!source) return;

  const sections = await findSections(tx, projectId, {});
  const documents = await loadDocuments(tx, sections.map(documentIdOf));
  const suggestions = await tx.suggestion.findMany({
    where: { sectionId: { in: sections.map(({ id }) => id) }, ...standingFromChecks },
  });
  const bySection = groupBy(suggestions, ({ sectionId }) => sectionId);

  for (const section of sections) {
    const { id: subjectId, audience } = section;
    const earlier = bySection.get(subjectId) ?? [];
    const content = contentOf(found(documents.get(documentIdOf(section))));

    if (await settle(tx, subjectId, earlier, proposalsFor(section, content, earlier, source))) {
      await record(tx, { projectId, userId: null }, { type: "suggestion.made", subjectId, audience });
    }
  }

  for (const report of reports.filter(({ chapters }) => chapters.length === 0))
    await writeFirstDraft(tx, report, source);
}

export function refreshing(office: Office): Reaction {
  return {
    name: "reports",
    to: [
      "run.finished",
      "material.shared",
      "finding.moved",
      "finding.written",
      "finding.edited",
      "finding.rated",
      "finding.shared",
      "suggestion.accepted",
      "suggestion.rejected",
      "section.confirmed",
    ],
    run: (projectId) => decide(office.db, projectId, (tx) => refreshReports(tx, office, projectId)),
  };
}
