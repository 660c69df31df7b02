import { type Evidence, hashOf, type Localized, type View } from "@tieout/shared";
import { type Rule, skillSchema } from "@tieout/shared/components";
import { fromJson } from "../../platform/index.ts";
import type { OpenSnapshot } from "../snapshots.ts";
import type { ViewedCheck } from "../stored-checks.ts";
import type { Adviser, Job, Used, Workshop } from "./executor.ts";

type Answer = Awaited<ReturnType<Adviser["answer"]>>;

const overBudget = {
  zh: "本次检查的模型调用次数已用完，其余各项未运行。",
  en: "This check has used all of its model calls, so the rest were not run.",
};
const unanswered = {
  zh: "模型未能作答，该项未运行。",
  en: "The model gave no answer, so that rule was not run.",
};

function answered(check: ViewedCheck, inputHash: string, answer: Answer): ViewedCheck {
  const evidence = answer.evidence.length > 0 ? answer.evidence : check.evidence;

  return {
    ...check,
    ...answer,
    evidence,
    inputHash,
    forModel: false,
    raises: answer.result === "issue",
    sources: [...new Set([...check.sources, ...evidence.map(({ versionId }) => versionId)])],
    basis: hashOf([check.basis, evidence.map(({ quote }) => quote)]),
  };
}

/** Puts one step's semantic rules to the model. Its input is the whole snapshot, so an answer is reused only for that. */
export function consult({ db, log, adviser }: Workshop, { run, parts, budget, signal }: Job) {
  const used: Used[] = [];
  const given = new Map<string, Answer>();
  const errors = new Map<View, Localized>();

  async function recall(inputHash: string) {
    const row = await db.check.findFirst({
      where: { inputHash, run: { projectId: run.projectId } },
      orderBy: { run: { number: "asc" } },
      include: { run: { select: { number: true } } },
    });
    if (!row) return null;

    const { result, opinion, evidence } = row;
    const answer = {
      result,
      opinion: fromJson<Localized>(opinion),
      evidence: fromJson<Evidence[]>(evidence),
    } as Answer;
    return { answer, run: row.run.number };
  }

  /** Each view has the whole budget, so that what reviewers alone see changes nothing for the members. */
  async function callsMade(view: View): Promise<number> {
    const steps = await db.runStep.findMany({ where: { runId: run.id }, select: { used: true } });
    const all = [...steps.flatMap((step) => fromJson<Used[]>(step.used)), ...used];

    return all.filter((each) => each.kind === "answer" && each.view === view && each.run === run.number)
      .length;
  }

  async function answerOne(
    model: Adviser,
    rule: Rule & { kind: "semantic" },
    check: ViewedCheck,
    snapshot: OpenSnapshot,
  ) {
    const { code, view, subject, evidence } = check;
    const skill = parts.find(({ key, kind }) => kind === "skill" && key === rule.skill);
    const key = hashOf([model.version, snapshot.id, rule, skill?.hash, subject]);

    const again = given.get(key);
    if (again) return answered(check, key, again);

    let source = await recall(key);
    if (!source && (await callsMade(view)) >= budget.modelCalls) errors.set(view, overBudget);
    else if (!source) {
      const method = skill ? skillSchema.parse(skill.body) : null;
      try {
        const answer = await model.answer({
          question: rule.question,
          skill: method,
          subject,
          evidence,
          snapshot,
          signal,
        });
        source = { answer, run: run.number };
      } catch (err) {
        signal.throwIfAborted();
        log.error({ err, runId: run.id, code }, "A model gave no answer");
        errors.set(view, unanswered);
      }
    }
    if (!source) return check;

    given.set(key, source.answer);
    used.push({ kind: "answer", code, view, key, run: source.run });
    return answered(check, key, source.answer);
  }

  return {
    used,
    /** Reviewers see from their own results what was not run. */
    error: () => errors.get("members"),

    async answer(rule: Rule, checks: ViewedCheck[], snapshot: OpenSnapshot): Promise<ViewedCheck[]> {
      if (!adviser || rule.kind !== "semantic") return checks;

      const results = [];
      for (const check of checks)
        results.push(check.forModel ? await answerOne(adviser, rule, check, snapshot) : check);
      return results;
    },
  };
}
