import type { Choice } from "./choose.ts";
import { Decimal } from "./decimal.ts";
import type { Fact, FactKey } from "./facts.ts";
import { groupBy } from "./group.ts";
import { checkSums, type Sum, type SumCheck } from "./sums.ts";

/** Whose statements, for when, and in which scope. */
export type ColumnKey = Omit<FactKey, "item">;

type Column = Map<string, Fact>;

/** A total that a statement prints, beside the lines that should make it. */
export interface Footing {
  total: Fact;
  added: Fact[];
  subtracted: Fact[];
  /** `doubtful`: they differ, but one of them may have been misread. */
  verdict: "holds" | "fails" | "doubtful";
}

export interface Footings {
  /** Only the sums of which something can be said. */
  of(key: ColumnKey, kind: Sum["kind"]): Footing[];
  /** The total that adds up without a line, and so shows that the line is nil and not merely unread. */
  leavingOut(key: FactKey): Fact | undefined;
}

function keyOfColumn({ party, period, scope }: ColumnKey): string {
  return JSON.stringify([party, period, scope]);
}

/** Its parts are all there is to it. Any other sum may have lines that a statement omits, or the vocabulary lacks. */
function isClosed({ add, subtract }: Sum): boolean {
  return add.length + subtract.length > 1;
}

function isItemised(check: SumCheck | undefined): boolean {
  return check !== undefined && check.holds && check.parts.length > 1;
}

function tried(column: Column, sum: Sum): SumCheck | undefined {
  return checkSums(column, [sum])[0];
}

/** True when the difference is a line that no sum has placed, or a part that may be printed with the other sign. */
function isOurReading({ difference, parts }: SumCheck, unplaced: Fact[], column: Column): boolean {
  const gap = new Decimal(difference).abs();
  const isGap = (fact: Fact | undefined, times: number) =>
    fact && gap.eq(new Decimal(fact.value).abs().times(times));

  return unplaced.some((fact) => isGap(fact, 1)) || parts.some((item) => isGap(column.get(item), 2));
}

function footingOf(total: Fact, sum: Sum, column: Column, { parts, holds }: SumCheck): Footing {
  const among = (items: string[]) =>
    parts.flatMap((item) => (items.includes(item) && column.get(item)) || []);
  const added = among([...sum.add, ...sum.addOptional]);
  const subtracted = among([...sum.subtract, ...sum.subtractOptional]);

  const isDoubtful = [total, ...added, ...subtracted].some(({ status }) => status !== "read");
  return { total, added, subtracted, verdict: holds ? "holds" : isDoubtful ? "doubtful" : "fails" };
}

