import { z } from "zod";
import type { Amount } from "./decimal.ts";
import type { Evidence } from "./evidence.ts";
import type { Localized } from "./language.ts";

export const scopeSchema = z.enum(["consolidated", "parent", "unspecified"]);
export type Scope = z.infer<typeof scopeSchema>;

export const periodSchema = z.iso.date().regex(/^(19|20)/);
export const currencySchema = z.string().regex(/^[A-Z]{3}$/);

/** For whom a material's figures were drawn up, from the most trusted to the least. */
export const setsOfBooks = ["audited", "management", "tax"] as const;
export type Books = (typeof setsOfBooks)[number];

/**
 * Why a figure needs confirmation. `digits`: recognised from a picture, and confirmed by no sum. `label`: the
 * row may be another item. `source`: a person ruled on it, and its source has changed since.
 */
export type Doubt = "unit" | "currency" | "period" | "scope" | "digits" | "label" | "party" | "source";

/** Where a figure stood in its file, from the most authoritative to the least. */
export const standings = ["statement", "summary", "sentence", "note", "transition"] as const;
export type Standing = (typeof standings)[number];

export type FactStatus = "read" | "needs_confirmation";

export interface FactKey {
  /** Null for the company under review, else the other party's name. */
  party: string | null;
  item: string;
  /** The period's last day, as YYYY-MM-DD. Flows are year to date; an opening balance is the day before. */
  period: string;
  scope: Scope;
}

/** One value read from evidence. */
export interface Fact extends FactKey, Amount {
  currency: string;
  status: FactStatus;
  doubts?: Doubt[];
  standing: Standing;
  /** True when the statement printed it beside a later period, as the comparative. */
  comparative: boolean;
  /** True when its column says that it was restated or adjusted since it was first reported. */
  restated?: boolean;
  /** True when the rows printed above it add up to it exactly, whatever their labels. */
  footed?: boolean;
  /** Its material's, where that is known. */
  books?: Books;
  /** Set where a reviewer chose this figure, or its whole file, over those that differ. */
  chosen?: { by: "figure" | "file"; at: string };
  evidence: Evidence;
}

export const fieldTypes = ["text", "amount", "date", "percent", "number", "choice"] as const;
export type FieldType = (typeof fieldTypes)[number];

/** A column of a register. */
export interface RegisterField {
  label: Localized;
  type: FieldType;
  /** A choice's, by id. */
  options?: Record<string, { label: Localized; words?: string[] }>;
}

/**
 * A cell of a register. All but amounts are kept as text: a date as YYYY-MM-DD, 51% as 0.51, and a choice as its
 * option's id.
 */
export type Field<Source = Evidence> = { evidence: Source } & (
  | {
      kind: "text";
      text: string;
      /** From a picture, so any character may be wrong. */
      recognised?: true;
      /** Left out where it is "read". */
      status?: FactStatus;
    }
  | (Amount & {
      kind: "amount";
      currency: string;
      status: FactStatus;
      /** Nothing states its unit or currency. */
      lacksUnit?: true;
    })
);

/** One row of a list in a material, such as a machine in the `assets` register. Blank cells are left out. */
export interface RegisterRow {
  register: string;
  party: string | null;
  /** Rows of one register with the same identity describe the same thing. */
  identity: string;
  /** What a person calls that identity, such as the serial number as it was first typed. */
  label: string;
  /** The field whose cell gave the row its identity. */
  identifiedBy: string;
  fields: Record<string, Field>;
}

/** A person's word that a party has nothing to list in a register, which differs from nobody knowing. */
export interface EmptyRegister extends Pick<RegisterRow, "register" | "party"> {
  evidence: Evidence;
}
