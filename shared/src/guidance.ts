import { z } from "zod";
import { currencySchema, periodSchema, scopeSchema, setsOfBooks } from "./facts.ts";

/** One table of a material: a sheet (null in a CSV file), a Word table, or all the rows on a page. */
export const tableRefSchema = z.union([
  z.strictObject({ sheet: z.string().max(200).nullable() }),
  z.strictObject({ table: z.int().positive() }),
  z.strictObject({ page: z.int().positive() }),
]);
export type TableRef = z.infer<typeof tableRefSchema>;

/** A list whose headers were not understood, as a person explained it. Rows and columns count from 1, in its grid. */
export const listMappingSchema = z.object({
  register: z.string().max(60),
  table: tableRefSchema,
  /** The first row that lists something. */
  firstRow: z.int().positive(),
  /** The column of each field. */
  columns: z.record(z.string().max(60), z.int().positive()),
  /** It has no totals or remarks, so every line from the first row on is a row, however it looks. */
  isPlain: z.literal(true).optional(),
});
export type ListMapping = z.infer<typeof listMappingSchema>;

const column = z.int().positive();

/** A table of records, under one header row, as a data card explained it. Columns count from 1. */
const figureMappingSchema = z.object({
  period: column,
  scope: z.object({ column, codes: z.record(z.string(), scopeSchema) }).optional(),
  unit: column.optional(),
  currency: column.optional(),
  /** Where each record has one figure, the column whose code says which. */
  code: column.optional(),
  items: z.array(z.object({ item: z.string(), column, code: z.string().optional() })),
});
export type FigureMapping = z.infer<typeof figureMappingSchema>;

/** What people have said about one version of a material. Each part outranks what Tieout would work out. */
export const guidanceSchema = z
  .object({
    kind: z.string().max(60),
    books: z.enum(setsOfBooks),
    /** The date of its statements: the end of the latest period in them. */
    period: periodSchema,
    scope: scopeSchema,
    /** The power of ten of its amounts: 4 for 万元. A unit in the cell itself still holds. */
    exponent: z.int().min(0).max(12),
    currency: currencySchema,
    lists: z.array(listMappingSchema).max(50),
    figures: figureMappingSchema,
  })
  .partial();
export type Guidance = z.infer<typeof guidanceSchema>;

const parts = guidanceSchema.shape;

/** Changes to a material's guidance and party. A part that is left out stays, and null hands it back to Tieout. */
export const descriptionSchema = z.object({
  partyId: z.string().nullish(),
  kind: parts.kind.nullable(),
  books: parts.books.nullable(),
  period: parts.period.nullable(),
  scope: parts.scope.nullable(),
  exponent: parts.exponent.nullable(),
  currency: parts.currency.nullable(),
  lists: parts.lists.nullable(),
});
export type Description = z.infer<typeof descriptionSchema>;
