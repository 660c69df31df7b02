import { randomUUID } from "node:crypto";
import { type Evidence, hashOf, quotationSchema, severities, viewOf, viewSchema } from "@tieout/shared";
import { z } from "zod";
import { demand, found, type Member } from "../access/index.ts";
import { decide, record } from "../events/index.ts";
import { findVersion } from "../materials/index.ts";
import { type Db, type Finding, fromJson, type Tx, toJson } from "../platform/index.ts";
import { change, demandOpen, type Seen } from "./change.ts";
import { createFindings } from "./create.ts";

export const wordsSchema = z.object({
  title: z.string().trim().min(1).max(200),
  detail: z.string().trim().max(4000).default(""),
});

export const writtenSchema = wordsSchema.extend({
  severity: z.enum(severities),
  view: viewSchema.default("members"),
  evidence: z.array(quotationSchema.extend({ versionId: z.string() })).max(20),
});

/** What a person said in raising a finding. It is shown as it was typed, in every language. */
export type Written = z.infer<typeof wordsSchema> & { evidence: Evidence[] };

export function writtenOf({ written }: Pick<Finding, "written">): Written | null {
  return fromJson(written);
}

/** The versions that a person cited in raising it. */
export function citedBy(finding: Finding): string[] {
  return writtenOf(finding)?.evidence.map(({ versionId }) => versionId) ?? [];
}

/** Gives the basis of each of these findings, which changes when a material that it cites is replaced or withdrawn. */
export async function writtenBases(tx: Tx, findings: Finding[]): Promise<(finding: Finding) => string> {
  const ids = findings.flatMap(citedBy);
  const versions =
    ids.length === 0
      ? []
      : await tx.materialVersion.findMany({
          where: { id: { in: ids } },
          select: {
            id: true,
            material: { select: { withdrawn: true, hidden: true, _count: { select: { versions: true } } } },
          },
        });

  // A photo that was joined with others is withdrawn only in name.
  const states = new Map(
    versions.map(({ id, material }) => [
      id,
      [material.withdrawn && !material.hidden, material._count.versions],
    ]),
  );
  return (finding) => hashOf(citedBy(finding).map((id) => states.get(id)));
}

/** Raises a finding by hand. One that cites a material for reviewers is for reviewers. */
export function writeFinding(
  db: Db,
  member: Member,
  { severity, view: asked, evidence: quoted, ...words }: z.infer<typeof writtenSchema>,
) {
  const { projectId, userId } = member;
  if (asked === "reviewers") demand(member, "audience.set");

  return decide(db, projectId, async (tx) => {
    const cited = [];
    for (const quotation of quoted)
      cited.push({ quotation, version: await findVersion(tx, member, quotation.versionId) });

    const view = cited.some(({ version }) => viewOf(version.material) === "reviewers")
      ? "reviewers"
      : "members";
    const audience = [view === "reviewers" ? view : asked];
    const evidence = cited.map(({ quotation, version }) => ({ ...quotation, file: version.file }));
    const written = toJson({ title: words.title, detail: words.detail, evidence } satisfies Written);

    const identity = `written ${randomUUID()}`;
    const created = await createFindings(tx, projectId, [
      { identity, view, audience, written, severity, keptBack: asked === "reviewers", authorId: userId },
    ]);
    const { id, number } = found(created[0]);

    await record(tx, member, { type: "finding.written", subjectId: id, audience });
    return { id, number };
  });
}

/** Its author or a reviewer rewords it, while it is open. */
export function rewriteFinding(
  db: Db,
  member: Member,
  seen: Seen,
  { title, detail }: z.infer<typeof wordsSchema>,
) {
  return change(db, member, seen, async (_tx, finding) => {
    const written = found(writtenOf(finding));
    if (finding.authorId !== member.userId) demand(member, "finding.close");
    demandOpen(finding);

    return { data: { written: toJson({ ...written, title, detail }) }, event: { type: "finding.edited" } };
  });
}
