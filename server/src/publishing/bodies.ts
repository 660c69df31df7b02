import {
  type ComponentKind,
  dataCardSchema,
  dataSourceSchema,
  planSchema,
  ruleSetSchema,
  skillSchema,
  templateSchema,
} from "@tieout/shared/components";
import type { z } from "zod";
import { type Content, contentSchema } from "../components/index.ts";

export const bodySchemas = {
  rule_set: ruleSetSchema,
  skill: skillSchema,
  plan: planSchema,
  template: templateSchema,
  data_source: dataSourceSchema,
  data_card: dataCardSchema,
} satisfies Record<ComponentKind, z.ZodType>;

/** A component whose body has the shape of its kind, with its defaults filled in. A run can use it as a part. */
export type Sound<Kind extends ComponentKind = ComponentKind> = {
  [Each in Kind]: Omit<Content, "kind" | "body"> & {
    key: string;
    kind: Each;
    body: z.infer<(typeof bodySchemas)[Each]>;
  };
}[Kind];

/** Leaves out any whose body fails its schema. */
export function soundAmong(components: Content[]): Sound[] {
  return components.flatMap((component) => {
    const { data: body } = bodySchemas[component.kind].safeParse(component.body);
    return body ? ({ ...component, key: component.id, body } as Sound) : [];
  });
}

export function ofKind<Kind extends ComponentKind>(components: Sound[], kind: Kind) {
  return components.filter((component): component is Sound & { kind: Kind } => component.kind === kind);
}

/** The ids of those that a plan has a step for. Any other kind applies none. */
export function ruleSetsAppliedBy({ kind, body }: Sound): string[] {
  if (kind !== "plan") return [];
  return body.steps.flatMap((step) => (step.executor === "apply_rules" ? step.ruleSet : []));
}

/** All that can be reached from these names, themselves included. */
export function reach(names: Iterable<string>, next: (name: string) => Iterable<string>): Set<string> {
  const reached = new Set(names);
  for (const name of reached) for (const each of next(name)) reached.add(each);

  return reached;
}

/** The ids of these dependencies, of theirs, and so on, whether or not they are in the library. */
export function dependedOn(dependencies: string[], library: Pick<Content, "id" | "dependencies">[]) {
  return reach(dependencies, (id) => library.find((each) => each.id === id)?.dependencies ?? []);
}

/** A component with all that it depends on, directly or not. */
export function familyOf(
  { id, dependencies }: Pick<Content, "id" | "dependencies">,
  library: Sound[],
): Sound[] {
  const ids = dependedOn(dependencies, library).add(id);
  return library.filter((each) => ids.has(each.id));
}

export function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function orderedLike(model: unknown, value: unknown): unknown {
  if (!isTable(model) || !isTable(value)) return value;
  if (Array.isArray(value)) return value.map((entry, index) => orderedLike(model[index], entry));

  const keys = Object.keys({ ...model, ...value }).filter((key) => Object.hasOwn(value, key));
  return Object.fromEntries(keys.map((key) => [key, orderedLike(model[key], value[key])]));
}

/** The database shuffles a body's fields. This puts them in their schema's order, and adds and drops none. */
export function inReadingOrder(content: Content): Content {
  return orderedLike(soundAmong([contentSchema.parse(content)])[0], content) as Content;
}
