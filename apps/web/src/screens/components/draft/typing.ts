import { readLocalStorageValue } from "@mantine/hooks";
import { shippedComponentSchema } from "@tieout/shared/components";
import { z } from "zod";
import { listOf, valuesOf } from "../forms/shapes/field.ts";

/** A draft as it stands on screen, with the saved revision that it was typed over. */
const typingSchema = z.object({
  pack: z.string(),
  revision: z.int(),
  content: shippedComponentSchema.omit({ version: true }),
  note: z.string(),
});
export type Typing = z.infer<typeof typingSchema>;
export type Content = Typing["content"];

/** What was typed in this browser and never reached the server. */
export function unsavedTyping(key: string): Typing | undefined {
  return typingSchema.safeParse(readLocalStorageValue({ key })).data;
}

/** The components that a body names: a step's rule set, a rule's skill, a card's source. */
function namedIn({ steps, rules, source }: Content["body"]): string[] {
  return [
    ...listOf(steps).map((step) => valuesOf(step).ruleSet),
    ...listOf(rules).map((rule) => valuesOf(rule).skill),
    source,
  ].filter((name): name is string => typeof name === "string" && name !== "");
}

/** Whatever the body newly names becomes a dependency. None is dropped, since formulas may still use its names. */
export function withBody(content: Content, body: Content["body"]): Content {
  const earlier = namedIn(content.body);
  const added = namedIn(body).filter((name) => !earlier.includes(name));

  return { ...content, body, dependencies: [...new Set([...content.dependencies, ...added])] };
}
