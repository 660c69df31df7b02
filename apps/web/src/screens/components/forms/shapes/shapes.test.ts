import { Decimal, hashOf, mapValues } from "@tieout/shared";
import { planSchema, ruleSetSchema, skillSchema, templateSchema } from "@tieout/shared/components";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rule } from "../testing.ts";
import { entriesOf, newEntry } from "./entries.ts";
import { fieldsIn, filledOut, withField, withVariant } from "./field.ts";
import { bodyFields } from "./index.ts";
import { placeIn } from "./place.ts";
import { ruleSetFields } from "./rule-set.ts";
import { parseThreshold, typeThreshold } from "./threshold.ts";

const schemas = { rule_set: ruleSetSchema, plan: planSchema, skill: skillSchema, template: templateSchema };
const rules = ruleSetFields.rules;

/** What the form gives after adding an entry of every variant to every collection. */
function withEverything(fields, values) {
  const added = fieldsIn(fields, values).flatMap(([name, field]) => {
    if (field.type !== "list" && field.type !== "table") return [];

    const blank = newEntry(field, [], 0);
    if (field.type === "table")
      return [[name, { [blank.at]: { ...blank.values, ...(name === "settings" && { value: "1" }) } }]];

    const [by, variant] = Object.entries(field.fields).find(([, { type }]) => type === "variant") ?? [];
    const variants = variant
      ? Object.keys(variant.options).map((option) =>
          withVariant(field.fields, blank.values, { [by]: option }, {}),
        )
      : [blank.values];
    return [[name, variants.map((each) => withEverything(field.fields, each))]];
  });

  return { ...values, ...Object.fromEntries(added) };
}

/** The values as the form shows them, with its own idea of what each absent one means. */
function asShown(fields, values) {
  const shown = fieldsIn(fields, values).map(([name, field]) => {
    const value = values[name] ?? field.fallback;
    if (field.type === "group") return [name, asShown(field.fields, value)];
    if (field.type === "list") return [name, value.map((entry) => asShown(field.fields, entry))];
    return [name, field.type === "table" ? mapValues(value, (entry) => asShown(field.fields, entry)) : value];
  });

  return Object.fromEntries(shown);
}

test.each(Object.entries(schemas))(
  "every new part of a %s fits its schema, and shows its defaults",
  (kind, schema) => {
    const body = withEverything(bodyFields[kind], filledOut(bodyFields[kind]));

    expect(asShown(bodyFields[kind], body)).toEqual(schema.parse(body));
  },
);

test("an edit that is taken back restores the hash", () => {
  const { sideBySide, applies } = rules.fields;
  const ticked = withField(rule("a"), "sideBySide", sideBySide, true);
  const narrowed = withField(rule("a"), "applies", applies, "cash > 0");

  expect(hashOf(withField(ticked, "sideBySide", sideBySide, false))).toBe(hashOf(rule("a")));
  expect(hashOf(withField(narrowed, "applies", applies, ""))).toBe(hashOf(rule("a")));
});

test("another kind of rule drops the formula, and going back restores it", () => {
  const expert = withVariant(rules.fields, rule("a"), { kind: "expert" }, {});

  expect(expert).not.toHaveProperty("holds");
  expect(withVariant(rules.fields, expert, { kind: "hard" }, rule("a"))).toEqual(rule("a"));
});

test("a problem's place is given in the form's words", () => {
  const place = placeIn(ruleSetFields, { rules: [rule("a"), rule("b")] }, ["rules", 1, "detail", "zh"]);

  expect(place.map(({ en }) => en)).toEqual(["Rules", "Rule b", "Finding's detail"]);
});

test("a copy takes a code that no other rule has", () => {
  const entries = entriesOf(rules, [rule("cash.low"), rule("cash.low_2")]);

  expect(newEntry(rules, entries, 1, entries[0]).values).toEqual({ ...rule("cash.low"), code: "cash.low_3" });
});

test.each([
  ["130%", "percent", "1.3"],
  ["１３０ ％", "percent", "1.3"],
  ["-0.05%", "percent", "-0.0005"],
  ["500万", "money", "5000000"],
  ["1.5m", "money", "1500000"],
  ["1,000", "integer", "1000"],
  ["1.50", "ratio", "1.5"],
])("%s is read as a threshold", (typed, format, value) => {
  expect(parseThreshold(typed, format)).toEqual({ value });
});

test.each([
  ["130", "percent"],
  ["1.3", "percent"],
  ["", "percent"],
  ["1,5", "ratio"],
  ["130%", "ratio"],
  ["1e3", "ratio"],
  ["1.5", "integer"],
  ["USD 5m", "money"],
])("%s is refused as a %s", (typed, format) => {
  expect(parseThreshold(typed, format)).toHaveProperty("problem");
});

test("a threshold is shown in a form that reads back as the same number", () => {
  const numbers = fc.tuple(fc.bigInt(-(10n ** 15n), 10n ** 15n), fc.nat(8));

  fc.assert(
    fc.property(numbers, fc.constantFrom("percent", "ratio", "money"), ([digits, places], format) => {
      const value = new Decimal(digits.toString()).dividedBy(10 ** places).toFixed();
      expect(parseThreshold(typeThreshold(value, format), format)).toEqual({ value });
    }),
    { seed: 1 },
  );
});
