import { Decimal, type Field, groupBy, memoized, type Quotation } from "@tieout/shared";
import { nameKey } from "../extraction/words/company-name.ts";
import { wordPattern } from "../extraction/words/lexicon.ts";
import { bare, fold, tidy } from "../extraction/words/text.ts";
import type { Reading, StatedRow } from "../reading.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { type Inflows, type Origin, origins } from "./words.ts";

type Amount = Field<Quotation> & { kind: "amount" };

/** A file with more days on all its accounts has had some other column taken for the account. */
const mostDays = 50_000;

export function textIn({ fields }: StatedRow, id: string): string {
  const field = fields[id];
  return field?.kind === "text" ? field.text : "";
}

export function amountIn({ fields }: StatedRow, id: string): Amount | undefined {
  const field = fields[id];
  return field?.kind === "amount" ? field : undefined;
}

/** Without its spacing, and with the stars that hide a part of it. */
export function accountNumber(printed: string): string {
  return fold(printed).replaceAll(/[^\da-z*]/g, "");
}

export function currencyOf(row: StatedRow): string {
  return (
    (amountIn(row, "money_in") ?? amountIn(row, "money_out") ?? amountIn(row, "balance"))?.currency ?? ""
  );
}

/** No cell shows a total, so it is cited by its largest part. */
export function totalOf<Part extends Amount>(parts: Part[]): Part | undefined {
  const [first] = parts;
  if (!first) return undefined;

  const largest = parts.reduce((best, next) => (Number(next.value) > Number(best.value) ? next : best));
  const total = parts.reduce((sum, { value }) => sum.plus(value), new Decimal(0));
  const isSure = parts.every(({ status }) => status === "read");

  return { ...largest, value: total.toString(), status: isSure ? "read" : "needs_confirmation" };
}

/** A statement repeats a few memos and names many times over. */
function originFinder(rows: StatedRow[], holder: string | null, { words }: Inflows) {
  const patterns = origins.flatMap((origin) =>
    origin === "receipts" ? [] : { origin, pattern: new RegExp(wordPattern(words[origin])) },
  );
  const byWords = memoized(
    (text) => patterns.find(({ pattern }) => pattern.test(tidy(text)))?.origin ?? "receipts",
  );
  const isHolder = memoized((name) => holder !== null && nameKey(name) === nameKey(holder));

  const printed = new Set(rows.map((row) => textIn(row, "account")));
  const ownAccounts = new Set([...printed].map((number) => bare(fold(number))).filter(Boolean));
  const isOwnAccount = memoized((number) => ownAccounts.has(bare(fold(number))));

  return (row: StatedRow): Origin => {
    const worded = byWords(`${textIn(row, "memo")}|${textIn(row, "purpose")}`);
    const isOwn = isHolder(textIn(row, "counterparty")) || isOwnAccount(textIn(row, "counterparty_account"));

    // A bank pays a loan out of an account in the borrower's own name.
    return isOwn && worded !== "loans_in" ? "transfers_in" : worded;
  };
}

function changeIn(rows: StatedRow[]): number {
  const valueOf = (row: StatedRow, id: string) => Number(amountIn(row, id)?.value ?? 0);
  return rows.reduce((change, row) => change + valueOf(row, "money_in") - valueOf(row, "money_out"), 0);
}

/**
 * A ledger's inflow for each account and day, by origin. Days, unlike months, can be told apart exactly where two
 * statements overlap. The balances before and after a day only serve to find such overlaps, and gaps.
 */
export function dailyInflows(
  { rows, names }: Pick<Reading, "rows" | "names">,
  { inflows }: Vocabulary,
): StatedRow[] {
  if (!inflows) return [];

  const transactions = rows.filter((row) => row.register === inflows.ledger && currencyOf(row));
  const days = groupBy(
    transactions,
    (row) => `${row.list} ${textIn(row, "account")} ${currencyOf(row)} ${textIn(row, "date")}`,
  );
  if (days.size > mostDays) return [];

  const originOf = originFinder(transactions, names.company, inflows);
  const namesPayers = transactions.some(({ fields }) => fields.counterparty ?? fields.memo ?? fields.purpose);
  const canTellOrigins = namesPayers && names.company !== null;

  return [...days.values()].flatMap((day) => {
    const [first] = day;
    const { date, account } = first.fields;
    if (!date) return [];

    const noted = (text: string) => ({ kind: "text", text, evidence: date.evidence }) as const;
    const fields: StatedRow["fields"] = {
      date,
      ...(account && { account }),
      currency: noted(currencyOf(first)),
      count: noted(String(day.length)),
    };

    const closing = amountIn(day.at(-1) ?? first, "balance");
    if (closing) {
      fields.opening = noted((Number(closing.value) - changeIn(day)).toFixed(2));
      fields.closing = noted(Number(closing.value).toFixed(2));
    }

    const received = day.filter((row) => row.fields.money_in);
    for (const [origin, same] of groupBy(received, originOf)) {
      const total = totalOf(same.flatMap((row) => amountIn(row, "money_in") ?? []));
      if (total) fields[origin] = canTellOrigins ? total : { ...total, status: "needs_confirmation" };
    }

    return { register: inflows.register, list: first.list, fields };
  });
}
