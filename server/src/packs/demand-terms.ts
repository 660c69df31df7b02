import { localize, parseTerms, Refusal, type TermFields, type Terms } from "@tieout/shared";

/** Refuses terms with any problem, naming each field. */
export function demandTerms(fields: TermFields, typed: Partial<Record<string, string>>): Terms {
  const { terms, problems } = parseTerms(fields, typed);
  if (Object.keys(problems).length === 0) return terms;

  const text = localize((language) =>
    Object.entries(problems)
      .map(([name, problem]) => `${fields[name]?.label[language]}: ${problem[language]}`)
      .join("; "),
  );
  throw new Refusal("invalid", "terms.invalid", text);
}
