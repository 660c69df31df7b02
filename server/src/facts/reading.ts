import type { Books, Doubt, Fact, Field, Localized, Quotation } from "@tieout/shared";

/** A fact as one file states it, before the other materials settle which party it belongs to. */
export interface StatedFact extends Omit<Fact, "party" | "evidence" | "books" | "chosen"> {
  /** The name or role that the file gives for it. Null when it is about the file's own company. */
  about: string | null;
  quotation: Quotation;
  /** Why it needs confirmation. Empty exactly when its status is "read". */
  doubts: Doubt[];
}

export interface StatedRow {
  register: string;
  /** Which list in the file it belongs to. */
  list: number;
  /** The name or role of the party whose row it is, where that is not the file's own company. */
  about?: string;
  fields: Record<string, Field<Quotation>>;
}

export interface NamedParty {
  name: string;
  /** A role from the pack's vocabulary, or "other". */
  role: string;
  aliases: string[];
}

/** The companies that a file names. */
export interface Names {
  /** The company that the file is about, where it says so. */
  company: string | null;
  parties: NamedParty[];
  /** Whom its tables of records are about, with null for its own company. */
  listed?: (string | null)[];
}

/** All that Tieout takes from one file. It depends only on the file's bytes, its name, its guidance and the vocabulary. */
export interface Reading {
  status: "read" | "partial" | "unreadable";
  /** Why it is partial or unreadable, and what to do about it. */
  reason: Localized | null;
  /** A kind of material from the pack's vocabulary. Null when it is none of them. */
  kind: string | null;
  /** The latest period that it reports on. */
  period: string | null;
  /** Null where the file does not show it. */
  books: Books | null;
  /** True when it starts with a statement's rows and no title, as the second photo of a statement does. */
  continues: boolean;
  /** True when a statement was left unread for want of a date. */
  lacksPeriod?: boolean;
  names: Names;
  facts: StatedFact[];
  rows: StatedRow[];
}

export function unreadable(reason: Localized): Reading {
  const names = { company: null, parties: [] };
  return {
    status: "unreadable",
    reason,
    kind: null,
    period: null,
    books: null,
    continues: false,
    names,
    facts: [],
    rows: [],
  };
}

/** A fact's doubts, and the status that follows from them. */
export function doubted(doubts: (Doubt | false)[]): Pick<StatedFact, "doubts" | "status"> {
  const raised = [...new Set(doubts.filter((doubt) => doubt !== false))];
  return { doubts: raised, status: raised.length > 0 ? "needs_confirmation" : "read" };
}

/** Such a reading as the reader hands it over, with nothing to keep. */
export function nothingKept(reason: Localized) {
  return { ...unreadable(reason), format: null, contents: null, rows: null, rowCounts: {}, entries: [] };
}
