import { figureSchema } from "@tieout/shared";
import { z } from "zod";
import type { Content } from "./schema.ts";

const contentSchema: z.ZodType<Content> = z.lazy(() =>
  z.object({
    type: z.string(),
    attrs: z.record(z.string(), z.unknown()).optional(),
    content: z.array(contentSchema).optional(),
    marks: z.array(z.object({ type: z.string() })).optional(),
    text: z.string().optional(),
  }),
);

/** The Yjs id of one character or inline node. It holds from one epoch to the next. */
const anchorSchema = z.object({ client: z.int().min(0), clock: z.int().min(0) });
export type Anchor = z.infer<typeof anchorSchema>;

const inText = {
  blockId: z.string(),
  /** The text just before the edit, which finds its place when an editor has rebuilt the anchored text. */
  preceding: z.string(),
};

/** One step of a suggestion. Its steps are applied all or none, and each refers to the text before any of them. */
export const editSchema = z.discriminatedUnion("kind", [
  /** Every figure with the reference and text of `from`. */
  z.object({ kind: z.literal("replaceFigure"), from: figureSchema, to: figureSchema }),

  /** First if `after` is null, and last if it is gone. At the top level, unless `within` names a list, row or cell. */
  z.object({
    kind: z.literal("addBlock"),
    after: z.string().nullable(),
    within: z.string().optional(),
    block: contentSchema,
  }),

  z.object({ kind: z.literal("removeBlock"), blockId: z.string(), quote: z.string() }),

  /** At the start of its block if `after` is null. */
  z.object({
    kind: z.literal("insert"),
    ...inText,
    after: anchorSchema.nullable(),
    content: z.array(contentSchema),
  }),

  /** `length` counts a figure as one character, where `quote` spells it out. */
  z.object({
    kind: z.literal("delete"),
    ...inText,
    first: anchorSchema,
    last: anchorSchema,
    length: z.int().min(1),
    quote: z.string(),
  }),
]);

export type Edit = z.infer<typeof editSchema>;
export type EditOf<Kind extends Edit["kind"]> = Extract<Edit, { kind: Kind }>;
