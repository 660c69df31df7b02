import { localizedSchema } from "@tieout/shared";
import { z } from "zod";

/** Case, width, spacing and Traditional characters never matter, so each wording is listed once. */
const words = z.array(z.string().trim().min(1).max(200)).default([]);

export const statementIds = ["balance_sheet", "income_statement", "cash_flow_statement"] as const;
export type StatementId = (typeof statementIds)[number];

const itemSchema = z.object({
  label: localizedSchema,
  statement: z.enum(statementIds),
  /** Its labels in a table, the best first. `*` stands for any words. */
  names: words,
  /** Labels that often mean it but may be wider or narrower. One counts only where none of `names` is printed. */
  looseNames: words,
  /** Labels under which a negative value is printed without its sign, such as 净亏损. */
  lossNames: words,
  /** What a sentence calls it. An item with none is never read from a sentence. */
  prose: words,
  /**
   * A cost, which is positive even where a statement prints its costs in brackets. One that is only
   * `usually` a cost, such as a tax, may be truly negative, so its sign is no clue to that habit.
   */
  cost: z.enum(["always", "usually"]).optional(),
});

const registerSchema = z.object({
  label: localizedSchema,
  fields: z.record(
    z.string(),
    z.object({
      label: localizedSchema,
      type: z.enum(["text", "amount"]),
      /** Its column headers, the best first. A header on two rows is read from top to bottom. */
      headers: words,
      /** Headers that any table might have. They count only beside another text field, such as a serial number. */
      looseHeaders: words,
    }),
  ),
  /** The fields that tell whether two rows describe the same thing. */
  identity: z.object({
    unique: z.string(),
    /** A number that one or several things may share, such as an invoice's. */
    shared: z.string(),
    name: z.string(),
    /** The best measure of value first. */
    values: z.array(z.string()),
  }),
  /** In a list with no known number, a header with one of `words` and none of `except` may be the unique one. */
  numberHeaders: z.object({ words, except: words }).prefault({}),
  /** How the rows that list nothing begin: totals, signatures and remarks. */
  closingRows: words,
  /** What people type for "there is none". */
  placeholders: words,
});

const shape = z.object({
  statements: z.record(
    z.enum(statementIds),
    z.object({
      label: localizedSchema,
      titles: words,
      /** A table with no title is read for this statement's items only if it has one of these, by no loose name. */
      anchors: words,
    }),
  ),
  items: z.record(z.string(), itemSchema),
  /** Sums that every statement obeys. They decide between two readings of a label. */
  sums: z.array(z.object({ total: z.string(), add: z.array(z.string()), subtract: words })).default([]),
  registers: z.record(z.string(), registerSchema),
  roles: z.record(
    z.string(),
    z.object({
      label: localizedSchema,
      names: words,
      /** Words in a heading that put the text under it in doubt: it may be about this party. */
      topics: words,
    }),
  ),
  underReviewRole: z.string(),
  kinds: z.record(
    z.string(),
    z.object({
      label: localizedSchema,
      /** Words in a file's title or name that mark this kind. */
      titles: words,
      /** A file without such a title is of the first kind that lists all of its statements, or its register. */
      holds: words,
      /** The role of the company in the title of such a file. */
      subjectRole: z.string().optional(),
      /** Its tables quote the statements, and never stand in for them. */
      secondHand: z.boolean().default(false),
    }),
  ),
  prose: z.object({
    /** How a file refers to its own company. */
    self: words,
    /** Words that mean it only as the subject of a clause: 客户2025年…, but not 前五大客户. */
    selfAsSubject: words,
    /** Words that refer to the company last named. */
    pronouns: words,
    /** Words for somebody else, or for a part of the company. Figures that follow them are not read. */
    strangers: words,
    /** The strangers that a passage names in passing, before it goes back to its subject. */
    counterparties: words,
    /** Words in the name of a firm that writes reports on others. Its letterhead names no subject. */
    advisers: words,
    /** Words that make a figure a plan or a condition. */
    hypothetical: words,
    /** Words that narrow the item after them, such as 有息. Unlike unknown words, they name no other owner. */
    qualifiers: words,
    /** Words that may stand before an item's name without changing what it means. */
    fillers: words,
  }),
});

/** The words by which a pack's materials are read. */
export const vocabularySchema = shape.superRefine((vocabulary, context) => {
  const expect = (ids: string[], defined: object, where: string) => {
    for (const id of ids.filter((each) => !Object.hasOwn(defined, each))) {
      context.addIssue({ code: "custom", path: [where], message: `"${id}" is not defined` });
    }
  };

  const summed = vocabulary.sums.flatMap((sum) => [sum.total, ...sum.add, ...sum.subtract]);
  expect(summed, vocabulary.items, "sums");
  expect([vocabulary.underReviewRole], vocabulary.roles, "underReviewRole");
  for (const { identity, fields } of Object.values(vocabulary.registers)) {
    expect([identity.unique, identity.shared, identity.name, ...identity.values], fields, "registers");
  }
});

export type Vocabulary = z.infer<typeof vocabularySchema>;
export type Register = z.infer<typeof registerSchema>;
