import type { Member } from "../access/index.ts";
import { record } from "../events/index.ts";
import { refreshReports } from "./refresh.ts";
import { type Office, onSection } from "./sections.ts";

/** Takes back the rejections that keep a section apart from the data, so that those updates are offered again. */
export function reconsiderUpdates(office: Office, member: Member, id: string): Promise<void> {
  return onSection(office, member, id, async (tx, _documents, { audience }) => {
    await tx.suggestion.updateMany({
      where: { sectionId: id, origin: "check", status: "rejected" },
      data: { status: "superseded" },
    });
    await record(tx, member, { type: "suggestion.reconsidered", subjectId: id, audience });
    await refreshReports(tx, office, member.projectId);
  });
}
