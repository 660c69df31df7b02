import { type Action, Refusal, type View } from "@tieout/shared";
import type { Db, Membership, Tx } from "../platform/index.ts";

export type Member = Membership;

/** Anything that only some members may read. */
interface Restricted {
  audience: string[];
}

const anyone = () => true;
const reviews = (member: Member) => member.role === "reviewer";
const contributes = (member: Member) => member.role === "manager" || reviews(member);

/** Who may do what in a project. Roles in the organisation, such as admin, grant nothing here. */
const policy: Record<Action, (member: Member) => boolean> = {
  "project.read": anyone,
  "project.change": contributes,
  "members.manage": (member) => member.owner,
  "material.change": contributes,
  "fact.rule": contributes,
  "fact.choose": reviews,
  "terms.adopt": contributes,
  "run.start": contributes,
  "finding.work": contributes,
  "finding.close": reviews,
  "comment.write": anyone,
  "audience.set": reviews,
  "report.draft": contributes,
  "document.write": contributes,
  "suggestion.decide": reviews,
  "section.confirm": reviews,
  "report.export": (member) => contributes(member) || member.exporter,
};

/** The audiences that a member belongs to. */
export function audiencesOf(member: Member): string[] {
  return ["members", `user:${member.userId}`, ...(reviews(member) ? ["reviewers"] : [])];
}

/** The widest view of the project that a member has. */
export function viewFor(member: Member): View {
  return reviews(member) ? "reviewers" : "members";
}

/** The filter for what a view holds. */
export function heldIn(view: View) {
  return { audience: { hasSome: ["members", view] } };
}

/** The filter for every table that has an audience. */
export function visibleTo(member: Member) {
  return { audience: { hasSome: audiencesOf(member) } };
}

export function can(member: Member | undefined, action: Action, object?: Restricted): boolean {
  if (!member || !policy[action](member)) return false;

  return !object || audiencesOf(member).some((audience) => object.audience.includes(audience));
}

export function actionsOf(member: Member): Action[] {
  return (Object.keys(policy) as Action[]).filter((action) => can(member, action));
}

export function demand(member: Member, action: Action): void {
  if (can(member, action)) return;

  throw new Refusal("forbidden", "access.role", {
    zh: "你在本项目中的角色不能执行此操作。如有需要，请联系项目负责人。",
    en: "Your role in this project does not allow this. Ask the project's owner if you need it.",
  });
}

/** The memberships that exist among these pairs. */
export async function membersOf(
  db: Db | Tx,
  pairs: { projectId: string; userId: string }[],
): Promise<Member[]> {
  if (pairs.length === 0) return [];

  return db.membership.findMany({
    where: { OR: pairs.map(({ projectId, userId }) => ({ projectId, userId })) },
  });
}

/** The door to a project. An outsider cannot tell it from one that does not exist. */
export async function authorise(
  db: Db | Tx,
  userId: string,
  projectId: string,
  action: Action,
): Promise<Member> {
  const [member] = await membersOf(db, [{ projectId, userId }]);
  if (!member) {
    throw new Refusal("forbidden", "access.outsider", {
      zh: "项目不存在，或你不是它的成员。请联系项目负责人添加你。",
      en: "This project does not exist, or you are not one of its members. Ask its owner to add you.",
    });
  }

  demand(member, action);
  return member;
}

/** What is hidden from a member is refused in the same words as what is not there. */
export function found<Row>(row: Row | null | undefined): Row {
  if (row !== null && row !== undefined) return row;

  throw new Refusal("not_found", "access.not_found", {
    zh: "找不到该内容，它可能已被移除，或你无权查看。",
    en: "This could not be found. It may have been removed, or you may not be allowed to see it.",
  });
}
