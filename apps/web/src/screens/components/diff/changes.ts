import { canonical, entryOf, joinList, type Localized, languageSchema, localize } from "@tieout/shared";
import type { ShippedComponent } from "@tieout/shared/components";
import { entriesOf, titleOf } from "../forms/shapes/entries.ts";
import {
  type Field,
  type FieldOf,
  type Fields,
  fieldsIn,
  isValues,
  listOf,
  textOf,
  type Values,
  valuesOf,
  wordsOf,
} from "../forms/shapes/field.ts";
import { bodyFields } from "../forms/shapes/index.ts";
import { type Known, namesAmong } from "../forms/shapes/names.ts";
import { typeThreshold } from "../forms/shapes/threshold.ts";
import { strings as formStrings } from "../forms/strings.ts";
import { matchEntries } from "./match.ts";
import { strings } from "./strings.ts";

export interface ValueChange {
  type: "value";
  label: Localized;
  /** Null where it had, or has, no value. */
  before: Localized | null;
  after: Localized | null;
  /** Prose and formulas have their changed words marked. A threshold stands beside its entry's title. */
  style: "plain" | "prose" | "formula" | "threshold";
}

/** A part of a body in which something changed: a collection, or one of its entries. */
export interface PartChange {
  type: "part";
  label: Localized;
  fate: "kept" | "added" | "removed";
  /** Its places in its list, counted from one. */
  move?: { from: number; to: number };
  changes: Change[];
}

export type Change = ValueChange | PartChange;

const same = (text: string): Localized => ({ zh: text, en: text });

function part(label: Localized, changes: Change[]): PartChange[] {
  return changes.length > 0 ? [{ type: "part", label, fate: "kept", changes }] : [];
}

function show(field: Field, value: unknown, siblings: Values, known?: Known): Localized | null {
  const texts = (Array.isArray(value) ? listOf(value) : [value]).map(textOf).filter(Boolean);
  if (texts.length === 0) return null;

  const listed = (labelOf: (name: string) => Localized | undefined) =>
    localize((language) =>
      joinList(
        texts.map((name) => labelOf(name)?.[language] ?? name),
        language,
      ),
    );

  switch (field.type) {
    case "flag":
      return value ? strings.yes : strings.no;
    case "threshold":
      return same(typeThreshold(textOf(value), textOf(siblings.format)));
    case "choice":
    case "variant":
    case "ticks":
      return listed((name) => entryOf(field.options, name)?.label);
    case "name":
    case "names": {
      const labels = known ? namesAmong(field.among, known) : {};
      return listed((name) => entryOf(labels, name));
    }
    default:
      return same(texts.join("\n"));
  }
}

const styles: Partial<Record<Field["type"], ValueChange["style"]>> = {
  text: "prose",
  names: "prose",
  ticks: "prose",
  formula: "formula",
  formulas: "formula",
  blank: "formula",
  threshold: "threshold",
};

/** Stands in for a field that no form describes, so that its change still shows. */
function undescribed(name: string, value: unknown): Field {
  const label = same(name);
  const isNested = isValues(value) || listOf(value).some(isValues);

  return isNested ? { type: "group", label, fields: {} } : { type: "code", label };
}

function membersOf(value: unknown): Values {
  return Array.isArray(value)
    ? Object.fromEntries(listOf(value).map((each, index) => [index + 1, each]))
    : valuesOf(value);
}

function compareWords({ label }: Field, before: Localized, after: Localized): ValueChange[] {
  return languageSchema.options
    .filter((language) => before[language] !== after[language])
    .map((language) => ({
      type: "value",
      label: formStrings.inLanguage(label, language),
      before: before[language] ? same(before[language]) : null,
      after: after[language] ? same(after[language]) : null,
      style: "prose",
    }));
}

function compareEntries(
  field: FieldOf<"list" | "table">,
  was: unknown,
  is: unknown,
  known?: Known,
): Change[] {
  const matches = matchEntries(field, entriesOf(field, was), entriesOf(field, is));

  return matches.flatMap(({ before, after, moved }): Change[] => {
    const entry = after ?? before;
    const changes = compare(field.fields, before?.values ?? {}, after?.values ?? {}, known);
    if (!entry || (before && after && !moved && changes.length === 0)) return [];

    const fate = !before ? "added" : !after ? "removed" : "kept";
    const move = moved ? { from: Number(before?.at) + 1, to: Number(after?.at) + 1 } : undefined;
    return [{ type: "part", label: titleOf(field, entry), fate, move, changes }];
  });
}

function compareField(name: string, field: Field, before: Values, after: Values, known?: Known): Change[] {
  const was = entryOf(before, name) ?? field.fallback;
  const is = entryOf(after, name) ?? field.fallback;
  if (canonical(was) === canonical(is)) return [];

  switch (field.type) {
    case "list":
    case "table":
      return part(field.label, compareEntries(field, was, is, known));
    case "group":
      return part(field.label, compare(field.fields, membersOf(was), membersOf(is), known));
    case "words":
    case "pattern":
      return compareWords(field, wordsOf(was), wordsOf(is));
    default: {
      const shown = { before: show(field, was, before, known), after: show(field, is, after, known) };
      if (!shown.before && !shown.after) return [];

      return [{ type: "value", label: field.label, ...shown, style: styles[field.type] ?? "plain" }];
    }
  }
}

function compare(fields: Fields, before: Values, after: Values, known?: Known): Change[] {
  const all = new Map([...fieldsIn(fields, after), ...fieldsIn(fields, before)]);
  for (const [name, value] of Object.entries({ ...before, ...after })) {
    if (!all.has(name)) all.set(name, undescribed(name, value));
  }

  return [...all].flatMap(([name, field]) => compareField(name, field, before, after, known));
}

/** A scope's fields are the project's own choices, such as its size. */
function scopeFields(known?: Known): Fields {
  const choices = Object.entries(known?.glossary.terms ?? {}).flatMap(([name, term]): [string, Field][] => {
    if (term.type !== "choice") return [];

    const options = Object.entries(term.options).map(([option, label]) => [option, { label }] as const);
    return [[name, { type: "ticks", label: term.label, options: Object.fromEntries(options) }]];
  });

  return Object.fromEntries(choices);
}

function envelopeOf({ title, effectiveFrom, scope, dependencies }: ShippedComponent): Values {
  return { title, effectiveFrom, scope, dependencies };
}

/** What differs between two versions, in the forms' words. With `known`, names are given by their labels. */
export function changesBetween(
  before: ShippedComponent | null,
  after: ShippedComponent,
  known?: Known,
): Change[] {
  const envelope: Fields = {
    title: { type: "words", label: strings.title },
    effectiveFrom: { type: "code", label: strings.effectiveFrom },
    scope: { type: "group", label: strings.scope, fields: scopeFields(known) },
    dependencies: { type: "names", among: "components", label: strings.dependencies },
  };

  return [
    ...compare(bodyFields[after.kind], before?.body ?? {}, after.body, known),
    ...part(strings.about, compare(envelope, before ? envelopeOf(before) : {}, envelopeOf(after), known)),
  ];
}
