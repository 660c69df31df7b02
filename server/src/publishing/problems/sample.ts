import {
  type Evidence,
  type Fact,
  type Field,
  type Glossary,
  mapValues,
  type RegisterField,
  type RegisterRow,
  type Snapshot,
  type TermField,
} from "@tieout/shared";

const day = "2025-12-31";
const evidence: Evidence = { versionId: "sample", file: "sample", quote: "", place: { kind: "file" } };
const amount = { value: "100", precision: "0.01", currency: "CNY", status: "read", evidence } as const;

export const sampleIdentity = "sample";

function textOf({ type, options = {} }: { type?: string; options?: object }): string {
  if (type === "choice") return Object.keys(options)[0] ?? "";
  return type === "date" ? day : "1";
}

function termOf(field: TermField): string {
  return (field.type === "choice" && field.default) || textOf(field);
}

function cellOf(field: Partial<RegisterField>): Field {
  return field.type === "amount"
    ? { kind: "amount", ...amount }
    : { kind: "text", text: textOf(field), evidence };
}

/** A made-up project in which every name has a value of its type. */
export function sampleOf(glossary: Glossary): Snapshot {
  const facts = Object.keys(glossary.items).flatMap((item) =>
    ["2024-12-31", day].map(
      (period): Fact => ({
        ...amount,
        item,
        period,
        party: null,
        scope: "unspecified",
        standing: "statement",
        comparative: false,
      }),
    ),
  );
  const rows = Object.entries(glossary.registers).map(
    ([register, { fields }]): RegisterRow => ({
      register,
      party: null,
      identity: sampleIdentity,
      label: sampleIdentity,
      identifiedBy: Object.keys(fields)[0] ?? "",
      fields: mapValues(fields, cellOf),
    }),
  );
  const terms = { ...mapValues(glossary.terms, termOf), currency: amount.currency };

  return { company: "Sample", parties: [], materials: [], facts, rows, terms, glossary };
}
