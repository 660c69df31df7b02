import { z } from "zod";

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
