import { Refusal } from "@tieout/shared";
import type { Db, Tx, User } from "../platform/index.ts";

/** A signed-in person. */
export type Actor = Pick<User, "id" | "name" | "email" | "domain" | "roles">;

export interface Person {
  id: string;
  name: string;
}

export function signedIn<Who>(actor: Who | null): Who {
  if (actor) return actor;

  throw new Refusal("unauthenticated", "access.signed_out", { zh: "请先登录。", en: "Sign in first." });
}

/** Looks these people up in one query, and gives each by id. */
export async function peopleById(
  db: Db | Tx,
  ids: (string | null | undefined)[],
): Promise<(id: string | null | undefined) => Person | null> {
  const wanted = [...new Set(ids.filter((id) => typeof id === "string"))];
  const people =
    wanted.length > 0
      ? await db.user.findMany({ where: { id: { in: wanted } }, select: { id: true, name: true } })
      : [];
  const byId = new Map(people.map((person) => [person.id, person]));

  return (id) => (id ? (byId.get(id) ?? null) : null);
}
