import { Decimal, type Field, groupBy, isStated } from "@tieout/shared";
import { nameKey, shortens } from "../extraction/words/company-name.ts";
import type { Likeness } from "../register-schema.ts";
import { doubted, type Listed, type Merged, numbering, textOf } from "./listed.ts";

/** A record, with the rows of other lists that have been found to describe it. */
interface Kept {
  key: string;
  sources: [Listed, ...Listed[]];
  /** Rows that each sum it up with others of its name. */
  summaries: Listed[];
  /** It may be one that is already counted, and nothing says that it is. */
  mayRepeat: boolean;
}

/** Past this many pairs of rows, two lists are compared only for rows that are the same to the letter. */
const mostComparisons = 250_000;

/** A name of a few letters, or a number, is never short for another. */
function isSameName(a: string, b: string): boolean {
  const [short, full] = a.length < b.length ? [a, b] : [b, a];
  return short === full || (short.length >= 4 && !/\d/.test(full) && shortens(short, full));
}

const isNumber = (text: string) => /^[\d.]+$/.test(text);

/** Amounts agree as far as the coarser was printed, and percentages to two decimals. */
function agree(a: Field, b: Field): boolean {
  if (a.kind === "amount" && b.kind === "amount") {
    const gap = new Decimal(a.value).minus(b.value).abs();
    return a.currency === b.currency && gap.times(2).lte(Decimal.max(a.precision, b.precision));
  }
  if (a.kind !== "text" || b.kind !== "text") return false;

  return isNumber(a.text) && isNumber(b.text)
    ? new Decimal(a.text).minus(b.text).abs().lte("0.00005")
    : a.text === b.text || isSameName(nameKey(a.text), nameKey(b.text));
}

/** For each of these fields that both have, whether they agree in it. */
function compare({ sources: kept }: Kept, { sources: [row] }: Kept, ids: string[]): boolean[] {
  return ids.flatMap((id) => {
    const [own, other] = [kept.find(({ fields }) => fields[id])?.fields[id], row.fields[id]];
    return own && other ? agree(own, other) : [];
  });
}

function signatureOf({ key, sources: [{ fields }] }: Kept, ids: string[]): string {
  const cells = ids.map((id) => fields[id]);
  return [
    key,
    ...cells.map((cell) => (cell?.kind === "amount" ? cell.currency + cell.value : cell?.text)),
  ].join("|");
}

/** The sum of some rows' first value, if each has it in one currency. */
function totalOf(records: Kept[], { values: [id = ""] }: Likeness): Field | undefined {
  const amounts = records.flatMap(({ sources: [{ fields }] }) =>
    fields[id]?.kind === "amount" ? fields[id] : [],
  );
  const [first] = amounts;
  if (
    !first ||
    amounts.length < records.length ||
    amounts.some(({ currency }) => currency !== first.currency)
  )
    return undefined;

  const added = (part: "value" | "precision") =>
    amounts.reduce((sum, amount) => sum.plus(amount[part]), new Decimal(0)).toFixed();
  return { ...first, value: added("value"), precision: added("precision") };
}

/** The records so far, and one more list. Each record pairs with at most one of its rows. */
class Meeting {
  readonly pairs = new Map<Kept, Kept>();
  readonly unpaired: Set<Kept>;
  readonly #free: Set<Kept>;

  constructor(kept: Kept[], incoming: Kept[]) {
    this.#free = new Set(kept);
    this.unpaired = new Set(incoming);
  }

  #pair(row: Kept, record: Kept | undefined): void {
    if (!record) return;

