import { canonical, joinList, type Localized, localize, parsePattern, showValue } from "@tieout/shared";
import type { Check } from "./apply-rule.ts";
import type { Rule } from "./rule-set.ts";

export interface Wording {
  /** For an issue, what is wrong. For any other result, what was checked. */
  title: Localized;
  /** The figures of an issue. For any other result, what it lacks, or else its subject. */
  detail: Localized;
}

export function wordCheck(
  rule: Rule,
  check: Pick<Check, "result" | "about" | "values" | "missing">,
): Wording {
  const fill = (wording: Localized) =>
    localize((language) =>
      parsePattern(wording[language])
        .map((part) => {
          if (typeof part === "string") return part;

          const filled = check.values[canonical(part)];
          return filled ? showValue(filled.value, filled.format, language) : "";
        })
        .join(""),
    );

  if (check.result === "issue") return { title: fill(rule.title), detail: fill(rule.detail) };

  const detail = localize((language) => {
    const missing = joinList(
      check.missing.map((what) => what[language]),
      language,
    );
    if (check.result === "unknown") return language === "zh" ? `缺少：${missing}` : `Missing: ${missing}`;

    return missing || check.about[language];
  });
  return { title: rule.name, detail };
}
