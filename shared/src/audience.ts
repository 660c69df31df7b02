import { z } from "zod";

/**
 * Whom something is for. It is also a view of the project: the members' view holds what is for all members, and the
 * reviewers' view holds what is for reviewers as well.
 */
export const viewSchema = z.enum(["members", "reviewers"]);
export type View = z.infer<typeof viewSchema>;

/** The narrowest view that holds a row with this audience. */
export function viewOf({ audience }: { audience: string[] }): View {
  return audience.includes("members") ? "members" : "reviewers";
}
