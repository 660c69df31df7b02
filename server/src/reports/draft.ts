import { found, type Member } from "../access/index.ts";
import { componentsInForce } from "../components/index.ts";
import { decide, record } from "../events/index.ts";
import { hasChangedSince, latestPublishedRun, type StartRun } from "../runs/index.ts";
import { refreshReports } from "./refresh.ts";
import type { Office } from "./sections.ts";

/**
 * Writes the report, or suggests updates to it. Data that has not been checked is checked first, and the
 * draft follows when that run finishes, whether or not anyone is still watching.
 */
export async function draftReport(
  office: Office,
  startRun: StartRun,
  member: Member,
): Promise<{ checking: boolean }> {
  const { projectId, userId } = member;

  const checking = await decide(office.db, projectId, async (tx) => {
    const project = await tx.project.findUniqueOrThrow({ where: { id: projectId } });
    const { id: templateId, key } = found((await componentsInForce(tx, project, "template"))[0]);

    if (!(await tx.report.findUnique({ where: { projectId_key: { projectId, key } } }))) {
      const report = await tx.report.create({ data: { projectId, key, templateId, createdById: userId } });
      await record(tx, member, { type: "report.requested", subjectId: report.id });
    }

    const run = await latestPublishedRun(tx, projectId);
    if (!run || (await hasChangedSince(tx, run))) return true;

    await refreshReports(tx, office, projectId);
    return false;
  });

  if (checking) await startRun(member);
  return { checking };
}
