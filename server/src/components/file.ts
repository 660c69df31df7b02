import { Refusal } from "@tieout/shared";
import { type ShippedComponent, shippedComponentSchema } from "@tieout/shared/components";
import { dump, load } from "js-yaml";
import { z } from "zod";

const frontMatter = /^---\r?\n(.*?)\r?\n---(?:\r?\n|$)/s;

/** In a `SKILL.md`, these stand beside the envelope. */
const skillFields = z.looseObject({
  description: z.unknown().optional(),
  tools: z.unknown().optional(),
  inputs: z.unknown().optional(),
});

/** With aliases, a short file can stand for one far too large to hold. */
const mostCharacters = 5_000_000;

/** Only what a database can hold. */
function asJson(document: unknown): unknown {
  let characters = 0;

  return JSON.parse(
    JSON.stringify(document, (key, value: unknown) => {
      characters += key.length + (typeof value === "string" ? value.length : 8);
      if (characters > mostCharacters)
        throw new Error(`it stands for more than ${mostCharacters} characters`);
      return value;
    }),
  );
}

function documentIn(text: string): unknown {
  const [whole, front = ""] = frontMatter.exec(text) ?? [];
  if (whole === undefined) return load(text);

  const { description, tools, inputs, ...envelope } = skillFields.parse(load(front));
  const rest = text.slice(whole.length);
  const instructions = (whole.includes("\r") ? rest.replaceAll("\r\n", "\n") : rest).replaceAll(
    /^\n|\n$/g,
    "",
  );

  return { kind: "skill", ...envelope, body: { description, instructions, tools, inputs } };
}

/** Reads a YAML file or a `SKILL.md`. Its body is left for publishing to check. */
export function readComponent(text: string): ShippedComponent {
  try {
    return shippedComponentSchema.parse(asJson(documentIn(text)));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;

    throw new Refusal("invalid", "component.file", {
      zh: `这不是有效的组件文件（YAML 或 SKILL.md）：${reason}`,
      en: `This is not a component's YAML file or SKILL.md: ${reason}`,
    });
  }
}

/** The file that `readComponent` reads back as the same component. */
export function writeComponent(component: ShippedComponent): { name: string; text: string } {
  const { id, kind, version, title, effectiveFrom, scope, dependencies, body } = component;
  const envelope = { id, kind, version, title, effectiveFrom, scope, dependencies };
  const yaml = (value: unknown) => dump(value, { lineWidth: -1, noRefs: true });

  if (kind !== "skill") return { name: `${id}.yaml`, text: yaml({ ...envelope, body }) };

  const { instructions, ...rest } = body;
  const method = typeof instructions === "string" ? instructions : "";

  return { name: "SKILL.md", text: `---\n${yaml({ ...envelope, ...rest })}---\n\n${method}\n` };
}
