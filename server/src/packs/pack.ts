import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { entryOf, localizedSchema, Refusal, termFieldSchema } from "@tieout/shared";
import { parse } from "yaml";
import { z } from "zod";
import { type ShippedComponent, shippedComponentSchema } from "../components/index.ts";
import { type Vocabulary, vocabularySchema } from "../facts/index.ts";

const manifestSchema = z.object({
  id: z.string(),
  title: localizedSchema,
  /** In the order of the form. */
  terms: z.array(z.object({ name: z.string() }).and(termFieldSchema)),
  /** The items and metrics on a project's overview. */
  keyFigures: z.array(z.string()),
});

/** The words and components for one kind of review. */
export interface Pack extends z.infer<typeof manifestSchema> {
  vocabulary: Vocabulary;
  components: ShippedComponent[];
}

export type Packs = Record<string, Pack>;

export function termFieldsOf(pack: Pack) {
  return Object.fromEntries(pack.terms.map(({ name, ...field }) => [name, field]));
}

async function readYaml<Shape>(path: string, schema: z.ZodType<Shape>): Promise<Shape> {
  const parsed = schema.safeParse(parse(await readFile(path, "utf8")));
  if (!parsed.success) throw new Error(`${path} is not valid: ${z.prettifyError(parsed.error)}`);

  return parsed.data;
}

/** A pack's folder holds `pack.yaml`, `vocabulary.yaml`, and a file for each component under `components`. */
export async function loadPack(folder: string): Promise<Pack> {
  const components = join(folder, "components");
  const files = (await readdir(components)).filter((file) => file.endsWith(".yaml")).sort();

  return {
    ...(await readYaml(join(folder, "pack.yaml"), manifestSchema)),
    vocabulary: await readYaml(join(folder, "vocabulary.yaml"), vocabularySchema),
    components: await Promise.all(
      files.map((file) => readYaml(join(components, file), shippedComponentSchema)),
    ),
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
