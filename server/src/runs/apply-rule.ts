import {
  type Basis,
  blanksIn,
  canonical,
  describeSubject,
  type Evidence,
  evaluate,
  evaluateRows,
  type Format,
  FormulaError,
  formatOfBlank,
  inBrief,
  type Localized,
  latestSubject,
  type Read,
  recording,
  type Subject,
  undatedSubject,
  type Value,
} from "@tieout/shared";
import type { CheckResult } from "../platform/index.ts";
import type { Rule } from "./rule-set.ts";

/** One result of one rule. It holds values and no sentences, so that each reader can see their own language. */
export interface Check {
  code: string;
  /** The same from run to run for the same rule and subject. */
  identity: string;
  /** Empty when the rule was applied to the project as a whole. */
  subject: Partial<Subject>;
  /** That subject in words. */
  about: Localized;
  result: CheckResult;
  /** What fills each blank in the rule's wordings. */
  values: Record<string, { value: Value; format: Format }>;
  missing: Localized[];
  evidence: Evidence[];
  reads: Read[];
}

/** The subject of a finding that an earlier run raised. */
export interface EarlierSubject {
  subject: Partial<Subject>;
  open: boolean;
}

function identityOf(code: string, subject: Partial<Subject>): string {
  return `${code} ${canonical(subject)}`;
}

export function readIdentity(identity: string): Pick<Check, "code" | "subject"> {
  const gap = identity.indexOf(" ");
  return { code: identity.slice(0, gap), subject: JSON.parse(identity.slice(gap + 1)) as Partial<Subject> };
}

type Outcome = Pick<Check, "result"> & Partial<Pick<Check, "missing" | "evidence">>;

const confirmation = {
  zh: "单位、期间明确的材料（现有读数含推测）",
  en: "Materials that state their unit and period (a reading here is a guess)",
};

function isTrue(value: Value): boolean {
  if (value.type !== "boolean")
    throw new FormulaError(`a condition must be true or false, not a ${value.type}`);
  return value.holds;
}

function judge(rule: Rule, basis: Basis, subject: Subject): Outcome {
  const applies = rule.applies ? evaluate(rule.applies, basis, subject) : undefined;
  if (applies?.type === "unknown") return { result: "unknown", missing: applies.missing };
  if (applies && !isTrue(applies)) return { result: "not_applicable" };

  const holds = evaluate(rule.holds, basis, subject);
  if (holds.type === "unknown") return { result: "unknown", missing: inBrief(holds.missing) };

  const { evidence } = holds;
  if (!isTrue(holds)) return { result: "issue", evidence, missing: rule.asksFor && [rule.asksFor] };

  // A guess can raise a doubt, but cannot settle one.
  return holds.unconfirmed
    ? { result: "unknown", evidence, missing: [confirmation] }
    : { result: "pass", evidence };
}

function fill(wordings: Localized[], basis: Basis, subject: Subject): Check["values"] {
  const blanks = wordings.flatMap((wording) => Object.values(wording).flatMap(blanksIn));

  return Object.fromEntries(
    blanks.map((blank) => {
      const { evidence: _evidence, ...value } = evaluate(blank.formula, basis, subject);
      return [canonical(blank), { value, format: formatOfBlank(blank, basis.glossary) }];
    }),
  );
}

function check(
  rule: Rule,
  basis: Basis,
  subject: Partial<Subject>,
  decide: (basis: Basis) => Outcome & { focus: Subject },
): Check {
  const recorder = recording(basis);
  const blank = {
    code: rule.code,
    identity: identityOf(rule.code, subject),
    subject,
    about: describeSubject(subject, basis.glossary),
  };

  try {
    const { focus, result, missing = [], evidence = [] } = decide(recorder);
    const wordings = result === "issue" ? [rule.title, rule.detail] : [];
    return {
      ...blank,
      result,
      missing,
      evidence,
      values: fill(wordings, recorder, focus),
      reads: recorder.reads(),
    };
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;

    const fault = { zh: `规则有误：${error.message}`, en: `The rule is wrong: ${error.message}` };
    return { ...blank, result: "error", missing: [fault], evidence: [], values: {}, reads: recorder.reads() };
  }
}

/**
 * Checks each subject that the rule lists, and each that had a finding before. A machine that is no longer
 * listed twice is not among the duplicates, and only a check of that machine can resolve its finding.
 */
export function applyRule(rule: Rule, basis: Basis, earlier: EarlierSubject[] = []): Check[] {
  const checkOne = (subject: Partial<Subject>) =>
    check(rule, basis, subject, (recorder) => {
      const isDated = subject.period !== undefined || subject.register !== undefined;
      const focus = { ...(isDated ? undatedSubject : latestSubject(recorder)), ...subject };
      return { ...judge(rule, recorder, focus), focus };
    });

  const { each } = rule;
  if (!each) return [checkOne({})];

  let listed: Partial<Subject>[] = [];
  const whole = check(rule, basis, {}, (recorder) => {
    const rows = evaluateRows(each, recorder, latestSubject(recorder));
    if (!Array.isArray(rows)) return { result: "unknown", missing: rows.missing, focus: undatedSubject };

    listed = rows.map((row) => row.subject);
    return { result: rule.whenNone, focus: undatedSubject };
  });

  const isListed = new Set(listed.map(canonical));
  const revisited = earlier
    .filter(({ subject }) => !isListed.has(canonical(subject)))
    .flatMap(({ subject, open }) => {
      // A closed finding whose subject has gone asks for nothing more.
      const again = checkOne(subject);
      return open || again.result === "pass" ? again : [];
    });

  const checks = [...listed.map(checkOne), ...revisited];
  const saysMore = checks.length === 0 || whole.result === "unknown" || whole.result === "error";

  return saysMore ? [whole, ...checks] : checks;
}
