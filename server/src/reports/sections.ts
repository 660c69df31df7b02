import type { Member } from "../access/index.ts";
import { found, visibleTo } from "../access/index.ts";
import type { Collab, Documents } from "../collab/index.ts";
import { lockProject } from "../events/index.ts";
import { listFindings } from "../findings/index.ts";
import type { Db, Prisma, Run, Tx } from "../platform/index.ts";
import { latestPublishedRun, type OpenSnapshot, type Snapshots } from "../runs/index.ts";
import { withReportedFindings } from "./finding-rows.ts";
import type { Source } from "./pen.ts";

/** What the commands on a report work with. */
export interface Office {
  db: Db;
  collab: Collab;
  snapshots: Snapshots;
}

export function documentIdOf({ id, epoch }: { id: string; epoch: number }): string {
  return `section/${id}/${epoch}`;
}

export function sectionIdOf(documentId: string): string | undefined {
  return /^section\/([^/]+)\/\d+$/.exec(documentId)?.[1];
}

/** In reading order, each with the confirmation that locks it, if there is one. */
export async function findSections(db: Db | Tx, projectId: string, where: Prisma.SectionWhereInput) {
  const sections = await db.section.findMany({
    where: { AND: [where, { chapter: { report: { projectId } } }] },
    orderBy: [{ chapter: { position: "asc" } }, { position: "asc" }],
    include: {
      chapter: { include: { report: { include: { template: true } } } },
      confirmations: { orderBy: { epoch: "desc" }, take: 1 },
    },
  });

  return sections.map(({ confirmations: [latest], ...section }) => ({
    ...section,
    confirmation: latest?.epoch === section.epoch ? latest : null,
  }));
}

export type FoundSection = Awaited<ReturnType<typeof findSections>>[number];

/** Runs one decision on a section that this member may see, after those before it. */
export function onSection<Result>(
  { collab }: Office,
  member: Member,
  id: string,
  work: (tx: Tx, documents: Documents, section: FoundSection) => Promise<Result>,
): Promise<Result> {
  return collab.transact(async (tx, documents) => {
    await lockProject(tx, member.projectId);
    const [section] = await findSections(tx, member.projectId, { id, ...visibleTo(member) });

    return work(tx, documents, found(section));
  });
}

/** The latest checked data, with the findings that every member may see. Null before the first check. */
export async function currentSource(
  db: Db | Tx,
  snapshots: Snapshots,
  projectId: string,
): Promise<(Source & { run: Run; snapshot: OpenSnapshot }) | null> {
  const run = await latestPublishedRun(db, projectId);
  if (!run) return null;

  const snapshot = found(await snapshots.open(db, projectId, found(run.snapshotId)));
  const { language } = await db.project.findUniqueOrThrow({ where: { id: projectId } });
  const listed = await listFindings(db, { projectId, audience: { has: "members" } });
  const findings = listed.map((finding) => ({ ...finding, current: finding.runId === run.id }));

  return {
    run,
    snapshot,
    language,
    snapshotId: snapshot.id,
    basis: withReportedFindings(snapshot.basis, findings),
  };
}
