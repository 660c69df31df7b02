import { languageSchema } from "@tieout/shared";
import { z } from "zod";
import type { Actor } from "../access/index.ts";
import { type Agent, decide, record } from "../events/index.ts";
import type { Db, Project, Tx } from "../platform/index.ts";

const name = z.string().trim().min(1).max(120);

const typedSchema = z.record(z.string(), z.string().max(100));

export const namesSchema = z.object({ name, company: name });

export const newProjectSchema = namesSchema.extend({
  pack: z.string().max(40),
  language: languageSchema,
  /** As they were typed. */
  terms: typedSchema,
  profile: typedSchema.optional(),
});
export type NewProject = z.infer<typeof newProjectSchema>;

/** What the later features do for a project, in the transaction that creates or renames it. */
export interface Furnisher {
  /** The role that the company under review has in this pack. Refuses a pack that is not installed. */
  underReviewRole(pack: string): string;
  furnish(
    tx: Tx,
    project: Project,
    creatorId: string,
    typed: Pick<NewProject, "terms" | "profile">,
  ): Promise<void>;
  /** Works out again whose each material is, under the company's new name. */
  reattribute(tx: Tx, project: Project, company: string): Promise<void>;
}

/** Its creator manages and owns it, and it belongs to their domain. */
export function createProject(
  db: Db,
  furnisher: Furnisher,
  creator: Pick<Actor, "id" | "domain">,
  { company, terms, profile, ...details }: NewProject & { id?: string },
): Promise<Project> {
  const role = furnisher.underReviewRole(details.pack);

  return db.$transaction(async (tx) => {
    const project = await tx.project.create({
      data: {
        ...details,
        domain: creator.domain,
        memberships: { create: { userId: creator.id, role: "manager", owner: true } },
        parties: { create: { name: company, role, underReview: true } },
      },
    });

    await record(
      tx,
      { projectId: project.id, userId: creator.id },
      { type: "project.created", subjectId: project.id },
    );
    await furnisher.furnish(tx, project, creator.id, { terms, profile });
    return project;
  });
}

export function renameProject(
  db: Db,
  furnisher: Furnisher,
  agent: Agent,
  names: z.infer<typeof namesSchema>,
): Promise<void> {
  const { projectId } = agent;

  return decide(db, projectId, async (tx) => {
    // Under its old name, the materials may have seemed to be about somebody else.
    const namesake = { projectId, name: names.company, underReview: false };
    const { id } = await tx.party.findFirstOrThrow({ where: { projectId, underReview: true } });
    await tx.materialVersion.updateMany({ where: { party: namesake }, data: { partyId: id } });
    await tx.party.deleteMany({ where: namesake });
    await tx.party.update({ where: { id }, data: { name: names.company } });

    const project = await tx.project.update({ where: { id: projectId }, data: { name: names.name } });
    await furnisher.reattribute(tx, project, names.company);
    await record(tx, agent, {
      type: "project.changed",
      subjectId: projectId,
      name: names.name,
      company: names.company,
    });
  });
}