/** Casts the statements, each file's apart: two that disagree are a conflict, and not a wrong sum. */
export function footingsIn(
  choices: Map<string, Choice>,
  sums: Sum[],
  statementOf: (item: string) => string | undefined,
): Footings {
  const isLine = ({ standing }: Fact) => standing === "statement";
  const lines = [...choices.values()].filter(({ fact }) => isLine(fact));
  const columnOf = (facts: Fact[]): Column => new Map(facts.toReversed().map((fact) => [fact.item, fact]));
  const columnsBy = (facts: Fact[], keyOf: (fact: Fact) => string) =>
    new Map([...groupBy(facts, keyOf)].map(([key, group]) => [key, columnOf(group)]));

  const inUse = columnsBy(
    lines.map(({ fact }) => fact),
    keyOfColumn,
  );
  const byFile = groupBy(
    lines.flatMap(({ fact, others }) => [fact, ...others.filter(isLine)]),
    ({ evidence }) => evidence.versionId,
  );
  const keyInFile = (fact: Fact) => `${keyOfColumn(fact)} ${fact.restated ?? false}`;
  const printed = new Map([...byFile].map(([file, facts]) => [file, columnsBy(facts, keyInFile)]));

  /** Whether the file is known to print every line of this sum: by its other columns, or else by its other sums. */
  function isPrintedInFull(
    sum: Sum,
    { parts, difference }: SumCheck,
    column: Column,
    file: Column[],
  ): boolean {
    const elsewhere = file.flatMap((other) => (other !== column && tried(other, sum)) || []);
    const [first] = elsewhere;
    if (first) {
      const usual = first.parts.filter((item) => elsewhere.every((other) => other.parts.includes(item)));
      const dropsOne = Number(difference) > 0 && usual.some((item) => !parts.includes(item));

      return (
        !dropsOne &&
        elsewhere.every(({ holds }) => holds) &&
        (sum.add.length === 0 || elsewhere.some(isItemised))
      );
    }

    const siblings = sums.filter(
      (each) => !isClosed(each) && statementOf(each.total) === statementOf(sum.total),
    );
    return siblings.filter((each) => isItemised(tried(column, each))).length > 1;
  }

  function unplacedBeside(failing: SumCheck, column: Column): Fact[] {
    const checks = [failing, ...checkSums(column, sums).filter(({ holds }) => holds)];
    const placed = new Set(checks.flatMap(({ total, parts }) => [total, ...parts]));

    return [...column.values()].filter(
      ({ item }) => !placed.has(item) && statementOf(item) === statementOf(failing.total),
    );
  }

  function castAfresh(named: Sum, used: Column): Footing | undefined {
    const sum = named.otherTotal && !used.has(named.total) ? { ...named, total: named.otherTotal } : named;
    const total = used.get(sum.total);
    const file = total && printed.get(total.evidence.versionId);
    const column = total && file?.get(keyInFile(total));
    const check = column && tried(column, sum);
    if (!file || !check) return undefined;
    if (check.holds) return footingOf(total, sum, column, check);

    // A line that a person supplied or corrected may cite another file.
    const mended = tried(used, sum);
    if (mended?.holds) return footingOf(total, sum, used, mended);

    if (total.footed || isOurReading(check, unplacedBeside(check, column), column)) return undefined;
    return isClosed(sum) || isPrintedInFull(sum, check, column, [...file.values()])
      ? footingOf(total, sum, column, check)
      : undefined;
  }

  const casts = new WeakMap<Column, Map<Sum, Footing | undefined>>();

  /** Each blank line asks again about the sum that it belongs to. */
  function cast(sum: Sum, used: Column): Footing | undefined {
    const done = casts.get(used) ?? new Map<Sum, Footing | undefined>();
    casts.set(used, done);

    if (!done.has(sum)) done.set(sum, castAfresh(sum, used));
    return done.get(sum);
  }

  /** A question that names no scope is answered by the statements that now name one. */
  function usedFor(key: ColumnKey): Column {
    const scopes =
      key.scope === "unspecified" ? ([key.scope, "consolidated", "parent"] as const) : [key.scope];
    return scopes.flatMap((scope) => inUse.get(keyOfColumn({ ...key, scope })) ?? [])[0] ?? new Map();
  }

  return {
    of: (key, kind) => sums.flatMap((sum) => (sum.kind === kind && cast(sum, usedFor(key))) || []),

    leavingOut({ item, ...key }) {
      const used = usedFor(key);
      const mayHideIt = ({ within = {} }: Sum) =>
        Object.entries(within).some(([whole, shares]) => shares.includes(item) && used.has(whole));

      return sums
        .filter((sum) => [...sum.addOptional, ...sum.subtractOptional].includes(item) && !mayHideIt(sum))
        .map((sum) => cast(sum, used))
        .find((footing) => footing?.verdict === "holds")?.total;
    },
  };
}

/** A balance as a later statement brings it forward, and as its own statement closed it. A restated one is left out. */
export function broughtForward({ fact, others }: Choice): { opening: Fact; closing: Fact }[] {
  const stated = [fact, ...others].filter(({ standing }) => standing === "statement");
  const closing = stated.find(({ comparative }) => !comparative);
  if (!closing) return [];

  return stated.flatMap((opening) => (opening.comparative && !opening.restated ? { opening, closing } : []));
}
