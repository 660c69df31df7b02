import type { Field, RegisterRow, Snapshot } from "@tieout/shared";
import { evidence } from "../../../../shared/src/testing.ts";
import { review } from "../../../src/runs/review.ts";
import { pack, parts } from "../testing.ts";

export { fact } from "../../../../shared/src/testing.ts";

export const lessee = "示例机械有限公司";

/** A leaseback of 1,000 over three years. */
const terms = {
  amount: "1000",
  currency: "CNY",
  lease_type: "leaseback",
  term_months: "36",
  review_date: "2026-03-20",
};

type Data = Partial<Omit<Snapshot, "glossary">>;

/** Under the standard plan. */
export function reviewOf(data: Data) {
  const given = { company: lessee, parties: [], materials: [], facts: [], rows: [], ...data };
  return review({ ...given, terms: { ...terms, ...data.terms } }, pack, parts);
}

export function checksOf(code: string) {
  const all = (data: Data) => reviewOf(data).checks.filter((check) => check.code === code);

  return {
    all,
    one: (data: Data) => all(data)[0]!,
    /** Its results in one word each. "judge" is a check that waits for a reviewer. */
    result: (data: Data) =>
      all(data)
        .map(({ result, raises }) => (raises && result === "unknown" ? "judge" : result))
        .join(),
    asks: (data: Data) =>
      all(data)
        .flatMap(({ asks }) => asks.map(({ en }) => en))
        .join("\n"),
  };
}

/** A number is an amount in yuan, and a row is called by its first cell. */
export function register(id: string, ...records: Record<string, string | number>[]): RegisterRow[] {
  return records.map((record, index) => {
    const cells = Object.entries(record).map(([name, value]): [string, Field] => {
      const cited = { evidence: evidence(`${id}.xlsx`, `A${index + 1}`) };
      const amount = { value: String(value), precision: "0.01", currency: "CNY", status: "read" } as const;

      return [
        name,
        typeof value === "number"
          ? { kind: "amount", ...amount, ...cited }
          : { kind: "text", text: value, ...cited },
      ];
    });
    const [identifiedBy, label] = Object.entries(record)[0]!;

    return {
      register: id,
      party: null,
      identity: `${index}`,
      label: String(label),
      identifiedBy,
      fields: Object.fromEntries(cells),
    };
  });
}

/** The same rows, as a person typed them with no evidence. */
export function stated(rows: RegisterRow[]): RegisterRow[] {
  const typed = { versionId: "", file: "", quote: "", place: { kind: "stated" } } as const;

  return rows.map((row) => ({
    ...row,
    fields: Object.fromEntries(
      Object.entries(row.fields).map(([id, field]) => [id, { ...field, evidence: typed }]),
    ),
  }));
}

export function material(kind: string, party: string | null = null): Snapshot["materials"][number] {
  return { versionId: kind, file: `${kind}.pdf`, status: "read", kind, party };
}
