import { findingChanges, type Localized, viewOf } from "@tieout/shared";
import type { Plan } from "@tieout/shared/components";
import { found, type Member, peopleById, viewFor, visibleTo } from "../access/index.ts";
import { publishedVersions } from "../components/index.ts";
import { type Db, fromJson, type Prisma, type Run, type RunStep } from "../platform/index.ts";
import type { Summary, Used } from "./executors/executor.ts";
import { planIn, plannedStep } from "./line-up.ts";
import { withSteps } from "./progress.ts";
import { briefly, checksIn, widest, wordingOf } from "./stored-checks.ts";

/** Null until it has updated the board. It names only the findings that this member may see. */
async function summaryFor(db: Db, member: Member, run: Run): Promise<Summary | null> {
  const summary = fromJson<Summary | null>(run.summary);
  if (!summary) return null;

  const hidden = await db.finding.findMany({
    where: { projectId: member.projectId, NOT: visibleTo(member) },
    select: { id: true },
  });
  const ids = new Set(hidden.map(({ id }) => id));

  return Object.fromEntries(
    findingChanges.map((change) => [change, summary[change].filter((id) => !ids.has(id))]),
  ) as Summary;
}

function stepOf({ key, status, startedAt, finishedAt, title, note, error }: RunStep, plan: Plan) {
  return {
    key,
    executor: plannedStep(plan, key).executor,
    status,
    startedAt,
    finishedAt,
    title: fromJson<Localized>(title),
    note: fromJson<Localized | null>(note),
    error: fromJson<Localized | null>(error),
  };
}

/** A run as its progress is shown. */
export async function progressOf(db: Db, member: Member, run: Run & { steps: RunStep[] }) {
  const { id, number, status, parentId, createdAt, finishedAt } = run;
  const [person, summary] = await Promise.all([
    peopleById(db, [run.startedById]),
    summaryFor(db, member, run),
  ]);
  const plan = planIn(await publishedVersions(db, run.componentIds));

  return {
    id,
    number,
    status,
    parentId,
    createdAt,
    finishedAt,
    startedBy: person(run.startedById),
    summary,
    steps: run.steps.map((step) => stepOf(step, plan)),
  };
}

/** A run's checks in the widest view that this member has. */
export async function checksOf(db: Db, member: Member, runId: string, where: Prisma.CheckWhereInput = {}) {
  const rows = await db.check.findMany({
    where: { ...where, runId, ...(await checksIn(db, member.projectId, viewFor(member))) },
    orderBy: { position: "asc" },
    omit: briefly,
  });
  const word = await wordingOf(db, rows);

  return widest(rows).map((row) => {
    const { code, result, raises, title, detail, about, notRun, wanted, rule } = word(row);
    const { id, view, ruleSetId } = row;
    return {
      id,
      view,
      ruleSetId,
      code,
      kind: rule.kind,
      name: rule.name,
      result,
      raises,
      notRun,
      wanted,
      hasEvidence: row.sources.length > 0,
      title,
      detail,
      about,
    };
  });
}

/** All that is on record of how a run went. */
export async function recordOf(db: Db, member: Member, id: string) {
  const { projectId } = member;
  const run = found(await db.run.findFirst({ where: { id, projectId }, include: withSteps }));
  const parts = await publishedVersions(db, run.componentIds);
  const plan = planIn(parts);
  const snapshot = run.snapshotId ? await db.snapshot.findUnique({ where: { id: run.snapshotId } }) : null;
  const parent = run.parentId ? await db.run.findUnique({ where: { id: run.parentId } }) : null;

  const used = run.steps.flatMap((step) => fromJson<Used[]>(step.used));
  const readings = new Map(
    used.flatMap((each) => (each.kind === "reading" ? [[each.versionId, each.run]] : [])),
  );
  const versions = await db.materialVersion.findMany({
    where: {
      id: { in: used.flatMap((each) => ("versionId" in each ? each.versionId : [])) },
      material: visibleTo(member),
    },
    orderBy: { id: "asc" },
    select: { id: true, file: true, number: true, status: true, material: { select: { audience: true } } },
  });

  const sources = used.flatMap((each) => {
    const version = each.kind === "records" && versions.find((seen) => seen.id === each.versionId);
    if (!version) return [];

    const { versionId, componentIds, readAt, failure } = each;
    return { versionId, file: version.file, componentIds, readAt, failure };
  });
  const applied = parts.filter(
    (part) =>
      !part.kind.startsWith("data_") || sources.some(({ componentIds }) => componentIds.includes(part.id)),
  );

  return {
    ...(await progressOf(db, member, run)),
    sources,
    parentNumber: parent?.number ?? null,
    published: run.published,
    budget: plan.budget,
    snapshot: snapshot && { hash: snapshot.hash, period: snapshot.period },
    components: applied.map(({ id: versionId, kind, version, hash, title, unprovenReason }) => ({
      id: versionId,
      kind,
      version,
      hash,
      unproven: unprovenReason !== null,
      title: fromJson<Localized>(title),
    })),
    steps: run.steps.map((step) => {
      const { attempts, inputHash, componentId } = step;
      return { ...stepOf(step, plan), attempts, inputHash, componentId };
    }),
    /** `run` is the number of the run that first had this reading, or this answer. */
    materials: versions
      .filter((version) => readings.has(version.id))
      .map(({ material, ...version }) => ({
        ...version,
        view: viewOf(material),
        run: found(readings.get(version.id)),
      })),
    answers: used.flatMap((each) =>
      each.kind === "answer" && [viewFor(member), "members"].includes(each.view)
        ? { code: each.code, run: each.run }
        : [],
    ),
    checks: await checksOf(db, member, id),
  };
}
