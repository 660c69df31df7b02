import { groupBy } from "@tieout/shared";
import type { StatedRow } from "../reading.ts";
import { accountNumber, amountIn, textIn } from "./days.ts";
import { origins } from "./words.ts";

/** One account's transactions of one day, as one file shows them. */
export interface Day {
  row: StatedRow;
  source: { versionId: string; file: string };
  date: string;
  count: number;
  /** Its balances, or "" where the statement prints none. */
  opening: string;
  closing: string;
}

export interface Account {
  /** "" where no statement prints it. */
  number: string;
  currency: string;
  /** The oldest first. No transaction is in two of them. */
  days: Day[];
}

export type Statements = (Day["source"] & { rows: StatedRow[] })[];

const byDate = (a: Day, b: Day) => Number(a.date > b.date) - Number(a.date < b.date);

export function carriesOn(earlier: Day, later: Day): boolean {
  return earlier.closing !== "" && Number(earlier.closing) === Number(later.opening);
}

/** Equal for two printings of one day. */
function markOf({ row, date, count }: Day): string {
  const received = origins.reduce((sum, origin) => sum + Number(amountIn(row, origin)?.value ?? 0), 0);
  return `${date} ${count} ${received.toFixed(2)}`;
}

/** Of several versions of one day, the fullest counts, with any whose balance shows it to be the rest of that day. */
function withoutOverlaps(days: Day[]): Day[] {
  return [...groupBy(days.toSorted(byDate), ({ date }) => date).values()].flatMap((versions) => {
    const [fullest, ...others] = versions.sort((a, b) => b.count - a.count);
    const parts = [fullest];

    for (const other of others) {
      if (parts.some((part) => markOf(part) === markOf(other))) continue;

      if (carriesOn(parts.at(-1) ?? fullest, other)) parts.push(other);
      else if (carriesOn(other, parts[0] ?? fullest)) parts.unshift(other);
    }
    return parts;
  });
}

/** Where a number is hidden or missing, only the transactions can show that two statements are of one account. */
function isSame(known: Account, other: Account): boolean {
  if (known.currency !== other.currency) return false;
  if (known.number !== "" && known.number === other.number) return true;
  if ([known, other].every(({ number }) => /^[^*]+$/.test(number))) return false;

  const dates = new Set(known.days.map(({ date }) => date));
  const marks = new Set(known.days.map(markOf));
  const shared = other.days.filter(({ date }) => dates.has(date));
  const alike = shared.filter((day) => marks.has(markOf(day)));
  const [last, first] = [known.days.at(-1), other.days[0]];

  return (
    (alike.length > 0 && alike.length * 2 >= shared.length) ||
    (last !== undefined && first !== undefined && last.date <= first.date && carriesOn(last, first))
  );
}

function accountsIn({ rows, versionId, file }: Statements[number]): Account[] {
  const days = rows.map((row) => ({
    row,
    source: { versionId, file },
    date: textIn(row, "date"),
    count: Number(textIn(row, "count")),
    opening: textIn(row, "opening"),
    closing: textIn(row, "closing"),
    number: accountNumber(textIn(row, "account")),
    currency: textIn(row, "currency"),
  }));

  return [...groupBy(days, ({ number, currency }) => `${number} ${currency}`).values()].map((own) => ({
    number: own[0].number,
    currency: own[0].currency,
    days: withoutOverlaps(own),
  }));
}

/** One party's accounts, each put together from all its statements. */
export function accountsOf(statements: Statements): Account[] {
  const startOf = ({ days }: Account) => days[0]?.date ?? "";
  const accounts: Account[] = [];

  for (const next of statements.flatMap(accountsIn).sort((a, b) => startOf(a).localeCompare(startOf(b)))) {
    const known = accounts.find((account) => isSame(account, next));
    if (known) {
      known.number ||= next.number;
      known.days = withoutOverlaps([...known.days, ...next.days]);
    } else accounts.push(next);
  }
  return accounts;
}
