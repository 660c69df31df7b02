import type { Guidance } from "@tieout/shared";
import type { Names, StatedFact, StatedRow } from "../reading.ts";
import { readAuditOpinions } from "./audit-opinions.ts";
import type { Gaps } from "./gaps.ts";
import { readForm, withParties } from "./lists/forms.ts";
import { readLists } from "./lists/listed.ts";
import { readTaxReturns } from "./lists/tax-returns.ts";
import { namesOf } from "./names.ts";
import type { Outline } from "./outline.ts";
import { givenUnit } from "./statements/surroundings.ts";
import type { Lexicon } from "./words/lexicon.ts";

/** What a file gives beside its statements and sentences. */
export interface Records {
  names: Names;
  rows: StatedRow[];
  /** Those of its tax returns. */
  facts: StatedFact[];
  /** The day of its last transaction. */
  lastDate: string | null;
}

/** Reads a file's lists, its form of labels and values, and its tax returns. Each may say whose the file is. */
export function recordsOf(outline: Outline, lexicon: Lexicon, gaps: Gaps, guidance: Guidance): Records {
  const { kinds, registers, underReviewRole } = lexicon.vocabulary;
  const { titledKind, sections, statements, passages, lists } = outline;
  const { form: register = "", isIssued = false, holds = [] } = kinds[titledKind ?? ""] ?? {};

  const found = namesOf(outline, lexicon);
  const { rows, holder, lastDate } = readLists(outline, found, lexicon, gaps, guidance);
  const issued = isIssued && holds.length === 0 ? sections.flatMap(({ lines }) => lines) : [];
  const { facts, taxpayer } = readTaxReturns(issued, lexicon, gaps, guidance);

  const corner = sections[0]?.lines[0]?.spots[0];
  const isEmpty = rows.length + facts.length + statements.length === 0;
  if (isIssued && isEmpty && corner && !gaps.reason) gaps.add("unknownForm", corner);

  rows.push(...readAuditOpinions(outline, lexicon));

  const listed = rows.flatMap(({ register: id, about = null }) => {
    const { table } = registers[id] ?? {};
    return table && (about !== null || !table.isOfDeal) ? [about] : [];
  });
  const names = {
    ...found,
    company: taxpayer ?? found.company ?? holder,
    ...(listed.length > 0 && { listed: [...new Set(listed)] }),
  };
  const definition = registers[register];
  if (!definition) return { names, rows, facts, lastDate };

  const { fields, parties } = readForm(
    passages.flat(),
    register,
    definition,
    givenUnit(guidance),
    lexicon,
    gaps,
  );
  if (Object.keys(fields).length > 0) rows.push({ register, list: lists.length, fields });
  return { names: withParties(names, parties, underReviewRole), rows, facts, lastDate };
}
