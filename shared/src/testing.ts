import { basisOf } from "./basis.ts";
import type { Fact, RegisterRow } from "./facts.ts";
import type { Glossary, Snapshot } from "./snapshot.ts";

const labelled = (name: string) => ({ label: { zh: name, en: name } });

export const glossary: Glossary = {
  items: {
    assets_total: { ...labelled("Assets"), statement: "balance_sheet" },
    debt: { ...labelled("Debt"), statement: "balance_sheet" },
    cash_flow: { ...labelled("Cash flow"), statement: "cash_flow_statement" },
  },
  statements: {
    balance_sheet: labelled("Balance sheet"),
    cash_flow_statement: labelled("Cash flow statement"),
  },
  registers: {
    machines: { ...labelled("Machines"), fields: { worth: labelled("Worth"), book: labelled("Book") } },
  },
  terms: { amount: { ...labelled("Amount"), type: "money", required: true } },
  settings: { limit: { ...labelled("Limit"), value: "0.7", format: "percent", example: true } },
  metrics: {
    gearing: {
      ...labelled("Gearing"),
      formula: "debt / assets_total",
      format: "percent",
      method: { zh: "", en: "Debt ÷ assets" },
    },
    chicken: { ...labelled("Chicken"), formula: "egg", format: "ratio", method: { zh: "", en: "" } },
    egg: { ...labelled("Egg"), formula: "chicken", format: "ratio", method: { zh: "", en: "" } },
  },
};

export function evidence(file: string, cell = "A1") {
  return { versionId: file, file, quote: "", place: { kind: "cell" as const, cell } };
}

export function fact(
  item: string,
  value: string,
  { file = "statements.xlsx", ...rest }: Partial<Fact> & { file?: string } = {},
): Fact {
  return {
    party: null,
    item,
    period: "2025-12-31",
    scope: "unspecified",
    currency: "CNY",
    value,
    precision: "0.01",
    status: "read",
    standing: "statement",
    comparative: false,
    evidence: evidence(file),
    ...rest,
  };
}

export function row(
  register: string,
  serial: string,
  amounts: Record<string, string>,
  line = 1,
): RegisterRow {
  const fields = Object.entries(amounts).map(([name, value]) => [
    name,
    {
      kind: "amount",
      value,
      precision: "0.01",
      currency: "CNY",
      status: "read",
      evidence: evidence("list.xlsx", `B${line}`),
    },
  ]);
  const number = { kind: "text" as const, text: serial, evidence: evidence("list.xlsx", `A${line}`) };

  return {
    register,
    party: null,
    identity: serial,
    label: serial,
    identifiedBy: "serial",
    fields: { serial: number, ...Object.fromEntries(fields) },
  };
}

export function basisWith(parts: Partial<Snapshot>) {
  return basisOf({
    company: "Example Ltd",
    parties: [],
    materials: [],
    facts: [],
    rows: [],
    terms: {},
    glossary,
    ...parts,
  });
}
