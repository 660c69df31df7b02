import type { Basis } from "../../basis.ts";
import type { Subject } from "../../figure.ts";
import type { Localized } from "../../language.ts";
import { doubtOf, provenanceOf, type RowValue, type Value } from "../../value.ts";
import { expect } from "../arithmetic.ts";

/** One call of a function. Operands are worked out only when asked for, so an unused branch reads nothing. */
export interface Call {
  basis: Basis;
  subject: Subject;
  count: number;
  operand(index: number, about?: RowValue): Value;
  /** The operand for a wholly different subject, with no row in hand. */
  operandFor(index: number, subject: Subject): Value;
  /** The operand with its questions put to another answerer. */
  operandThrough(index: number, answer: Basis["answer"]): Value;
}

export interface Definition {
  /** Its operands' names. A last "…" lets the one before it repeat. */
  takes: string[];
  gives: Localized;
  apply(call: Call): Value;
}

export type Definitions = Record<string, Definition>;

export function operandsOf(call: Call): Value[] {
  return Array.from({ length: call.count }, (_, index) => call.operand(index));
}

export function textOf(value: Value): string {
  return expect(value, "text").text;
}

/** A guess about what belongs in a list is a guess about whatever comes of that list. */
export function doubting<Result extends Value>(lists: Value[], result: Result): Result {
  // A list that is known to be empty has no entry to cite, only its own evidence.
  const empty = lists.filter((each) => each.type === "list" && each.evidence && each.entries.length === 0);
  const cited = empty.length > 0 && provenanceOf([result, ...empty]);

  return cited || doubtOf(lists).unconfirmed
    ? { ...result, ...cited, ...doubtOf([result, ...lists]) }
    : result;
}

/** Applies the work to a list. Its result cites only the entries that it uses. */
export function onList(value: Value, work: (entries: Value[]) => Value): Value {
  return value.type === "unknown" ? value : doubting([value], work(expect(value, "list").entries));
}

export function onRows(value: Value, work: (rows: RowValue[]) => Value): Value {
  return onList(value, (entries) => work(entries.map((entry) => expect(entry, "row"))));
}

/** As in a spreadsheet, a list among the operands stands for its entries. */
export function onSpread(call: Call, work: (values: Value[]) => Value): Value {
  const operands = operandsOf(call);
  return doubting(
    operands,
    work(operands.flatMap((value) => (value.type === "list" ? value.entries : value))),
  );
}
