import { z } from "zod";
import { actionsOf, projectProcedure, router, signedInProcedure } from "../access/index.ts";
import { createProject, type Furnisher, namesSchema, newProjectSchema, renameProject } from "./create.ts";
import { membershipSchema, removeMember, setMember } from "./members.ts";

interface Dependencies {
  furnisher: Furnisher;
  /** Closes this person's document connections, so that reconnecting authorises them again. */
  onAccessChanged(projectId: string, userId: string): void;
}

export function projectsRouter(dependencies: Dependencies) {
  return router({
    create: signedInProcedure.input(newProjectSchema).mutation(async ({ ctx, input }) => {
      const { id } = await createProject(ctx.db, dependencies.furnisher, ctx.actor, input);
      return { id };
    }),

    get: projectProcedure("project.read").query(async ({ ctx: { db, member } }) => {
      const { memberships, parties, ...project } = await db.project.findUniqueOrThrow({
        where: { id: member.projectId },
        include: {
          memberships: {
            include: { user: { select: { name: true, email: true } } },
            orderBy: { user: { name: "asc" } },
          },
          parties: { select: { name: true, role: true, underReview: true }, orderBy: { id: "asc" } },
        },
      });

      return {
        ...project,
        company: parties.find((party) => party.underReview)?.name ?? "",
        parties,
        members: memberships.map(({ user, userId, role, owner, exporter }) => ({
          userId,
          ...user,
          role,
          owner,
          exporter,
        })),
        role: member.role,
        may: actionsOf(member),
      };
    }),

    rename: projectProcedure("project.change")
      .input(namesSchema)
      .mutation(({ ctx, input }) => renameProject(ctx.db, dependencies.furnisher, ctx.member, input)),

    setMember: projectProcedure("members.manage")
      .input(membershipSchema)
      .mutation(async ({ ctx, input }) => {
        await setMember(ctx.db, ctx.member, input);
        dependencies.onAccessChanged(input.projectId, input.userId);
      }),

    removeMember: projectProcedure("members.manage")
      .input(z.object({ userId: z.string() }))
      .mutation(async ({ ctx, input }) => {
        await removeMember(ctx.db, ctx.member, input.userId);
        dependencies.onAccessChanged(input.projectId, input.userId);
      }),
  });
}
