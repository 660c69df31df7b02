import type { Packs } from "../packs/index.ts";
import type { Db, Prisma } from "../platform/index.ts";
import { currentSource } from "../reports/index.ts";
import type { Snapshots } from "../runs/index.ts";
import type { Case } from "./compare.ts";

/** What publishing works with. */
export interface Press {
  db: Db;
  packs: Packs;
  snapshots: Snapshots;
}

const mostCases = 50;

/** Null before the project's first check. */
export async function caseOf({ db, snapshots }: Press, project: Case["project"]): Promise<Case | null> {
  const source = await currentSource(db, snapshots, project.id);
  return source && { project, data: source.snapshot.content, reported: source.basis };
}

/** The newest projects that have been checked, one at a time, so that memory holds only one. */
export async function* casesIn(press: Press, among: Prisma.ProjectWhereInput): AsyncGenerator<Case> {
  const projects = await press.db.project.findMany({
    where: { ...among, runs: { some: { published: true } } },
    orderBy: { createdAt: "desc" },
    take: mostCases,
  });

  for (const project of projects) {
    const each = await caseOf(press, project);
    if (each) yield each;
  }
}
