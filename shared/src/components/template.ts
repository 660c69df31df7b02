import { z } from "zod";
import { localizedSchema } from "../language.ts";

const block = z.object({
  /** Unique in its section. */
  key: z.string(),
  /** The block is written only when this formula is true. */
  when: z.string().optional(),
});

/** Each wording is a pattern. A number in it becomes a figure, and anything else becomes plain words. */
const blockSchema = z.discriminatedUnion("type", [
  /** One paragraph, or one for each row that `each` lists. */
  block.extend({ type: z.literal("paragraph"), each: z.string().optional(), text: localizedSchema }),
  /** A table of these terms or metrics, one to a row. Those that are not known are left out. */
  block.extend({ type: z.literal("values"), names: z.array(z.string()) }),
  /** A table of items and metrics by period. A row of `optional` is left out when no period has it. */
  block.extend({
    type: z.literal("series"),
    periods: z.string(),
    heading: z.enum(["period", "span"]).default("period"),
    names: z.array(z.string()),
    optional: z.array(z.string()).default([]),
  }),
  /** A table with a row for each that `each` lists. A column that no row has a value for is left out. */
  block.extend({
    type: z.literal("table"),
    each: z.string(),
    columns: z.array(z.object({ title: localizedSchema, blank: z.string() })),
  }),
  /** A paragraph for each finding. */
  block.extend({ type: z.literal("findings"), state: z.enum(["open", "closed"]) }),
]);
export type TemplateBlock = z.infer<typeof blockSchema>;

const sectionSchema = z.object({
  key: z.string(),
  title: localizedSchema,
  audience: z.enum(["members", "reviewers"]).default("members"),
  /** What a person should write here. It is shown while the section is empty, and is never part of the text. */
  hint: localizedSchema.optional(),
  blocks: z.array(blockSchema).default([]),
});
export type TemplateSection = z.infer<typeof sectionSchema>;

export const templateSchema = z.object({
  title: localizedSchema,
  chapters: z.array(z.object({ title: localizedSchema, sections: z.array(sectionSchema) })),
});
export type Template = z.infer<typeof templateSchema>;

export function sectionOf(template: Template, key: string): TemplateSection | undefined {
  return template.chapters.flatMap(({ sections }) => sections).find((section) => section.key === key);
}
