import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { languageSchema } from "@tieout/shared";
import { z } from "zod";

const manifestSchema = z.object({
  projects: z.array(
    z.object({
      key: z.string(),
      name: z.string(),
      pack: z.string(),
      language: languageSchema,
      company: z.string(),
      terms: z.record(z.string(), z.string()),
      profile: z.record(z.string(), z.string()),
      files: z.array(z.string()),
      /** Corrected materials, which a visitor can download and then add. */
      supplements: z.array(z.string()).default([]),
    }),
  ),
});

/** Each of the demo's projects, with the id that it is stored under and the full paths of its files. */
export async function demoProjects(folder: string) {
  const manifest: unknown = JSON.parse(await readFile(join(folder, "manifest.json"), "utf8"));

  return manifestSchema.parse(manifest).projects.map(({ key, files, supplements, ...project }) => ({
    ...project,
    id: `demo-${key.toLowerCase()}`,
    files: files.map((file) => join(folder, file)),
    supplements: supplements.map((file) => join(folder, file)),
  }));
}

export async function supplementsOf(folder: string, projectId: string): Promise<string[]> {
  return (await demoProjects(folder)).find(({ id }) => id === projectId)?.supplements ?? [];
}
