import type { Outputs } from "../../api/trpc.ts";

export type Report = NonNullable<Outputs["reports"]["get"]>;
export type Section = Report["chapters"][number]["sections"][number];
export type Confirmation = NonNullable<Section["confirmation"]>;
export type Suggestion = Section["suggestions"][number];

export function sectionsOf(report: Report): Section[] {
  return report.chapters.flatMap(({ sections }) => sections);
}

export function stateOf({ confirmation }: Section): "draft" | "confirmed" | "stale" {
  if (!confirmation) return "draft";

  return confirmation.changes.length > 0 ? "stale" : "confirmed";
}

/** The section and epoch of a document that can never be written to again, or null for any other. */
export function closedEpochOf(documentId: string, sections: Section[]) {
  const [, sectionId, number] = documentId.split("/");
  const section = sections.find(({ id }) => id === sectionId);
  const epoch = Number(number);
  if (!section) return null;

  const closed = epoch < section.epoch || (epoch === section.epoch && section.confirmation !== null);
  return closed ? { sectionId: section.id, epoch } : null;
}
