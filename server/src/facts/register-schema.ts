import { fieldTypes, localizedSchema } from "@tieout/shared";
import { z } from "zod";

/** Case, width, spacing and Traditional characters never matter, so each wording is listed once. */
export const words = z.array(z.string().trim().min(1).max(200)).default([]);

/** Things that bear numbers, as machines do. A number that is listed twice is a duplicate, and both rows stay. */
const numbersSchema = z.object({
  by: z.literal("numbers"),
  unique: z.string(),
  /** A number that one or several things may share, such as an invoice's. */
  shared: z.string(),
  name: z.string(),
  /** The best measure of value first. */
  values: z.array(z.string()),
});

/** Records such as loans. Each row of one list counts, and a row that another list repeats counts once. */
const likenessSchema = z.object({
  by: z.literal("likeness"),
  name: z.string(),
  /** Names a row that has no `name`. */
  otherName: z.string().optional(),
  /** Where two lists differ in one of these, they disagree about one record. */
  values: z.array(z.string()),
  /** Two rows that differ in one of these are two records. */
  apart: z.array(z.string()).default([]),
  /** A name stands for one record, as an owner's does and a lender's does not. */
  isOnePerName: z.boolean().default(false),
});

/** How a table of records is known. */
const tableSchema = z.object({
  /** Its header has a field from each of these groups. */
  needs: z.array(z.array(z.string())),
  /** Words in its caption, its sheet's name or its file's. Only under one do loose headers meet `needs`. */
  titles: words,
  needsTitle: z.boolean().default(false),
  /** Words in a caption or a header that show it to be another table with the same columns. */
  lookAlikes: words,
  /** A column that holds two dates, and their fields. */
  span: z.object({ headers: words, from: z.string().optional(), to: z.string() }).optional(),
  /** The headers of a column that names whose each row is, and of one that gives its currency. */
  whose: words,
  currency: words,
  /** It is about the deal, so the company under review has it unless it names another party. */
  isOfDeal: z.boolean().default(false),
  /** The role of those whom it lists. Words on one of them may stand over their own table, or over this one. */
  listsRole: z.string().optional(),
  /** The names of rows that stand for several records at once. */
  lumps: words,
  /** The field that a year in the caption or a header fills. */
  year: z.string().optional(),
});

/** The fields that a ledger's rows are kept with. */
const ledgerFields = ["date", "money_in", "money_out", "balance"];

/**
 * A ledger lists an account's transactions. Its money may also come as an `amount`, with a sign or a `direction`,
 * and its `counterparty` as a `payer` and a `payee`. `account`, `holder` and `currency` may stand above the table.
 */
const ledgerSchema = z.object({
  /** Flags for money that came in, and for money that went out. */
  inWords: words,
  outWords: words,
  /** Words in a header or title that mark somebody's own books, where debit and credit are the other way round. */
  bookWords: words,
  /** Words in the name of a firm that keeps accounts for others. Its letterhead names no holder. */
  issuers: words,
});

export const registerSchema = z.object({
  label: localizedSchema,
  fields: z.record(
    z.string(),
    z.object({
      label: localizedSchema,
      type: z.enum(fieldTypes),
      /** A choice's, each with the `words` that mean it beside its id and label. */
      options: z.record(z.string(), z.object({ label: localizedSchema, words })).optional(),
      /** Its column headers, the best first. A header on two rows is read from top to bottom. */
      headers: words,
      /** Headers that any table might have. They count only beside another text field, such as a serial number. */
      looseHeaders: words,
      /** It is no sign of a list, and a cell of it that is not understood is left out with no word. */
      isAside: z.boolean().default(false),
    }),
  ),
  /** The fields that tell whether two rows describe the same thing. Without them, rules never see its rows. */
  identity: z.discriminatedUnion("by", [numbersSchema, likenessSchema]).optional(),
  table: tableSchema.optional(),
  /** A date that a file may state once for its whole list, after one of the field's headers. */
  statedOnce: z.string().optional(),
  ledger: ledgerSchema.optional(),
  /** A form gives one row, from labels and the values beside them, in a file of a kind that names it. */
  form: z
    .object({
      /** The role of the parties that a field names. */
      roles: z.record(z.string(), z.string()),
      /** The fields that a part of the form on another party repeats. */
      ofApplicant: words,
    })
    .optional(),
  /** In a list with no known number, a header with one of `words` and none of `except` may be the unique one. */
  numberHeaders: z.object({ words, except: words }).prefault({}),
  /** How the rows that list nothing begin: totals, signatures and remarks. */
  closingRows: words,
  /** What people type for "there is none". */
  placeholders: words,
});

export type Register = z.infer<typeof registerSchema>;
export type Numbers = z.infer<typeof numbersSchema>;
export type Likeness = z.infer<typeof likenessSchema>;
export type Ledger = z.infer<typeof ledgerSchema>;

/** The fields that name, number and value a row. One that the register lacks is "". */
export type Parts = Omit<Numbers, "by">;

/** Without an identity, the first field names a row. */
export function partsOf({ identity, ledger, fields }: Register): Parts {
  if (identity?.by === "numbers") return identity;
  if (identity)
    return { name: identity.name, unique: "", shared: identity.otherName ?? "", values: identity.values };

  const amounts = Object.keys(fields).filter((id) => fields[id]?.type === "amount");
  const values = ledger ? amounts.filter((id) => id !== "balance") : amounts;
  return { name: Object.keys(fields)[0] ?? "", unique: "", shared: "", values };
}

/** A row needs one of these. */
export function namingFields(register: Register): string[] {
  const { name, unique, shared } = partsOf(register);
  return [name, unique, shared].filter(Boolean);
}

/** The columns of a table that are no fields. Their names start with a character that no field's can. */
export const extras = { span: "#span", whose: "#whose", currency: "#currency" };

/** The headers of each column that a register's lists may have. */
export function headersOf({ fields, table }: Register) {
  const others = table
    ? ([
        [extras.span, table.span?.headers ?? []],
        [extras.whose, table.whose],
        [extras.currency, table.currency],
      ] as const)
    : [];

  return [
    ...Object.entries(fields).map(([field, { headers, looseHeaders }]) => ({ field, headers, looseHeaders })),
    ...others.map(([field, headers]) => ({ field, headers, looseHeaders: [] })),
  ];
}

/** Every field that a register's definition relies on. */
export function fieldsNamedBy(register: Register): string[] {
  const { identity, ledger, form, table, statedOnce } = register;
  const { name, unique, shared, values } = partsOf(register);

  return [
    [name, unique, shared, statedOnce, ...values],
    identity?.by === "likeness" ? identity.apart : [],
    ledger ? ledgerFields : [],
    Object.keys(form?.roles ?? {}),
    [table?.span?.from, table?.span?.to, table?.year, ...(table?.needs.flat() ?? [])],
  ].flatMap((ids) => ids.flatMap((id) => id || []));
}
