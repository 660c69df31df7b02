import { z } from "zod";
import { currencySchema, scopeSchema, setsOfBooks } from "../facts.ts";
import { entryOf, type Glossary } from "../snapshot.ts";
import { type SourceProblem, sourceNameSchema, unnamed } from "./data-source.ts";

const column = sourceNameSchema;
const name = z.string().max(80);

const exponent = z.object({ value: z.int().min(0).max(12) });
const currency = z.object({ value: currencySchema });

/** Each of scope, unit and currency is one value for all records, or stands in a column. */
const figures = z.object({
  /** A period's last day, its month or its year. */
  periodColumn: column,
  scope: z.union([
    z.object({ value: scopeSchema }),
    z.object({ column, codes: z.record(sourceNameSchema, scopeSchema) }),
  ]),
  /** A value is a power of ten. A column holds words, such as 万元 or thousand. */
  unit: z.union([exponent, z.object({ column })]),
  currency: z.union([currency, z.object({ column })]),
});

const mappingSchema = z.discriminatedUnion("form", [
  /** A record for each figure. `items` gives the item of each code in `itemColumn`. */
  figures.extend({
    form: z.literal("long"),
    itemColumn: column,
    valueColumn: column,
    items: z.record(sourceNameSchema, name),
  }),
  /** A record for each period. `items` gives the item of each column. */
  figures.extend({ form: z.literal("wide"), items: z.record(column, name) }),
  /** A record for each row of a register. `fields` gives the column of each field. */
  z.object({
    form: z.literal("register"),
    register: name,
    fields: z.record(name, column),
    unit: exponent,
    currency,
  }),
]);
export type CardMapping = z.infer<typeof mappingSchema>;

/** One view of a source, mapped onto a pack's items or onto one of its registers. */
export const dataCardSchema = z.object({
  /** The id of its data source. */
  source: z.string().max(80),
  view: sourceNameSchema,
  /** A company's records are those that have its key in this column. */
  keyColumn: column,
  books: z.enum(setsOfBooks).optional(),
  /** How many decimals its amounts are exact to, since some sources drop the zeros at the end. */
  decimals: z.int().min(0).max(8).default(2),
  mapping: mappingSchema,
});
export type DataCard = z.infer<typeof dataCardSchema>;

/** All that is read of the view, with the key first. */
export function columnsOf({ keyColumn, mapping }: DataCard): string[] {
  if (mapping.form === "register") return [...new Set([keyColumn, ...Object.values(mapping.fields)])];

  const { periodColumn, scope, unit, currency: money } = mapping;
  const aspects = [scope, unit, money].flatMap((aspect) => ("column" in aspect ? aspect.column : []));
  const values =
    mapping.form === "long" ? [mapping.itemColumn, mapping.valueColumn] : Object.keys(mapping.items);

  return [...new Set([keyColumn, periodColumn, ...aspects, ...values])];
}

type Names = Pick<Glossary, "items" | "registers">;
type Mapping<Form> = CardMapping & { form: Form };

function problem(path: string[], zh: string, en: string): SourceProblem {
  return { path: ["mapping", ...path], text: { zh, en } };
}

function registerProblems({ register, fields }: Mapping<"register">, { registers }: Names): SourceProblem[] {
  const known = entryOf(registers, register);
  if (!known)
    return [problem(["register"], `没有名为 ${register} 的台账。`, `No register is called ${register}.`)];
  if (Object.keys(fields).length === 0)
    return [problem(["fields"], "请至少为一个字段指定列。", "Give at least one field a column.")];

  const columns = Object.values(fields);
  return Object.entries(fields).flatMap(([field, source], index) => {
    const path = ["fields", field];
    if (!entryOf(known.fields, field))
      return problem(path, `该台账没有字段 ${field}。`, `This register has no field called ${field}.`);
    if (columns.indexOf(source) < index)
      return problem(path, `列 ${source} 已用于另一个字段。`, `Another field has the column ${source}.`);

    return unnamed({ [field]: source }, "mapping", "fields");
  });
}

function itemProblems({ items }: Mapping<"long" | "wide">, names: Names): SourceProblem[] {
  const mapped = Object.values(items);
  if (mapped.length === 0) return [problem(["items"], "请至少对应一个科目。", "Map at least one item.")];

  return Object.entries(items).flatMap(([source, item], index) => {
    const path = ["items", source];
    const label = entryOf(names.items, item)?.label;
    if (!label) return problem(path, `没有名为 ${item} 的科目。`, `No item is called ${item}.`);
    if (mapped.indexOf(item) < index)
      return problem(path, `「${label.zh}」已对应过一次。`, `${label.en} is already mapped.`);

    return unnamed({ [source]: source }, "mapping", "items");
  });
}

function figureProblems(mapping: Mapping<"long" | "wide">, names: Names): SourceProblem[] {
  const { periodColumn, scope } = mapping;
  const own = mapping.form === "long" && { itemColumn: mapping.itemColumn, valueColumn: mapping.valueColumn };
  const lacksCodes = "codes" in scope && Object.keys(scope.codes).length === 0;

  return [
    ...unnamed({ periodColumn, ...own }, "mapping"),
    ...(["scope", "unit", "currency"] as const).flatMap((key) => {
      const aspect = mapping[key];
      return "column" in aspect ? unnamed({ column: aspect.column }, "mapping", key) : [];
    }),
    ...(lacksCodes
      ? [problem(["scope", "codes"], "请说明该列的取值各代表哪种口径。", "Say which scope each code means.")]
      : []),
    ...itemProblems(mapping, names),
  ];
}

/** `sources` are the ids of the data sources that the card depends on. */
export function dataCardProblems(card: DataCard, names: Names, sources: string[]): SourceProblem[] {
  const { source, view, keyColumn, mapping } = card;
  const text = {
    zh: "请选择一个数据源，并把它列为依赖。",
    en: "Choose a data source, and list it as a dependency.",
  };

  return [
    ...(sources.includes(source) ? [] : [{ path: ["source"], text }]),
    ...unnamed({ view, keyColumn }),
    ...(mapping.form === "register" ? registerProblems(mapping, names) : figureProblems(mapping, names)),
  ];
}
