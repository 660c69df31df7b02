import {
  type Basis,
  type Evidence,
  evaluate,
  FormulaError,
  inBrief,
  type Localized,
  provenanceOf,
  type Subject,
  type Value,
} from "@tieout/shared";
import type { Rule } from "@tieout/shared/components";
import type { CheckResult } from "../platform/index.ts";

/** What a rule makes of one subject. */
export interface Judgement {
  result: CheckResult;
  /** True when it needs a person, and so has a finding. */
  raises?: boolean;
  /** True when only a model could say more. */
  forModel?: boolean;
  missing?: Localized[];
  evidence?: Evidence[];
}

const confirmation = {
  zh: "对推测读数（单位、期间或识别出的文字）的确认",
  en: "Confirmation of a reading that is a guess (a unit, a period or recognised text)",
};

const verification = {
  zh: "证明材料（现有内容为据述，未核实）",
  en: "Evidence for what is stated and unverified",
};

const positiveDenominator = { zh: "大于零的分母", en: "A denominator above zero" };

export function isTrue(value: Value): boolean {
  if (value.type === "unknown") return false;
  if (value.type !== "boolean")
    throw new FormulaError(`a condition must be true or false, not a ${value.type}`);

  return value.holds;
}

/** A guess can raise a doubt, but cannot settle one. */
export function passing({ evidence, unconfirmed, negativeDenominator }: Value): Judgement {
  // Debt of minus five times equity is below any limit.
  if (negativeDenominator) return { result: "unknown", evidence, missing: [positiveDenominator] };

  return unconfirmed
    ? { result: "unknown", evidence, missing: [unconfirmed === "stated" ? verification : confirmation] }
    : { result: "pass", evidence };
}

/** A list stands for its entries. */
function evidenceIn(values: Value[]): Evidence[] {
  const entries = values.flatMap((value) => (value.type === "list" ? value.entries : value));
  return provenanceOf(entries).evidence ?? [];
}

/** Only a hard rule finds an issue by itself. The machine's result for what a person or a model must judge is unknown. */
export function judge(rule: Rule, basis: Basis, subject: Subject): Judgement {
  const valueOf = (formula: string) => evaluate(formula, basis, subject);

  const applies = rule.applies ? valueOf(rule.applies) : undefined;
  if (applies?.type === "unknown") return { result: "unknown", missing: inBrief(applies.missing) };
  if (applies && !isTrue(applies)) return { result: "not_applicable" };

  const condition = applies ? [applies] : [];

  if (rule.kind === "hard") {
    const holds = valueOf(rule.holds);
    if (holds.type === "unknown") return { result: "unknown", missing: inBrief(holds.missing) };

    if (isTrue(holds)) return passing(holds);

    const isCovered = rule.covered !== undefined && isTrue(valueOf(rule.covered));
    return {
      result: "issue",
      raises: !rule.listedOnly && !isCovered,
      evidence: evidenceIn([holds, ...condition]),
    };
  }

  const until = rule.kind === "reminder" && rule.until ? valueOf(rule.until) : undefined;
  if (until && isTrue(until) && !until.unconfirmed) return passing(until);

  const evidence = evidenceIn([...rule.gathers.map(valueOf), ...condition]);
  return {
    result: "unknown",
    evidence,
    ...(rule.kind === "semantic" ? { forModel: true } : { raises: true }),
  };
}
