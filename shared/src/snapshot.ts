import { z } from "zod";
import type { EmptyRegister, Fact, RegisterField, RegisterRow } from "./facts.ts";
import { formatSchema } from "./figure.ts";
import { type Localized, localizedSchema } from "./language.ts";
import type { Sum } from "./sums.ts";
import type { TermFields, Terms } from "./terms.ts";

/** A named formula, such as a ratio. */
export const metricSchema = z.object({
  label: localizedSchema,
  formula: z.string(),
  format: formatSchema,
  /** How it is worked out, for people who do not read formulas. */
  method: localizedSchema,
});
export type Metric = z.infer<typeof metricSchema>;

/** A threshold. */
export const settingSchema = z.object({
  label: localizedSchema,
  value: z.string().regex(/^-?\d+(\.\d+)?$/),
  format: formatSchema,
  /** True until a rule owner replaces it with the company's own. */
  example: z.boolean(),
});
export type Setting = z.infer<typeof settingSchema>;

interface Labelled {
  label: Localized;
}

/** Every name that a formula may use. */
export interface Glossary {
  items: Record<string, Labelled & { statement: string }>;
  statements: Record<string, Labelled>;
  /** The kinds of material. Not every stored snapshot has them. */
  kinds?: Record<string, Labelled>;
  registers: Record<string, Labelled & { fields: Record<string, Labelled & Partial<RegisterField>> }>;
  /** The sums that statements obey. Not every stored snapshot has them. */
  sums?: Sum[];
  terms: TermFields;
  settings: Record<string, Setting>;
  metrics: Record<string, Metric>;
}

export interface SnapshotMaterial {
  versionId: string;
  file: string;
  status: "read" | "partial" | "unreadable";
  kind: string | null;
  party: string | null;
  /** Nobody had said whose it is, so its own figures were left out. */
  awaitsParty?: true;
}

/** What one run saw. It holds its own glossary, so that an old figure can always be worked out again. */
export interface Snapshot {
  /** The company under review, where it is known. */
  company: string | null;
  parties: { name: string; role: string }[];
  /** In the order of upload. */
  materials: SnapshotMaterial[];
  /** Every statement of every figure, including those that disagree. */
  facts: Fact[];
  rows: RegisterRow[];
  emptyRegisters?: EmptyRegister[];
  /** Versions no longer in use that entries in its registers once cited. */
  formerVersions?: string[];
  terms: Terms;
  glossary: Glossary;
}

/** Looks up a name that a person may have typed, such as "constructor", without reaching the prototype. */
export function entryOf<Entry>(table: Record<string, Entry>, name: string | undefined): Entry | undefined {
  return name !== undefined && Object.hasOwn(table, name) ? table[name] : undefined;
}
