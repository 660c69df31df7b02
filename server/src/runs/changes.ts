import type { Happening, View } from "@tieout/shared";
import { heldIn } from "../access/index.ts";
import type { Db, Run, Tx } from "../platform/index.ts";

/** The events after which a snapshot would be different. */
export const changesData: Happening["type"][] = [
  "project.changed",
  "project.profiled",
  "material.added",
  "material.replaced",
  "material.read",
  "material.withdrawn",
  "material.restored",
  "material.described",
  "material.joined",
  "material.separated",
  "material.shared",
  "party.changed",
  "party.removed",
  "fact.ruled",
  "fact.chosen",
  "fact.unchosen",
  "register.changed",
  "terms.adopted",
];

/** Whether materials, facts or terms changed in a view after this run took its snapshot. */
export async function hasChangedSince(
  db: Db | Tx,
  { projectId, seenEvent }: Pick<Run, "projectId" | "seenEvent">,
  view: View = "members",
): Promise<boolean> {
  if (seenEvent === null) return false;

  const where = { projectId, number: { gt: seenEvent }, type: { in: changesData }, ...heldIn(view) };
  return (await db.event.findFirst({ where, select: { number: true } })) !== null;
}
