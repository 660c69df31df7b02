import { itemsOfSum, localizedSchema, scopeSchema, setsOfBooks, sumSchema } from "@tieout/shared";
import { z } from "zod";
import { inflowsSchema } from "./inflows/words.ts";
import { fieldsNamedBy, registerSchema, words } from "./register-schema.ts";

export const statementIds = ["balance_sheet", "income_statement", "cash_flow_statement"] as const;
export type StatementId = (typeof statementIds)[number];

const itemSchema = z.object({
  label: localizedSchema,
  statement: z.enum(statementIds),
  /** Its names in a table, the best first, before the two of `label`. `*` is any words, and `{a|b}` either. */
  names: words,
  /** Names that mean it only under the heading of its section, as "Borrowings" under "Current liabilities". */
  sectionNames: words,
  /** Names that count only where a sum bears them out, such as "Owners of the Company". */
  provenNames: words,
  /** Its field codes in data vendors' exports, whose amounts are the group's, in yuan. */
  codes: words,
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
  /** `unsigned`: positive however it is printed. `varies`: forms differ on its sign, so a sum decides. */
  sign: z.enum(["unsigned", "varies"]).optional(),
});

const taxFormSchema = z.object({
  titles: words,
  /** The headers of its columns for the year to date, and of its other columns of numbers. */
  columns: words,
  otherColumns: words,
  /** The labels of each item. Numbering and brackets do not matter. */
  lines: z.record(z.string(), words),
  /** The header of its line numbers, where they may stand before the labels or after them. */
  lineNumbers: words,
  /** An item may be spread over several lines and columns, such as goods and services. */
  addsUp: z.boolean().default(false),
});

/** Each is known by a whole heading, or by words that only its own sentence has. */
const auditOptions = z.record(z.string(), z.object({ headings: words, phrases: words }));

const shape = z.object({
  statements: z.record(
    z.enum(statementIds),
    z.object({
      label: localizedSchema,
      titles: words,
      /** A table with no title is read for this statement's items only if it has one of these, by no loose name. */
      anchors: words,
      /** The totals of sections that use the same words for their lines. The heading above a line tells which. */
      twinSections: z.array(z.array(z.string())).default([]),
      /** The total whose parts are printed in brackets where a statement works down to net assets. */
      deducted: z.string().optional(),
      /** Its last line. What follows under a new heading is a part of the whole, or a remark. */
      closing: z.string().optional(),
    }),
  ),
  items: z.record(z.string(), itemSchema),
  /** Sums that statements obey. They decide between two readings of a label, and confirm recognised digits. */
  sums: z.array(sumSchema).default([]),
  /** The names of the rows or columns in which an export describes its figures. */
  fields: z
    .object({
      period: words,
      /** Dates that are no period of the figures. */
      otherDates: words,
      /** The best first. */
      units: words,
      /** For each field, the scope that its codes mean. A row with another code is left out. */
      scopes: z.record(z.string(), z.record(z.string(), scopeSchema)).default({}),
    })
    .prefault({}),
  /** Words that show for whom statements were drawn up: an audit opinion anywhere, the others in a heading. */
  books: z.partialRecord(z.enum(setsOfBooks), words).default({}),
  registers: z.record(z.string(), registerSchema),
  inflows: inflowsSchema.optional(),
  taxReturns: z
    .object({
      /** The labels of the period that is taxed, and of the company. */
      period: words,
      taxpayer: words,
      /** Words in the titles of what follows a return. */
      schedules: words,
      forms: z.record(z.string(), taxFormSchema).default({}),
    })
    .prefault({}),
  auditReports: z
    .object({
      /** It has a `year`, an `audit_opinion` and an `audit_emphasis`. */
      register: z.string(),
      /** How an auditor begins. The words after that name the `statements`, and none of the `otherAudits` before them. */
      openings: words,
      statements: words,
      otherAudits: words,
      /** The options of those two fields, the gravest first. */
      opinions: auditOptions,
      emphases: auditOptions,
      /** Whole headings of what comes after the opinion and any emphasis. */
      ends: words,
    })
    .optional(),
  roles: z.record(
    z.string(),
    z.object({
      label: localizedSchema,
      names: words,
      /** Words in a heading that put the text under it in doubt: it may be about this party. */
      topics: words,
      /** A party that also has a role in the deal is listed under that one, as an owner that guarantees it is. */
      givesWay: z.boolean().default(false),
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
      /** The company at its top is a seller or an insurer, and does not say whose it is. */
      hasLetterhead: z.boolean().default(false),
      /** Its lists are shown, and no check reads them. */
      isBackground: z.boolean().default(false),
      /** A bank or a tax office issued it. Of its sentences and other tables, only titled statements are read. */
      isIssued: z.boolean().default(false),
      books: z.enum(setsOfBooks).optional(),
      /** The register that its labels and values fill in. */
      form: z.string().optional(),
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
    /** Words for a part of the business. Beside unknown words, they leave a flow out that would be doubted. */
    parts: words,
    /** Words for another way of counting, such as 备考. A figure beside one is left out. */
    bases: words,
    /** Words that open a cause or a description. The rest of their clause changes no figure. */
    digressions: words,
    /** Words that pass judgement on a figure. A clause with one does not narrow the figure before it. */
    comments: words,
    /** Other words that are safe near a figure. Any word in no list makes it need confirmation. */
    remarks: words,
    /** Words that make a figure a plan or a condition. */
    hypothetical: words,
    /** Words that make the rest of their paragraph one. */
    premises: words,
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

  expect(vocabulary.sums.flatMap(itemsOfSum), vocabulary.items, "sums");
  expect(
    vocabulary.sums.flatMap(({ otherTotal }) => otherTotal ?? []),
    vocabulary.items,
    "sums",
  );
  for (const { anchors, twinSections, deducted = [], closing = [] } of Object.values(vocabulary.statements)) {
    expect([anchors, ...twinSections, deducted, closing].flat(), vocabulary.items, "statements");
  }
  expect([vocabulary.underReviewRole], vocabulary.roles, "underReviewRole");
  for (const { lines } of Object.values(vocabulary.taxReturns.forms)) {
    expect(Object.keys(lines), vocabulary.items, "taxReturns");
  }
  expect([vocabulary.auditReports?.register ?? []].flat(), vocabulary.registers, "auditReports");
  for (const { form } of Object.values(vocabulary.kinds))
    expect(form ? [form] : [], vocabulary.registers, "kinds");
  for (const register of Object.values(vocabulary.registers)) {
    expect(fieldsNamedBy(register), register.fields, "registers");
    expect(Object.values(register.form?.roles ?? {}), vocabulary.roles, "registers");
  }
});

export type Vocabulary = z.infer<typeof vocabularySchema>;

/** Whether a party that has one role should take the other instead. */
export function outranks(role: string, held: string, { roles }: Pick<Vocabulary, "roles">): boolean {
  return held === "other" || (role !== "other" && roles[held]?.givesWay === true && !roles[role]?.givesWay);
}

export type { Ledger, Register } from "./register-schema.ts";
export type TaxForm = z.infer<typeof taxFormSchema>;
