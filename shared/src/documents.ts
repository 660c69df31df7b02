import { z } from "zod";
import type { View } from "./audience.ts";

/** Why the server would not open a shared document, or stopped taking a client's updates to it. */
export const documentRefusalSchema = z.enum([
  "closed",
  "forbidden",
  "schema_version",
  "malformed",
  "too_large",
  "unavailable",
]);
export type DocumentRefusal = z.infer<typeof documentRefusalSchema>;

/** The shared document that holds the order of one audience's cards. */
export function boardDocumentId(projectId: string, view: View): string {
  return view === "members" ? `board/${projectId}` : `board/${projectId}/${view}`;
}