    this.pairs.set(row, record);
    this.unpaired.delete(row);
    this.#free.delete(record);
  }

  pairBy(keyOf: (each: Kept) => string): void {
    const byKey = groupBy([...this.#free].toReversed(), keyOf);
    for (const row of this.unpaired) this.#pair(row, byKey.get(keyOf(row))?.pop());
  }

  /** The records left that go by this row's name, those that spell it alike first. */
  namesakes({ key }: Kept): Kept[] {
    if (this.#free.size * this.unpaired.size > mostComparisons) return [];

    const named = [...this.#free].filter((record) => isSameName(record.key, key));
    return named.sort((a, b) => Number(b.key === key) - Number(a.key === key));
  }

  pairIf(fits: (record: Kept, row: Kept) => boolean): void {
    for (const row of this.unpaired)
      this.#pair(
        row,
        this.namesakes(row).find((record) => fits(record, row)),
      );
  }

  /** Takes out each row that is the sum of several on the other side, and gives the records that were such sums. */
  settleSums(identity: Likeness): Set<Kept> {
    const replaced = new Set<Kept>();

    for (const rows of groupBy(this.unpaired, ({ key }) => key).values()) {
      const records = this.namesakes(rows[0]);
      const [[sum, ...more], parts] = records.length < rows.length ? [records, rows] : [rows, records];
      const [own, other] = [totalOf(rows, identity), totalOf(records, identity)];
      if (!sum || more.length > 0 || parts.length < 2 || !own || !other || !agree(own, other)) continue;

      for (const part of parts) part.summaries.push(...sum.sources);
      for (const record of records) this.#free.delete(record);
      if (parts === rows) replaced.add(sum);
      else this.unpaired.delete(sum);
    }
    return replaced;
  }
}

/** The records after one more list. Where it cannot be told whether a row is new, it counts and needs confirmation. */
function meet(kept: Kept[], incoming: Kept[], identity: Likeness): Kept[] {
  const { values, apart, isOnePerName } = identity;
  const isTyped = incoming.some(({ sources: [row] }) => "entry" in row.origin);
  const couldBeOne = (record: Kept, row: Kept) => compare(record, row, apart).every(Boolean);
  const isPinned = (record: Kept, row: Kept) => isOnePerName || compare(record, row, apart).length > 0;
  const meeting = new Meeting(kept, incoming);

  meeting.pairBy((each) => signatureOf(each, [...values, ...apart]));
  meeting.pairIf((record, row) => couldBeOne(record, row) && compare(record, row, values).every(Boolean));
  const replaced = isOnePerName ? new Set() : meeting.settleSums(identity);

  const known = incoming.length - meeting.unpaired.size + replaced.size;
  const repeats = known * 2 > Math.min(incoming.length, kept.length);
  meeting.pairIf(
    (record, row) => couldBeOne(record, row) && (isPinned(record, row) || (repeats && !isTyped)),
  );

  const added = incoming.filter((row) => {
    const record = meeting.pairs.get(row);
    if (record && (repeats || isTyped || isPinned(record, row))) {
      record.sources.push(...row.sources);
      return false;
    }

    const [own] = row.sources;
    const isElsewhere = ({ sources: [{ origin }] }: Kept) =>
      "versionId" in origin && "versionId" in own.origin && origin.versionId !== own.origin.versionId;
    row.mayRepeat =
      record !== undefined ||
      meeting.namesakes(row).some((other) => isElsewhere(other) && couldBeOne(other, row));
    return record !== undefined || meeting.unpaired.has(row);
  });
  return [...kept.filter((record) => !replaced.has(record)), ...added];
}

/** What was read before what was typed, a list before a report that quotes it, and then the one that says more. */
function bestFirst(lists: [Listed, ...Listed[]][]): Listed[][] {
  const rank = ([{ origin, isSecondHand }]: [Listed, ...Listed[]]) =>
    "entry" in origin ? 2 : Number(isSecondHand);
  const size = (rows: Listed[]) => rows.reduce((sum, { fields }) => sum + Object.keys(fields).length, 0);

  return lists.toSorted((a, b) => rank(a) - rank(b) || size(b) - size(a));
}

/** A person has compared it with its material. */
function isVouched({ evidence: { ruling } }: Field): boolean {
  return ruling !== undefined && ruling.kind !== "entered";
}

/** Each field from the first source that has it. One that another contradicts needs a person's word. */
function combined({ sources, mayRepeat }: Kept, { values }: Likeness): Pick<Merged, "fields" | "differing"> {
  if (sources.length === 1 && !mayRepeat) return { fields: sources[0].fields, differing: [] };

  const given = groupBy(
    sources.flatMap(({ fields }) => Object.entries(fields)),
    ([id]) => id,
  );
  const cells = [...given].map(([id, entries]) => {
    const all = entries.map(([, field]) => field);
    const used = all.find(isVouched) ?? all.find(({ evidence }) => !isStated(evidence)) ?? entries[0][1];
    return { id, used, differs: values.includes(id) && all.some((field) => !agree(used, field)) };
  });
  const differing = cells.flatMap(({ id, differs }) => (differs ? id : []));
  const isInDoubt = (id: string) => differing.includes(id) || (mayRepeat && values.includes(id));

  return {
    fields: doubted(
      Object.fromEntries(cells.map(({ id, used }) => [id, used])),
      (id, field) => isInDoubt(id) && !isVouched(field),
    ),
    differing,
  };
}

/** What tells a record from its namesakes, so that it takes no other's place in a report when that one goes. */
function stemOf(
  { key, sources: [{ origin }] }: Kept,
  row: Pick<Listed, "fields">,
  identity: Likeness,
): string {
  if ("entry" in origin && !identity.isOnePerName) return `entry:${origin.entry}`;

  return [`row:${key}`, ...identity.apart.map((id) => textOf(row, id))].filter(Boolean).join("|");
}

/** One party's records, each once however many lists give it. Two rows of one list are always two records. */
export function mergeByLikeness(rows: Listed[], identity: Likeness): Merged[] {
  const namer = ({ fields }: Pick<Listed, "fields">) =>
    fields[identity.name] ? identity.name : (identity.otherName ?? identity.name);
  const recordOf = (row: Listed): Kept => ({
    key: nameKey(textOf(row, namer(row))),
    sources: [row],
    summaries: [],
    mayRepeat: false,
  });

  const [first = [], ...others] = bestFirst([...groupBy(rows, ({ list }) => list).values()]).map((list) =>
    list.map(recordOf),
  );
  const numbered = numbering();

  return others
    .reduce((kept, incoming) => meet(kept, incoming, identity), first)
    .map((record) => {
      const merged = combined(record, identity);
      const identifiedBy = namer(merged);

      return {
        ...merged,
        identity: numbered(stemOf(record, merged, identity)),
        label: textOf(merged, identifiedBy),
        identifiedBy,
        sources: [...record.sources, ...record.summaries],
      };
    });
}
