import { type Glossary, mapValues } from "@tieout/shared";
import { labelsOf, type Pack, termFieldsOf } from "../packs/index.ts";
import type { RuleSet } from "./rule-set.ts";

export function glossaryOf(pack: Pack, ruleSets: RuleSet[]): Glossary {
  const { items, statements, registers } = pack.vocabulary;

  return {
    items: mapValues(items, ({ label, statement }) => ({ label, statement })),
    statements: labelsOf(statements),
    registers: mapValues(registers, ({ label, fields }) => ({ label, fields: labelsOf(fields) })),
    terms: termFieldsOf(pack),
    settings: Object.fromEntries(ruleSets.flatMap(({ settings }) => Object.entries(settings))),
    metrics: Object.fromEntries(ruleSets.flatMap(({ metrics }) => Object.entries(metrics))),
  };
}
