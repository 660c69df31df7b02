import type { CheckedFiles, ReadFiles } from "@tieout/server/review";
import { Decimal, type Evidence, type Language } from "@tieout/shared";

// The shapes in this file are documented, and programs rely on them.

function sourceOf({ file, place, quote }: Evidence) {
  const { kind: _kind, ...where } = place;
  return { file, ...("page" in where ? { page: where.page } : where), quote };
}

/** With at least this many decimals, and never rounded to fewer than `most`. */
function fixed(value: string, least: number, most: number): string {
  const rounded = new Decimal(value).toDecimalPlaces(most);
  return rounded.toFixed(Math.max(least, rounded.decimalPlaces()));
}

export function readingJson({ materials, facts }: ReadFiles, language: Language) {
  return {
    materials: materials.map(({ file, status, reason }) => ({ file, status, reason: reason?.[language] })),
    facts: facts.map(
      ({ party, item, period, scope, currency, value, status, doubts = [], books, restated, evidence }) => ({
        party,
        item,
        period,
        scope,
        currency,
        value: fixed(value, 2, 10),
        status,
        doubts,
        books,
        restated: restated || undefined,
        source: sourceOf(evidence),
      }),
    ),
  };
}

export function checksJson({ checks, metrics }: CheckedFiles, language: Language) {
  return {
    checks: checks.map(
      ({
        code,
        result,
        subject: { party, item, period, scope },
        title,
        detail,
        evidence,
        rule,
        notRun,
        raises,
        asks,
      }) => ({
        code,
        kind: rule.kind,
        result,
        notRun: notRun || undefined,
        raises,
        asks: asks.map((what) => what[language]),
        party,
        item,
        period,
        scope,
        message: [title[language], detail[language]].filter(Boolean).join(language === "zh" ? "。" : ". "),
        evidence: evidence.map(sourceOf),
      }),
    ),
    metrics: metrics.map(({ id, value }) => ({
      id,
      value: value.type === "number" ? fixed(value.value, 4, 8) : null,
    })),
  };
}
