import { z } from "zod";
import { parseAmount } from "./amounts.ts";
import { Decimal } from "./decimal.ts";
import { showDecimal } from "./display.ts";
import { periodSchema } from "./facts.ts";
import type { Format } from "./figure.ts";
import { type Localized, localizedSchema } from "./language.ts";
import { exact, unknown, type Value } from "./value.ts";

const fieldBase = z.object({ label: localizedSchema, required: z.boolean().default(false) });

/** One of the terms that a pack asks for. Money is in the currency of the term named `currency`. */
export const termFieldSchema = z.discriminatedUnion("type", [
  fieldBase.extend({ type: z.literal("money") }),
  fieldBase.extend({ type: z.literal("percent") }),
  fieldBase.extend({ type: z.literal("date") }),
  fieldBase.extend({ type: z.literal("integer"), max: z.int() }),
  fieldBase.extend({
    type: z.literal("choice"),
    options: z.record(z.string(), localizedSchema),
    default: z.string().optional(),
  }),
]);
export type TermField = z.infer<typeof termFieldSchema>;
export type TermFields = Record<string, TermField>;

/** Terms by name, in their stored form: "50000000", "0.052", "leaseback". One that is not set is absent. */
export type Terms = Record<string, string>;

export type ParsedTerm = { term: string } | { problem: Localized };

const largestAmount = new Decimal("1e15");

function parseMoney(typed: string, currency: string | undefined): ParsedTerm {
  const amount = parseAmount(typed);
  if (!amount) {
    return {
      problem: {
        zh: "请输入金额，如 5000万 或 50,000,000",
        en: "Enter an amount, such as 50m or 50,000,000",
      },
    };
  }

  const value = new Decimal(amount.value);
  if (value.lessThanOrEqualTo(0) || value.greaterThanOrEqualTo(largestAmount) || value.decimalPlaces() > 2) {
    return {
      problem: {
        zh: "金额须大于零、小于一千万亿，且精确到分",
        en: "The amount must be above zero and below a thousand trillion, with at most two decimals",
      },
    };
  }

  if (amount.currency && currency && amount.currency !== currency) {
    return {
      problem: {
        zh: `金额的币种是 ${amount.currency}，而所选币种是 ${currency}`,
        en: `The amount is in ${amount.currency}, but the chosen currency is ${currency}`,
      },
    };
  }

  return { term: value.toString() };
}

function parsePercent(typed: string): ParsedTerm {
  const [, digits, sign] = /^(\d{1,2}(?:\.\d{1,6})?)\s*(%)?$/.exec(typed) ?? [];
  if (!digits)
    return {
      problem: { zh: "请输入低于 100% 的百分比，如 5.2%", en: "Enter a percentage below 100, such as 5.2%" },
    };

  const number = new Decimal(digits);
  if (!sign && number.greaterThan(0) && number.lessThan(1)) {
    const asFraction = number.times(100).toString();
    return {
      problem: {
        zh: `是 ${digits}% 还是 ${asFraction}%？请带上 % 号`,
        en: `Is that ${digits}% or ${asFraction}%? Add the % sign`,
      },
    };
  }

  return { term: number.dividedBy(100).toString() };
}

function parseTerm(field: TermField, typed: string, currency: string | undefined): ParsedTerm {
  switch (field.type) {
    case "money":
      return parseMoney(typed, currency);
    case "percent":
      return parsePercent(typed);
    case "date":
      return periodSchema.safeParse(typed).success
        ? { term: typed }
        : { problem: { zh: "请输入日期，如 2026-03-31", en: "Enter a date, such as 2026-03-31" } };
    case "integer":
      return /^\d+$/.test(typed) && Number(typed) >= 1 && Number(typed) <= field.max
        ? { term: String(Number(typed)) }
        : {
            problem: {
              zh: `请输入 1 到 ${field.max} 的整数`,
              en: `Enter a whole number from 1 to ${field.max}`,
            },
          };
    case "choice":
      return Object.hasOwn(field.options, typed)
        ? { term: typed }
        : { problem: { zh: "请从列表中选择", en: "Choose one from the list" } };
  }
}

/** Reads terms as people type them. The form and the server both call this, so they never disagree. */
export function parseTerms(
  fields: TermFields,
  typed: Partial<Record<string, string>>,
): { terms: Terms; problems: Record<string, Localized> } {
  const terms: Terms = {};
  const problems: Record<string, Localized> = {};

  const entered = (name: string) => {
    const field = fields[name];
    return typed[name]?.normalize("NFKC").trim() || (field?.type === "choice" ? field.default : undefined);
  };

  for (const [name, field] of Object.entries(fields)) {
    const text = entered(name);
    if (!text) {
      if (field.required) problems[name] = { zh: "必填", en: "Required" };
      continue;
    }

    const parsed = parseTerm(field, text, entered("currency"));
    if ("term" in parsed) terms[name] = parsed.term;
    else problems[name] = parsed.problem;
  }

  return { terms, problems };
}

/** Stored terms as a form shows them for editing. `parseTerms` gives the same terms back. */
export function typeTerms(fields: TermFields, terms: Terms): Record<string, string> {
  const type = (name: string, term: string) => {
    if (fields[name]?.type === "money") return showDecimal(term, 2);
    if (fields[name]?.type === "percent") return `${new Decimal(term).times(100).toString()}%`;
    return term;
  };

  return Object.fromEntries(Object.entries(terms).map(([name, term]) => [name, type(name, term)]));
}

export function termFormat(field: TermField): Format {
  return field.type === "choice" ? "text" : field.type;
}

export function termValue(name: string, field: TermField, terms: Terms): Value {
  const term = terms[name];
  if (term === undefined) return unknown(field.label);
  if (field.type === "date") return { type: "date", date: term };
  if (field.type === "choice") return { type: "text", text: term, label: field.options[term] };

  return exact(term, field.type === "money" ? (terms.currency ?? null) : null);
}
