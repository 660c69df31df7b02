import { builtInNames, type Glossary, type Localized, mapValues } from "@tieout/shared";
import { typeThreshold } from "../shapes/threshold.ts";

export interface Word {
  label: Localized;
  /** What sort of thing it names, or what it belongs to. */
  sort: Localized;
  /** A threshold's present value. */
  value?: string;
}

const sorts = {
  threshold: { zh: "阈值", en: "Threshold" },
  metric: { zh: "指标", en: "Metric" },
  term: { zh: "交易条件", en: "Term" },
  item: { zh: "科目", en: "Item" },
  register: { zh: "台账", en: "Register" },
  subject: { zh: "当前对象", en: "Subject" },
};

/** The built-in names are described at a length that suits a manual, and not the middle of a sentence. */
const shortLabels = {
  company: { zh: "企业名称", en: "Company" },
  period: { zh: "期末日", en: "End of the period" },
  span: { zh: "期间", en: "Period" },
  scope: { zh: "报表口径", en: "Scope of the statements" },
  qualifier: { zh: "相关方、期间和口径", en: "Party, period and scope" },
  item: { zh: "当前科目", en: "This item" },
  label: { zh: "该项的名称", en: "Its name" },
  stated: { zh: "所列数", en: "As stated" },
  expected: { zh: "应有数", en: "As expected" },
};

export type Lexicon = Map<string, Word>;

const lexicons = new WeakMap<Glossary, Lexicon>();

function gather({ settings, metrics, terms, items, registers, statements }: Glossary): Lexicon {
  const sorted = (table: Record<string, { label: Localized }>, sort: Localized) =>
    mapValues(table, ({ label }) => ({ label, sort }));

  const tables: Record<string, Word>[] = [
    mapValues(settings, ({ label, value, format }) => ({
      label,
      sort: sorts.threshold,
      value: typeThreshold(value, format),
    })),
    sorted(metrics, sorts.metric),
    sorted(terms, sorts.term),
    mapValues(items, ({ label, statement }) => ({ label, sort: statements[statement]?.label ?? sorts.item })),
    sorted(registers, sorts.register),
    ...Object.values(registers).map(({ label, fields }) => sorted(fields, label)),
    mapValues({ ...builtInNames, ...shortLabels }, (label) => ({ label, sort: sorts.subject })),
  ];

  const lexicon: Lexicon = new Map();
  for (const [name, word] of tables.flatMap((table) => Object.entries(table))) {
    if (!lexicon.has(name)) lexicon.set(name, word);
  }
  return lexicon;
}

/** Every name that a formula may use, those that a rule owner wants most coming first. */
export function lexiconOf(glossary: Glossary): Lexicon {
  const lexicon = lexicons.get(glossary) ?? gather(glossary);
  lexicons.set(glossary, lexicon);
  return lexicon;
}
