import { type Field, groupBy, type RegisterRow } from "@tieout/shared";
import type { Vocabulary } from "../vocabulary.ts";
import { type Account, accountsOf, carriesOn, type Day, type Statements } from "./accounts.ts";
import { amountIn, totalOf } from "./days.ts";
import { origins } from "./words.ts";

/** An account may lie idle this long, as over the Spring Festival, with no statement missing. */
const idleDays = 14;
/** An account's first and last transactions may be this far from the ends of their months. */
const edgeDays = 10;
const dayInMs = 86_400_000;

interface Month {
  /** YYYY-MM. */
  name: string;
  start: number;
  end: number;
}

function monthsOf(year: number): Month[] {
  return Array.from({ length: 12 }, (_, index) => {
    const start = Date.UTC(year, index, 1);
    return { name: new Date(start).toISOString().slice(0, 7), start, end: Date.UTC(year, index + 1, 0) };
  });
}

/** The stretches of time in which no transaction is missing: by the balances, or else by there being no long silence. */
function stretchesOf({ days }: Account): { start: number; end: number }[] {
  const stretches: { start: number; end: number }[] = [];

  for (const [index, day] of days.entries()) {
    const [before, stretch, time] = [days[index - 1], stretches.at(-1), Date.parse(day.date)];
    const isUnbroken =
      before?.closing && day.opening
        ? carriesOn(before, day)
        : stretch && time - stretch.end <= idleDays * dayInMs;

    if (stretch && isUnbroken) stretch.end = time;
    else stretches.push({ start: time, end: time });
  }

  const [first, last] = [stretches[0], stretches.at(-1)];
  if (first) first.start -= edgeDays * dayInMs;
  if (last) last.end += edgeDays * dayInMs;
  return stretches;
}

function fieldsOf(days: Day[], { row, source }: Day, account: Account, month: Month, isWhole: boolean) {
  const fields: Record<string, Field> = {};
  const cited = row.fields.date;
  if (!cited) return fields;

  const evidence = { ...cited.evidence, ...source };
  const { number, currency } = account;
  const nothing = { kind: "amount", value: "0", precision: "0", currency, status: "read", evidence } as const;

  fields.month_end = { kind: "text", text: new Date(month.end).toISOString().slice(0, 10), evidence };
  fields.account_currency = { kind: "text", text: currency, evidence };
  if (number) fields.account = { kind: "text", text: number, evidence };

  for (const origin of origins) {
    const total = totalOf(days.flatMap((day) => amountIn(day.row, origin) ?? []));
    fields[origin] = total ? { ...total, evidence: { ...total.evidence, ...source } } : nothing;
  }
  if (isWhole && fields.receipts) fields.whole_receipts = fields.receipts;
  return fields;
}

function collects({ days }: Account): boolean {
  return days.some(({ row }) => row.fields.receipts);
}

/**
 * Each row comes from one file, so that withdrawing the file withdraws the row. Nothing is missed in the silences of a
 * side account, which customers never pay into.
 */
function rowsOf(account: Account, months: Month[], position: number, isSideAccount: boolean) {
  const [opener] = account.days;
  if (!opener) return [];

  const stretches = stretchesOf(account);
  const byMonth = groupBy(account.days, ({ date }) => date.slice(0, 7));

  return months.flatMap((month) => {
    const isWhole =
      isSideAccount || stretches.some(({ start, end }) => start <= month.start && month.end <= end);
    const byFile = [...groupBy(byMonth.get(month.name) ?? [], ({ source }) => source.versionId).values()];

    return (byFile.length > 0 ? byFile : [[]]).map((days: Day[], part) => ({
      identity: `${account.number || position} ${account.currency} ${month.name} ${part}`,
      label: `${account.number || opener.source.file} ${month.name}`,
      identifiedBy: "month_end",
      fields: fieldsOf(days, days[0] ?? opener, account, month, isWhole),
    }));
  });
}

/**
 * Each party's inflow by account and month. Every account has a row for every month of the years that the party's
 * statements touch, and only a month that they wholly cover has `whole_receipts`, so a sum of those is unknown while
 * a month is missing.
 */
export function monthlyInflows(
  materials: (Statements[number] & { party: string | null })[],
  { inflows }: Vocabulary,
): RegisterRow[] {
  if (!inflows) return [];
  const { register } = inflows;

  return [...groupBy(materials, ({ party }) => party)].flatMap(([party, own]) => {
    const accounts = accountsOf(
      own.map((material) => ({
        ...material,
        rows: material.rows.filter((row) => row.register === register),
      })),
    );
    const years = new Set(accounts.flatMap(({ days }) => days.map(({ date }) => Number(date.slice(0, 4)))));
    const months = [...years].sort((a, b) => a - b).flatMap(monthsOf);
    const isCollected = accounts.some(collects);

    return accounts
      .flatMap((account, position) => rowsOf(account, months, position, isCollected && !collects(account)))
      .map((row) => ({ ...row, register, party }));
  });
}
