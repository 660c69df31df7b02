import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { entryOf, localizedSchema, Refusal, type Terms, termFieldSchema } from "@tieout/shared";
import type { ShippedComponent } from "@tieout/shared/components";
import { load } from "js-yaml";
import { z } from "zod";
import { readComponent } from "../components/index.ts";
import { type Vocabulary, vocabularySchema } from "../facts/index.ts";

const fieldsSchema = z.array(z.object({ name: z.string() }).and(termFieldSchema));

const manifestSchema = z.object({
  id: z.string(),
  title: localizedSchema,
  /** In the order of the form. */
  terms: fieldsSchema,
  /** What is said of a project apart from its terms. Where several plans suit, an earlier field counts for more. */
  profile: fieldsSchema.default([]),
  /** The items and metrics on a project's overview. */
  keyFigures: z.array(z.string()),
});

/** The words and components for one kind of review. */
export interface Pack extends z.infer<typeof manifestSchema> {
  vocabulary: Vocabulary;
  components: ShippedComponent[];
}

export type Packs = Record<string, Pack>;

export function termFieldsOf(pack: Pack, part: "terms" | "profile" = "terms") {
  return Object.fromEntries(pack[part].map(({ name, ...field }) => [name, field]));
}

/** A profile with its defaults. A date that nobody has set is the day on which the review began. */
export function filledProfile(pack: Pack, profile: Terms, begun: Date): Terms {
  const defaults = pack.profile.flatMap((field) => {
    if (field.type === "date") return [[field.name, begun.toLocaleDateString("sv")] as const];
    return field.type === "choice" && field.default ? [[field.name, field.default] as const] : [];
  });

  return { ...Object.fromEntries(defaults), ...profile };
}

async function yamlFilesIn(folder: string): Promise<string[]> {
  const files = (await readdir(folder)).filter((file) => file.endsWith(".yaml"));
  return files.sort().map((file) => join(folder, file));
}

/** Reads these files as one document. */
async function documentOf(paths: string[]): Promise<object> {
  const texts = await Promise.all(paths.map((path) => readFile(path, "utf8")));
  return load(texts.join("\n")) as object;
}

async function readYaml<Shape>(paths: string[], schema: z.ZodType<Shape>, more = {}): Promise<Shape> {
  const parsed = schema.safeParse({ ...(await documentOf(paths)), ...more });
  if (!parsed.success) throw new Error(`Not valid in ${paths.join(", ")}: ${z.prettifyError(parsed.error)}`);

  return parsed.data;
}

/** Each component is a YAML file, or a skill's folder with its `SKILL.md`. */
async function componentsIn(folder: string): Promise<ShippedComponent[]> {
  const files = await readdir(folder, { recursive: true });
  const paths = files.filter((file) => /(\.yaml|SKILL\.md)$/.test(file)).map((file) => join(folder, file));

  return Promise.all(
    paths.sort().map(async (path) => {
      try {
        return readComponent(await readFile(path, "utf8"));
      } catch (cause) {
        throw new Error(`Not valid in ${path}: ${(cause as Error).message}`, { cause });
      }
    }),
  );
}

/** A pack's folder holds `pack.yaml`, its words under `vocabulary`, and a file for each of its `components`. */
export async function loadPack(folder: string): Promise<Pack> {
  const registers = await documentOf(await yamlFilesIn(join(folder, "vocabulary", "registers")));

  return {
    ...(await readYaml([join(folder, "pack.yaml")], manifestSchema)),
    vocabulary: await readYaml(await yamlFilesIn(join(folder, "vocabulary")), vocabularySchema, {
      registers,
    }),
    components: await componentsIn(join(folder, "components")),
  };
}

export function packNamed(packs: Packs, id: string): Pack {
  const pack = entryOf(packs, id);
  if (pack) return pack;

  const installed = Object.keys(packs).join(", ");
  throw new Refusal("invalid", "pack.unknown", {
    zh: `没有名为 ${id} 的评审类型。已安装：${installed}。`,
    en: `There is no pack called ${id}. Installed: ${installed}.`,
  });
}
