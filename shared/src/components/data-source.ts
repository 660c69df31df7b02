import { z } from "zod";
import type { Localized } from "../language.ts";

/** Names a connection, one of its views, or a column. */
export const sourceNameSchema = z.string().max(200);

/** A view with a record for each file. */
const attachmentsSchema = z.object({
  view: sourceNameSchema,
  keyColumn: sourceNameSchema,
  nameColumn: sourceNameSchema,
  /** In a database, the file's bytes. Elsewhere, its address or path. */
  contentColumn: sourceNameSchema,
});
export type AttachmentView = z.infer<typeof attachmentsSchema>;

/** It names a connection and holds nothing of it: the address, the credentials and the allowed views are the admin's. */
export const dataSourceSchema = z.object({
  connection: sourceNameSchema,
  attachments: attachmentsSchema.optional(),
});
export type DataSource = z.infer<typeof dataSourceSchema>;

/** The path leads from the body to what is wrong. */
export interface SourceProblem {
  path: (string | number)[];
  text: Localized;
}

/** A problem for each of these names that is blank. */
export function unnamed(names: Record<string, string>, ...path: string[]): SourceProblem[] {
  return Object.entries(names)
    .filter(([, name]) => name.trim() === "")
    .map(([key]) => ({ path: [...path, key], text: { zh: "此项不能为空。", en: "This cannot be blank." } }));
}

export function dataSourceProblems({ connection, attachments }: DataSource): SourceProblem[] {
  return [...unnamed({ connection }), ...unnamed(attachments ?? {}, "attachments")];
}
