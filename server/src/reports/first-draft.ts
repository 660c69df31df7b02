import type { Basis, Language, SnapshotMaterial } from "@tieout/shared";
import { templateSchema } from "@tieout/shared/components";
import type { Reviewed } from "../runs/index.ts";
import { withReportedFindings } from "./finding-rows.ts";
import { wordFileOf } from "./manuscript.ts";
import { renderSection } from "./render.ts";

/** The report as Tieout would draft it, for a review that has no project. */
export function firstDraftAsWord(
  templateBody: unknown,
  checked: Basis,
  issues: Reviewed["checks"],
  materials: SnapshotMaterial[],
  language: Language,
): Promise<Uint8Array> {
  const template = templateSchema.parse(templateBody);
  const findings = issues.map((check, index) => ({
    check,
    number: index + 1,
    open: true,
    current: true,
    title: check.title,
    detail: check.detail,
    severity: check.rule.severity,
    decision: null,
  }));
  const basis = withReportedFindings(checked, findings);

  const chapters = template.chapters.map((chapter) => ({
    title: chapter.title[language],
    sections: chapter.sections.map((section) => {
      const { blocks } = renderSection(section, { basis, language, snapshotId: "" });
      const content = { type: "doc", content: blocks.map((block) => block.content) };

      return { title: section.title[language], content, behindData: false, confirmation: null };
    }),
  }));

  const title = template.title[language];
  return wordFileOf({
    title,
    language,
    chapters,
    basis,
    materials,
    earlier: new Map(),
    madeAt: new Date(),
    demo: false,
    unchecked: false,
  });
}
