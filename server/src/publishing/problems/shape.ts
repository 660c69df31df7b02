import { type Localized, localizedSchema } from "@tieout/shared";
import { z } from "zod";
import type { Content } from "../../components/index.ts";
import { bodySchemas, isTable } from "../bodies.ts";
import type { Path } from "../formulas.ts";
import { type Fault, fault } from "./fault.ts";

/** A schema drops a field that it does not know, so a misspelt condition would otherwise be ignored. */
function strangers(given: unknown, parsed: unknown, path: Path): Fault[] {
  if (!isTable(given) || !isTable(parsed)) return [];

  return Object.keys(given).flatMap((key) => {
    const here = [...path, Array.isArray(given) ? Number(key) : key];
    return Object.hasOwn(parsed, key)
      ? strangers(given[key], parsed[key], here)
      : fault(here, `此处没有名为 ${key} 的字段。`, `No field here is called ${key}.`);
  });
}

const mayBeBlank = new Set<unknown>(["detail", "advice", "method", "hint"]);

/** A reader of either language must get words. */
export function blankWordings(value: unknown, path: Path): Fault[] {
  if (!isTable(value)) return [];

  const { data: wording } = localizedSchema.safeParse(value);
  if (!wording) {
    return Object.entries(value).flatMap(([key, entry]) =>
      blankWordings(entry, [...path, Array.isArray(value) ? Number(key) : key]),
    );
  }

  const [lacksChinese, lacksEnglish] = [wording.zh.trim() === "", wording.en.trim() === ""];
  if (lacksChinese && lacksEnglish && mayBeBlank.has(path.at(-1))) return [];

  return [
    ...(lacksChinese ? [fault([...path, "zh"], "请填写中文。", "Write this in Chinese.")] : []),
    ...(lacksEnglish ? [fault([...path, "en"], "请填写英文。", "Write this in English.")] : []),
  ];
}

const naming = {
  zh: "请用小写字母、数字和下划线，以字母开头。",
  en: "Use small letters, digits and _, starting with a letter.",
};

/** A schema's own message would quote a regular expression. The only ones are for thresholds and for names. */
function plainly({ code, path }: z.core.$ZodIssue): Localized | undefined {
  if (code !== "invalid_format" && code !== "invalid_key") return undefined;
  if (path[0] === "settings" && path[2] === "value") return { zh: "请输入数值。", en: "Enter a number." };

  return code === "invalid_key" || path.at(-1) === "code" ? naming : undefined;
}

/** Paths start from the body. */
export function shapeFaults({ kind, body }: Content): Fault[] {
  const parse = ({ localeError }: ReturnType<typeof z.locales.en>) =>
    bodySchemas[kind].safeParse(body, { error: localeError });

  const english = parse(z.locales.en());
  if (english.success) return [...strangers(body, english.data, []), ...blankWordings(english.data, [])];

  const chinese = parse(z.locales.zhCN()).error?.issues;
  return english.error.issues.map((issue, index) => ({
    path: issue.path.filter((step) => typeof step !== "symbol"),
    text: plainly(issue) ?? { zh: chinese?.[index]?.message ?? issue.message, en: issue.message },
  }));
}
