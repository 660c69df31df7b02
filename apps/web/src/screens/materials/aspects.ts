import {
  type Books,
  type Description,
  type Language,
  type Localized,
  type Scope,
  scopeSchema,
  setsOfBooks,
  showDate,
} from "@tieout/shared";
import { locales } from "../../language/language.tsx";
import type { Pack } from "../../project/context.ts";
import type { Material, Party } from "../../project/queries.ts";

/** The things that a person can say about a whole material, and the part of its description that holds each. */
export const partOf = {
  kind: "kind",
  party: "partyId",
  period: "period",
  scope: "scope",
  books: "books",
  unit: "exponent",
  currency: "currency",
} as const satisfies Record<string, keyof Description>;

export type Aspect = keyof typeof partOf;

export const aspects: Aspect[] = ["party", "kind", "period", "scope", "books", "unit", "currency"];

export interface Answer {
  value: string | number;
  label: string;
  note?: string;
}

export const scopeNames: Record<Scope, Localized> = {
  consolidated: { zh: "合并", en: "Consolidated" },
  parent: { zh: "母公司", en: "Parent" },
  unspecified: { zh: "不区分", en: "Neither" },
};

export const booksNames: Record<Books, Localized> = {
  audited: { zh: "审计", en: "Audited" },
  management: { zh: "管理", en: "Management" },
  tax: { zh: "税务", en: "Tax" },
};

export const unitNames = new Map<number, Localized>([
  [0, { zh: "元", en: "Ones" }],
  [3, { zh: "千元", en: "Thousands" }],
  [4, { zh: "万元", en: "Ten thousands (万)" }],
  [6, { zh: "百万元", en: "Millions" }],
  [8, { zh: "亿元", en: "Hundred millions (亿)" }],
]);

export const commonCurrencies = ["CNY", "USD", "HKD", "EUR", "GBP", "JPY"];

/** What a person has said of this aspect. Undefined where it is left to Tieout. */
export function saidOf(aspect: Aspect, { guidance, declaredPartyId }: Material) {
  return aspect === "party" ? (declaredPartyId ?? undefined) : guidance[partOf[aspect]];
}

/** What is known of this aspect, from a person or from the file. */
export function showAspect(aspect: Aspect, material: Material, pack: Pack, language: Language) {
  const { guidance } = material;

  switch (aspect) {
    case "kind":
      return pack.kinds[guidance.kind ?? material.kind ?? ""]?.label[language];
    case "party":
      return material.party?.name;
    case "period":
      return guidance.period ?? material.period ?? undefined;
    case "scope": {
      const stated = material.scopes.filter((scope) => scope !== "unspecified");
      const scopes = guidance.scope ? [guidance.scope] : stated;
      return scopes.map((scope) => scopeNames[scope][language]).join(" + ") || undefined;
    }
    case "books": {
      const books = guidance.books ?? material.books;
      return books ? booksNames[books][language] : undefined;
    }
    case "unit":
      return unitNames.get(guidance.exponent ?? -1)?.[language];
    case "currency":
      return guidance.currency;
  }
}

interface Setting {
  pack: Pack;
  parties: Party[];
  /** The dates that are likely, the likeliest first. */
  periods: string[];
  language: Language;
}

/** The answers on offer. */
export function answersTo(aspect: Aspect, { pack, parties, periods, language }: Setting): Answer[] {
  switch (aspect) {
    case "kind":
      return Object.entries(pack.kinds).map(([value, { label }]) => ({ value, label: label[language] }));
    case "party":
      return parties.map(({ id, name, role }) => {
        const note = pack.roles[role]?.label[language];
        return { value: id, label: name, note: note === name ? undefined : note };
      });
    case "period":
      return periods.map((value) => ({ value, label: showDate(value, language) }));
    case "scope":
      return scopeSchema.options.map((value) => ({ value, label: scopeNames[value][language] }));
    case "books":
      return setsOfBooks.map((value) => ({ value, label: booksNames[value][language] }));
    case "unit":
      return [...unitNames].map(([value, name]) => ({ value, label: name[language] }));
    case "currency": {
      const names = new Intl.DisplayNames(locales[language], { type: "currency" });
      return commonCurrencies.map((value) => ({ value, label: value, note: names.of(value) }));
    }
  }
}
