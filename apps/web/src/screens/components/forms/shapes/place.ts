import { entryOf, type Localized } from "@tieout/shared";
import type { Path } from "../context.ts";
import { entriesOf, titleOf } from "./entries.ts";
import { type Fields, fieldsIn, type Values, valuesOf } from "./field.ts";

/** The way to a path in the form's words, as far as the form describes it. */
export function placeIn(fields: Fields, values: Values, [name, ...rest]: Path): Localized[] {
  const field = fieldsIn(fields, values).find(([each]) => each === name)?.[1];
  if (!field) return [];

  const value = entryOf(values, String(name));
  if (field.type === "group") return [field.label, ...placeIn(field.fields, valuesOf(value), rest)];
  if (field.type !== "list" && field.type !== "table") return [field.label];

  const entry = entriesOf(field, value).find(({ at }) => at === rest[0]);
  if (!entry) return [field.label];

  return [field.label, titleOf(field, entry), ...placeIn(field.fields, entry.values, rest.slice(1))];
}
