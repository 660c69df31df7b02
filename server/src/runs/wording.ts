import { canonical, joinList, type Localized, localize, parsePattern, showValue } from "@tieout/shared";
import type { Check } from "./apply-rule.ts";
import type { Rule } from "./rule-set.ts";

export interface Wording {
  /** For an issue, what is wrong. For any other result, what was checked. */
  title: Localized;
  /** The figures of an issue, or what an unknown result lacks. */
  detail: Localized;
}

export function wordCheck(rule: Rule, check: Pick<Check, "result" | "values" | "missing">): Wording {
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

  const missing = localize((language) =>
    joinList(
      check.missing.map((what) => what[language]),
      language,
    ),
  );
  const detail =
    check.result === "unknown" ? { zh: `缺少：${missing.zh}`, en: `Missing: ${missing.en}` } : missing;
  return { title: fill(rule.name), detail };
}
