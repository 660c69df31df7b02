import { z } from "zod";
import { localizedSchema } from "../language.ts";
import { entryOf } from "../snapshot.ts";
import type { Terms } from "../terms.ts";

export const componentKinds = ["rule_set", "skill", "plan", "template", "data_source", "data_card"] as const;
export type ComponentKind = (typeof componentKinds)[number];

/** The kinds whose scope a run heeds. */
export const scopedKinds: ComponentKind[] = ["rule_set", "plan", "data_card"];

/** Names a component, or a rule. */
export const dottedNameSchema = z
  .string()
  .max(80)
  .regex(/^[a-z][a-z0-9_.]*$/);

/** For some of a project's choices, such as its size, the options that suit. Empty suits every project. */
export const componentScopeSchema = z.record(z.string(), z.array(z.string()));
export type ComponentScope = z.infer<typeof componentScopeSchema>;

/** A component as it stands in a file. The schema of its kind gives the shape of its body. */
export const shippedComponentSchema = z.object({
  id: dottedNameSchema,
  kind: z.enum(componentKinds),
  version: z.int().positive(),
  title: localizedSchema,
  effectiveFrom: z.iso.date(),
  scope: componentScopeSchema.default({}),
  /** The ids of the components that it uses. A run takes the version of each that is then in force. */
  dependencies: z.array(dottedNameSchema).default([]),
  body: z.record(z.string(), z.unknown()),
});
export type ShippedComponent = z.infer<typeof shippedComponentSchema>;

/** A choice that the project has not made suits nothing that depends on it. */
export function suits(scope: ComponentScope, choices: Terms): boolean {
  return Object.entries(scope).every(([name, options]) => options.includes(entryOf(choices, name) ?? ""));
}
