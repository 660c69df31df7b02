import { canonical, entryOf, type Localized } from "@tieout/shared";

/** A body, or a part of one, as it stands in a draft: it may be half written, or come from a faulty file. */
export type Values = Record<string, unknown>;

export interface Labelled {
  label: Localized;
  hint?: Localized;
}

/** The kinds of name that a field may choose among. */
export type Among = "needs" | "values" | "series" | "inputs" | "rule_set" | "skill" | "components";

export interface Collection {
  /** A list keeps its entries in order, and a table keeps them by name. */
  type: "list" | "table";
  /** Panes put the open entry beside the list. Rows unfold in place. */
  layout: "panes" | "rows";
  fields: Fields;
  /** The field that names an entry to people. */
  titleField: string;
  /** The field by which an entry of a list is known from one version to the next. */
  idField?: string;
  /** What a new entry's name or id starts with. */
  stem: string;
  add: Localized;
}

type Control =
  | { type: "code" | "formula" | "blank" | "formulas" | "flag" | "threshold" }
  | { type: "words" | "pattern" }
  | { type: "text"; rows: number }
  | { type: "integer"; least: number; most: number }
  | { type: "choice" | "ticks"; options: Record<string, Labelled> }
  /** A choice that brings fields of its own, which follow it. */
  | { type: "variant"; options: Record<string, Labelled & { fields?: Fields }> }
  | { type: "name" | "names"; among: Among }
  | { type: "group"; fields: Fields }
  | Collection;

/** One field of a body. The form draws it, and the diff words its changes, from this alone. */
export type Field = Labelled &
  Control & {
    /** What its absence means. The form leaves that value out of the body. */
    fallback?: unknown;
    /** It is left out of the body while it is empty. */
    optional?: true;
    /** `half` shares a line with the next. `row` stays in view while its entry is folded. */
    place?: "half" | "row";
  };

export type Fields = Record<string, Field>;
export type FieldOf<Type extends Field["type"]> = Field & { type: Type };

/** Does not compile while the schema has a field that the form lacks. */
export type FieldsFor<Shape> = Record<keyof Shape, Field>;

/** The options of the variant field `By` of a union, each with the fields that only its member has. */
export type VariantsFor<Union extends Record<By, string>, By extends string> = {
  [Member in Union as Member[By]]: Labelled & { fields?: FieldsFor<Omit<Member, keyof Union>> };
};

export function isValues(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valuesOf(value: unknown): Values {
  return isValues(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textOf(value: unknown): string {
  if (value === undefined || value === null) return "";
  return typeof value === "string" ? value : canonical(value);
}

export function wordsOf(value: unknown): Localized {
  const { zh, en } = valuesOf(value);
  return { zh: textOf(zh), en: textOf(en) };
}

/** The fields that these values have, in order, with those of their chosen variant. */
export function fieldsIn(fields: Fields, values: Values): [string, Field][] {
  return Object.entries(fields).flatMap(([name, field]): [string, Field][] => {
    const variant = field.type === "variant" ? entryOf(field.options, textOf(values[name])) : undefined;
    return [[name, field], ...Object.entries(variant?.fields ?? {})];
  });
}

function blankValue(field: Field): unknown {
  switch (field.type) {
    case "words":
    case "pattern":
      return { zh: "", en: "" };
    case "formulas":
    case "names":
    case "ticks":
    case "list":
      return [];
    case "table":
    case "group":
      return {};
    case "flag":
      return false;
    case "choice":
    case "variant":
      return Object.keys(field.options)[0];
    default:
      return "";
  }
}

/** The values, with a blank for each field that they need and lack. */
export function filledOut(fields: Fields, values: Values = {}): Values {
  const blanksFor = (known: Values) =>
    fieldsIn(fields, known)
      .filter(([, field]) => !field.optional && field.fallback === undefined)
      .map(([name, field]): [string, unknown] => [name, blankValue(field)]);

  // The first pass settles the variant, whose own fields the second adds.
  const settled = { ...Object.fromEntries(blanksFor(values)), ...values };
  return { ...Object.fromEntries(blanksFor(settled)), ...values };
}

/** Sets one field. A value that says no more than its absence is left out, so undoing an edit restores the hash. */
export function withField(values: Values, name: string, field: Field, value: unknown): Values {
  const unsaid = field.optional ? blankValue(field) : field.fallback;
  if (unsaid === undefined || canonical(value) !== canonical(unsaid)) return { ...values, [name]: value };

  const { [name]: _dropped, ...rest } = values;
  return rest;
}

/** Chooses another variant. `earlier` holds what was typed under other variants, to be taken back where it fits. */
export function withVariant(fields: Fields, values: Values, choice: Values, earlier: Values): Values {
  const before = new Set(fieldsIn(fields, values).map(([name]) => name));
  const after = new Set(fieldsIn(fields, { ...values, ...choice }).map(([name]) => name));
  const kept = Object.entries(values).filter(([name]) => after.has(name) || !before.has(name));
  const restored = Object.entries(earlier).filter(([name]) => after.has(name) && !before.has(name));

  return filledOut(fields, { ...Object.fromEntries([...restored, ...kept]), ...choice });
}
