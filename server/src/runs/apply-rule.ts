import {
  type Basis,
  blanksIn,
  canonical,
  describeSubject,
  type Evidence,
  entryOf,
  evaluate,
  evaluateRows,
  FormulaError,
  formatOfBlank,
  hashOf,
  inBrief,
  type Localized,
  latestSubject,
  type Read,
  recording,
  type Subject,
  undatedSubject,
  uniqueBy,
} from "@tieout/shared";
import type { Need, Rule } from "@tieout/shared/components";
import type { CheckResult } from "../platform/index.ts";
import { isTrue, type Judgement, judge, passing } from "./judge.ts";
import { type Blanks, fillIn } from "./wording.ts";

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
  /** True when it needs a person, and so has a finding. */
  raises: boolean;
  /** True while it waits for a model's answer. */
  forModel: boolean;
  /** What fills each blank in the rule's wordings. */
  values: Blanks;
  /** The figures and terms that it lacks. */
  missing: Localized[];
  /** The materials to ask the customer for. */
  asks: Localized[];
  evidence: Evidence[];
  /** The versions of materials that its result and its wording rest on. */
  sources: string[];
  /** Empty unless it has a finding, or a model may give it one. */
  reads: Read[];
  /** The hash of the answers that it read. */
  basis: string;
  /** A model's reason for its answer. */
  opinion?: Localized;
}

/** The subject of a finding that an earlier run raised. */
export interface EarlierSubject {
  subject: Partial<Subject>;
  /** True until its own check resolves it, even if a reviewer has closed it. */
  open: boolean;
}

/** What a rule is applied with. */
export interface Bench {
  basis: Basis;
  needs?: Record<string, Need>;
  earlier?: EarlierSubject[];
}

const gone = { result: "not_applicable", raises: false, asks: [] } satisfies Partial<Check>;

function identityOf(code: string, subject: Partial<Subject>): string {
  return `${code} ${canonical(subject)}`;
}

export function readIdentity(identity: string): Pick<Check, "code" | "subject"> {
  const gap = identity.indexOf(" ");
  return { code: identity.slice(0, gap), subject: JSON.parse(identity.slice(gap + 1)) as Partial<Subject> };
}

/** A finding marks each bare name of a threshold that is only an example. A letter to the customer does not. */
function blanksOf(wordings: Localized[], basis: Basis, subject: Subject, marksExamples = false) {
  const values: Blanks = {};
  const cited: Evidence[][] = [];

  const blanks = wordings.flatMap((wording) => Object.values(wording).flatMap(blanksIn));

  // The languages mostly share their blanks.
  for (const blank of uniqueBy(blanks, canonical)) {
    const { evidence = [], ...value } = evaluate(blank.formula, basis, subject);
    const example =
      marksExamples && !blank.format && entryOf(basis.glossary.settings, blank.formula)?.example;
    values[canonical(blank)] = {
      value,
      format: formatOfBlank(blank, basis.glossary),
      ...(example && { example }),
    };
    cited.push(evidence);
  }

  return { values, cited: cited.flat() };
}

function asksOf(
  rule: Rule,
  { result, raises }: Judgement,
  { basis, needs = {} }: Bench,
  subject: Subject,
): Localized[] {
  if (result !== "unknown" && result !== "issue") return [];

  const lacking = rule.needs.flatMap((name) => {
    const need = entryOf(needs, name);
    if (!need) throw new FormulaError(`no need is called ${name}`);
    return isTrue(evaluate(need.has, basis, subject)) ? [] : need.what;
  });
  const settling = rule.asksFor && (raises || result === "issue") ? [rule.asksFor] : [];

  return [...settling, ...lacking].map((what) => fillIn(what, blanksOf([what], basis, subject).values));
}

function check(
  rule: Rule,
  bench: Bench,
  subject: Partial<Subject>,
  decide: (basis: Basis) => Judgement & { focus: Subject },
): Check {
  const recorder = recording(bench.basis);

  function conclude(judgement: Judgement, focus: Subject): Check {
    const { result, raises = false, forModel = false, missing = [], evidence = [] } = judgement;
    const isWorded = raises || forModel || result === "issue";
    const { values, cited } = blanksOf(isWorded ? [rule.title, rule.detail] : [], recorder, focus, true);

    // Whoever judges a whole document has judged that version of it.
    const judgedFiles = rule.kind === "hard" ? [] : evidence.filter(({ place }) => place.kind === "file");

    return {
      code: rule.code,
      identity: identityOf(rule.code, subject),
      subject,
      about: describeSubject(subject, recorder.glossary),
      result,
      raises,
      forModel,
      values,
      missing,
      asks: asksOf(rule, judgement, bench, focus),
      evidence,
      sources: [...new Set([...evidence, ...cited].map(({ versionId }) => versionId))],
      reads: raises || forModel ? recorder.reads() : [],
      basis: hashOf([...recorder.hashes(), ...judgedFiles.map(({ versionId }) => versionId)]),
    };
  }

  try {
    const { focus, ...judgement } = decide(recorder);
    return conclude(judgement, focus);
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;

    const fault = { zh: `规则有误：${error.reason.zh}`, en: `The rule is wrong: ${error.message}` };
    return conclude({ result: "error", missing: [fault] }, undatedSubject);
  }
}

/**
 * Checks each subject that the rule lists, and each that had a finding before. A machine that is no longer
 * listed twice is not among the duplicates, and only a check of that machine can resolve its finding.
 */
export function applyRule(rule: Rule, bench: Bench): Check[] {
  const checkOne = (subject: Partial<Subject>) =>
    check(rule, bench, subject, (recorder) => {
      const isDated = subject.period !== undefined || subject.register !== undefined;
      const focus = { ...(isDated ? undatedSubject : latestSubject(recorder)), ...subject };
      return { ...judge(rule, recorder, focus), focus };
    });

  const { each } = rule;
  if (!each) return [checkOne({})];

  let listed: Partial<Subject>[] = [];
  const whole = check(rule, bench, {}, (recorder) => {
    const focus = latestSubject(recorder);
    const rows = evaluateRows(each, recorder, focus);
    if (!Array.isArray(rows)) return { result: "unknown", missing: inBrief(rows.missing), focus };

    listed = uniqueBy(
      rows.map((row) => row.subject),
      canonical,
    );
    const passes = rule.whenNone === "pass" && listed.length === 0;
    return { ...(passes ? passing(evaluate(each, recorder, focus)) : { result: rule.whenNone }), focus };
  });

  // A finding on the project as a whole is from a version of the rule that listed nothing.
  const isListed = new Set([{}, ...listed].map(canonical));
  const revisited = uniqueBy(
    (bench.earlier ?? []).toSorted((a, b) => Number(a.open) - Number(b.open)),
    ({ subject }) => canonical(subject),
  )
    .filter(({ subject }) => !isListed.has(canonical(subject)))
    .flatMap(({ subject, open }) => {
      const again = checkOne(subject);
      if (!open && again.result !== "pass") return [];

      // What the rule no longer lists, such as a guarantor that has left the deal, can pass but not fail.
      const hasGone = again.raises || again.result === "issue";
      return hasGone ? { ...again, ...gone, basis: hashOf(gone) } : again;
    });

  const checks = [...listed.map(checkOne), ...revisited];
  const saysMore = checks.length === 0 || whole.result === "unknown" || whole.result === "error";

  return saysMore ? [whole, ...checks] : checks;
}
