import type { Localized } from "../language.ts";
import { entryOf, type Glossary } from "../snapshot.ts";
import { functionFor } from "./functions/index.ts";
import { type Expression, FormulaError, parseFormula } from "./parse.ts";

/** The names that no glossary defines. */
export const builtInNames: Record<string, Localized> = {
  company: { zh: "当前一方的名称", en: "The name of the subject's party" },
  period: { zh: "期末日", en: "The last day of the subject's period" },
  span: { zh: "期间，如“2025年度”", en: "The subject's period, worded for a flow" },
  scope: { zh: "报表口径", en: "consolidated, parent or unspecified" },
  qualifier: { zh: "括号中的相关方、期间和口径", en: "The subject's party, period and scope, in brackets" },
  item: { zh: "当前科目", en: "The subject's item" },
  stated: {
    zh: "TOTALS、CARRIED、DISPUTES 各行中列示的数",
    en: "In a row of TOTALS, CARRIED or DISPUTES: the figure as stated",
  },
  expected: {
    zh: "TOTALS、CARRIED、DISPUTES 各行中应有的数",
    en: "In a row of TOTALS, CARRIED or DISPUTES: what it should be",
  },
  restated: { zh: "DISPUTES 各行是否注明重述", en: "In a row of DISPUTES: whether it is marked as restated" },
  label: { zh: "当前行的名称", en: "What the row in hand is called" },
};

export interface Names {
  /** Each once, in the order of first use. */
  names: string[];
  functions: string[];
  /** Why it cannot be read, or which calls are wrong. Whether its names exist is for `isDefined` to say. */
  problems: Localized[];
}

/** What a formula uses, in every branch, without working it out. It never throws for a wrong formula. */
export function namesIn(formula: string): Names {
  const names = new Set<string>();
  const functions = new Set<string>();
  const problems: Localized[] = [];

  function attempt(work: () => unknown) {
    try {
      work();
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      problems.push(error.reason);
    }
  }

  function visit(expression: Expression) {
    if (expression.kind === "name") names.add(expression.name);
    if (expression.kind === "operation") [expression.left, expression.right].forEach(visit);
    if (expression.kind !== "call") return;

    functions.add(expression.name);
    attempt(() => functionFor(expression.name, expression.operands.length));
    expression.operands.forEach(visit);
  }

  attempt(() => visit(parseFormula(formula)));
  return { names: [...names], functions: [...functions], problems };
}

/** Whether a formula may use this name somewhere. A register's field means something only among its rows. */
export function isDefined(name: string, { items, metrics, terms, settings, registers }: Glossary): boolean {
  const fields = Object.values(registers).map((register) => register.fields);
  const tables: Record<string, unknown>[] = [
    builtInNames,
    items,
    metrics,
    terms,
    settings,
    registers,
    ...fields,
  ];

  return tables.some((table) => entryOf(table, name) !== undefined);
}
