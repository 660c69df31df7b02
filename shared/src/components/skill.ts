import { z } from "zod";

/** All that a skill may be allowed to call. Each only reads, and only from its run's snapshot. */
export const skillTools = [
  "read_facts",
  "read_materials",
  "search_materials",
  "calculate",
  "read_findings",
  "find_experience",
] as const;

/** A method that a model follows to answer a semantic rule. */
export const skillSchema = z.object({
  /** When to use it, in a sentence. */
  description: z.string(),
  /** Markdown: all of a `SKILL.md` after its front matter. */
  instructions: z.string().max(50_000),
  /** Publishing refuses any that is not among `skillTools`. */
  tools: z.array(z.string()).default([]),
  /** The items, metrics, terms and registers that it expects. */
  inputs: z.array(z.string()).default([]),
});
export type Skill = z.infer<typeof skillSchema>;
