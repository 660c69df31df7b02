import { type Content, type Edit, locatorOf } from "@tieout/editor";
import { changesSince, type Evidence, groupBy, type Localized, type Read } from "@tieout/shared";
import { sectionOf, templateSchema } from "@tieout/shared/components";
import { found, type Member, peopleById, visibleTo } from "../access/index.ts";
import { loadDocuments } from "../collab/index.ts";
import { type Db, fromJson, type Tx } from "../platform/index.ts";
import type { Snapshots } from "../runs/index.ts";
import { standingFromChecks } from "./refresh.ts";
import { currentSource, documentIdOf, type FoundSection, findSections } from "./sections.ts";

/** The report as this member may see it. Null until someone asks for one, and with no chapters until it is written. */
export async function viewReport(db: Db | Tx, snapshots: Snapshots, member: Member) {
  const { projectId } = member;
  const report = await db.report.findFirst({
    where: { projectId },
    include: { template: true, project: true },
  });
  if (!report) return null;

  const { language } = report.project;
  const template = templateSchema.parse(report.template.body);
  const sections = await findSections(db, projectId, {
    chapter: { reportId: report.id },
    ...visibleTo(member),
  });
  const source = await currentSource(db, snapshots, projectId);

  const suggestions = await db.suggestion.findMany({
    where: {
      sectionId: { in: sections.map(({ id }) => id) },
      OR: [{ status: "pending" }, standingFromChecks],
    },
    orderBy: { id: "asc" },
  });
  const pending = suggestions.filter(({ status }) => status === "pending");
  const rejectedIn = groupBy(
    suggestions.filter(({ status }) => status === "rejected"),
    ({ sectionId }) => sectionId,
  );
  const pendingIn = groupBy(pending, ({ sectionId }) => sectionId);
  const documents = await loadDocuments(db, sections.filter(({ id }) => pendingIn.has(id)).map(documentIdOf));

  const confirmations = sections.flatMap(({ confirmation }) => confirmation ?? []);
  const confirmedOn = await db.snapshot.findMany({
    where: { id: { in: confirmations.map(({ snapshotId }) => snapshotId) } },
  });
  const person = await peopleById(db, [
    ...pending.map(({ authorId }) => authorId),
    ...confirmations.map(({ confirmedById }) => confirmedById),
  ]);

  const confirmationOf = ({ confirmation }: FoundSection) =>
    confirmation && {
      by: person(confirmation.confirmedById),
      at: confirmation.confirmedAt,
      /** The latest period of the data that it was confirmed on. */
      period: confirmedOn.find(({ id }) => id === confirmation.snapshotId)?.period ?? null,
      content: fromJson<Content>(confirmation.content),
      /** What it read that has changed since. It is stale if there is any. */
      changes: changesSince(fromJson<Read[]>(confirmation.reads), found(source).basis),
    };

  const locators = new Map([...documents].map(([id, doc]) => [id, locatorOf(doc)]));
  const suggestionsOf = (section: FoundSection) =>
    (pendingIn.get(section.id) ?? []).map((suggestion) => {
      const edits = fromJson<Edit[]>(suggestion.edits);

      return {
        id: suggestion.id,
        origin: suggestion.origin,
        /** Null when a check made it. */
        author: person(suggestion.authorId),
        createdAt: suggestion.createdAt,
        reason: fromJson<Localized>(suggestion.reason),
        evidence: fromJson<Evidence[]>(suggestion.evidence),
        edits,
        outdated: found(locators.get(documentIdOf(section)))(edits) === null,
      };
    });

  return {
    id: report.id,
    title: template.title[language],
    language,
    chapters: [...groupBy(sections, ({ chapterId }) => chapterId).values()].map((group) => ({
      id: group[0].chapter.id,
      title: group[0].chapter.title,
      sections: group.map((section) => ({
        id: section.id,
        title: section.title,
        hint: sectionOf(template, section.key)?.hint ?? null,
        audience: section.audience,
        epoch: section.epoch,
        documentId: documentIdOf(section),
        confirmation: confirmationOf(section),
        suggestions: suggestionsOf(section),
        /** Where a reviewer kept the text although the data says otherwise. */
        rejectedUpdates: (rejectedIn.get(section.id) ?? []).map(({ id, reason }) => ({
          id,
          reason: fromJson<Localized>(reason),
        })),
      })),
    })),
  };
}
