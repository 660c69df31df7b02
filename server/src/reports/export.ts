import { contentOf, figuresIn } from "@tieout/editor";
import { type Basis, Refusal } from "@tieout/shared";
import { templateSchema } from "@tieout/shared/components";
import { found, type Member, visibleTo } from "../access/index.ts";
import { loadDocuments } from "../collab/index.ts";
import { decide, record } from "../events/index.ts";
import type { Db, FileStore, Tx } from "../platform/index.ts";
import { hasChangedSince } from "../runs/index.ts";
import { type WrittenReport, wordFileOf } from "./manuscript.ts";
import { refreshReports } from "./refresh.ts";
import { currentSource, type Office } from "./sections.ts";
import { viewReport } from "./view.ts";

/** From the log, so it holds the last keystroke that was acknowledged. Pending suggestions are no part of it. */
async function assemble(tx: Tx, office: Office, member: Member) {
  const { snapshots } = office;
  const { projectId } = member;

  await refreshReports(tx, office, projectId);
  const view = await viewReport(tx, snapshots, member);
  if (!view || view.chapters.length === 0) {
    throw new Refusal("conflict", "report.missing", {
      zh: "还没有底稿。请先生成底稿。",
      en: "There is no report yet. Draft it first.",
    });
  }

  const sections = view.chapters.flatMap((chapter) => chapter.sections);
  const documents = await loadDocuments(
    tx,
    sections.map(({ documentId }) => documentId),
  );
  const chapters = view.chapters.map((chapter) => ({
    title: chapter.title,
    sections: chapter.sections.map(({ title, documentId, confirmation, suggestions, rejectedUpdates }) => ({
      title,
      behindData: rejectedUpdates.length > 0 || suggestions.some(({ origin }) => origin === "check"),
      content: confirmation?.content ?? contentOf(found(documents.get(documentId))),
      confirmation: confirmation && {
        by: confirmation.by?.name ?? "",
        at: confirmation.at,
        stale: confirmation.changes.length > 0,
      },
    })),
  }));

  const figures = chapters.flatMap((chapter) =>
    chapter.sections.flatMap(({ content }) => figuresIn(content)),
  );
  const earlier = new Map<string, Basis>();
  for (const id of new Set(figures.map(({ snapshotId }) => snapshotId))) {
    const snapshot = await snapshots.open(tx, projectId, id);
    if (snapshot) earlier.set(id, snapshot.basis);
  }

  const { domain } = await tx.project.findUniqueOrThrow({ where: { id: projectId } });
  const source = found(await currentSource(tx, snapshots, projectId));
  const written: WrittenReport = {
    title: view.title,
    language: view.language,
    chapters,
    earlier,
    basis: source.basis,
    materials: source.snapshot.content.materials,
    madeAt: new Date(),
    demo: domain === "demo",
    unchecked: await hasChangedSince(tx, source.run),
  };

  const isForAll = sections.every(({ audience }) => audience.includes("members"));
  return { written, reportId: view.id, audience: isForAll ? ["members"] : [`user:${member.userId}`] };
}

/** Makes and keeps a Word file of what this member may read. */
export async function exportReport(office: Office, files: FileStore, member: Member): Promise<string> {
  const { db } = office;
  const { projectId, userId } = member;
  const { written, reportId, audience } = await decide(db, projectId, (tx) => assemble(tx, office, member));
  const { hash } = await files.put(await wordFileOf(written));

  return decide(db, projectId, async (tx) => {
    const { id } = await tx.export.create({ data: { reportId, hash, audience, madeById: userId } });
    await record(tx, member, { type: "report.exported", subjectId: id, audience, hash });
    return id;
  });
}

export async function findExport(
  db: Db,
  member: Member,
  id: string,
): Promise<{ hash: string; file: string }> {
  const { hash, report } = found(
    await db.export.findFirst({
      where: { id, report: { projectId: member.projectId }, ...visibleTo(member) },
      include: { report: { include: { project: true, template: true } } },
    }),
  );

  const title = templateSchema.parse(report.template.body).title[report.project.language];
  return { hash, file: `${report.project.name} ${title}.docx`.replaceAll(/[/\\]/g, "-") };
}
