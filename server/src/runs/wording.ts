import {
  canonical,
  entryOf,
  type Format,
  type Glossary,
  joinList,
  type Localized,
  localize,
  parsePattern,
  showValue,
  type Value,
} from "@tieout/shared";
import type { Rule } from "@tieout/shared/components";
import type { CheckResult } from "../platform/index.ts";

/** What fills each blank of some patterns. */
export type Blanks = Record<string, { value: Value; format: Format; example?: boolean }>;

export interface Wording {
  /** For an issue, or what waits for a person, the matter. For any other result, what was checked. */
  title: Localized;
  /** That matter's figures. For any other result, what it lacks, or else its subject. */
  detail: Localized;
  /** True for a rule that needs a model, when no model answered. */
  notRun: boolean;
  /** True for an issue that only means a missing material. */
  wanted: boolean;
}

interface Worded {
  result: CheckResult;
  raises: boolean;
  about: Localized;
  values: Blanks;
  missing: Localized[];
  opinion?: Localized | null;
}

const noModel = { zh: "未运行：此项需要模型。", en: "Not run: this needs a model." };

const exampleMark = { zh: "（示例阈值）", en: " (an example threshold)" };

/** The pattern with that mark written out, for a report, which fills the blanks in by itself. */
export function withExamplesMarked(pattern: Localized, { settings }: Glossary): Localized {
  return localize((language) =>
    pattern[language].replaceAll(/\{(\w+)\}/g, (blank, name: string) =>
      entryOf(settings, name)?.example ? blank + exampleMark[language] : blank,
    ),
  );
}

export function fillIn(pattern: Localized, values: Blanks): Localized {
  return localize((language) =>
    parsePattern(pattern[language])
      .map((part) => {
        if (typeof part === "string") return part;

        const filled = values[canonical(part)];
        if (!filled) return "";

        return (
          showValue(filled.value, filled.format, language) + (filled.example ? exampleMark[language] : "")
        );
      })
      .join(""),
  );
}

export function marksOf(
  rule: Rule,
  { result, missing, opinion }: Worded,
): Pick<Wording, "notRun" | "wanted"> {
  return {
    notRun: rule.kind === "semantic" && result === "unknown" && missing.length === 0 && !opinion,
    wanted: rule.kind === "hard" && result === "issue" && rule.listedOnly,
  };
}

export function wordCheck(rule: Rule, check: Worded): Wording {
  const { result, raises, about, values, missing, opinion } = check;
  const marks = marksOf(rule, check);
  if (raises || result === "issue")
    return { title: fillIn(rule.title, values), detail: opinion ?? fillIn(rule.detail, values), ...marks };

  const lacking = localize((language) => {
    const listed = joinList(
      missing.map((what) => what[language]),
      language,
    );
    if (result === "unknown") return language === "zh" ? `缺少：${listed}` : `Missing: ${listed}`;

    return listed || about[language];
  });

  return { title: rule.name, detail: marks.notRun ? noModel : (opinion ?? lacking), ...marks };
}
