import {
  type Language,
  showValue,
  type TermField,
  type Terms,
  termFormat,
  termValue,
  typeTerms,
} from "@tieout/shared";

/** Null for a term that is not set. Nothing is rounded away: two terms that differ never look alike. */
export function showTerm(name: string, field: TermField, terms: Terms, language: Language): string | null {
  const term = terms[name];
  if (term === undefined) return null;
  if (field.type === "percent") return typeTerms({ [name]: field }, terms)[name] ?? null;

  const isRound = (language === "zh" ? /^\d+00$/ : /^\d+0000$/).test(term);
  const format = field.type === "money" && !isRound ? "exact_money" : termFormat(field);

  return showValue(termValue(name, field, terms), format, language);
}
