import { z } from "zod";

/** A component as a pack ships it. The feature that uses its kind knows the shape of its body. */
export const shippedComponentSchema = z.object({
  id: z.string().regex(/^[a-z][a-z0-9_.]*$/),
  kind: z.enum(["rule_set", "skill", "plan", "template", "data_source", "data_card"]),
  version: z.int().positive(),
  effectiveFrom: z.iso.date(),
  /** Which projects it suits. Empty means all of its pack. */
  scope: z.record(z.string(), z.array(z.string())).default({}),
  dependencies: z.array(z.string()).default([]),
  body: z.record(z.string(), z.unknown()),
});
export type ShippedComponent = z.infer<typeof shippedComponentSchema>;
