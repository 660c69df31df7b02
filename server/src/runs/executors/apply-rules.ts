import { setImmediate as nextTurn } from "node:timers/promises";
import { groupBy, hashOf, type Localized, Refusal, type Verdict, type View, verdictOf } from "@tieout/shared";
import type { Rule } from "@tieout/shared/components";
import { found } from "../../access/index.ts";
import type { Run } from "../../platform/index.ts";
import { applyRule } from "../apply-rule.ts";
import { needsOf, ruleSetOf } from "../line-up.ts";
import type { OpenSnapshot } from "../snapshots.ts";
import { storeChecks, type ViewedCheck } from "../stored-checks.ts";
import { marksOf } from "../wording.ts";
import { consult } from "./consult.ts";
import { type Executor, noteOf, type Workshop } from "./executor.ts";

function tally(checks: ViewedCheck[], rules: Rule[]): Localized {
  const byCode = new Map(rules.map((rule) => [rule.code, rule]));
  const verdicts = groupBy(checks, (check) =>
    verdictOf({ ...check, ...marksOf(found(byCode.get(check.code)), check) }),
  );
  const count = (verdict: Verdict) => verdicts.get(verdict)?.length ?? 0;
  const [passed, issues, wanted] = [count("pass"), count("issue"), count("wanted")];
  const [undecided, forPeople, notRun] = [
    count("unknown") + count("error"),
    count("forPerson"),
    count("notRun"),
  ];

  return noteOf(
    { zh: `通过 ${passed}，有问题 ${issues}`, en: `${passed} passed, ${issues} failed` },
    wanted > 0 && { zh: `缺材料 ${wanted}`, en: `${wanted} lack a material` },
    undecided > 0 && { zh: `无法判断 ${undecided}`, en: `${undecided} could not tell` },
    forPeople > 0 && { zh: `待人工判断 ${forPeople}`, en: `${forPeople} for a person to judge` },
    notRun > 0 && { zh: `${notRun} 项需要模型，未运行`, en: `${notRun} not run for want of a model` },
  );
}

async function loadGround(
  { db, snapshots, downstream }: Workshop,
  { projectId, snapshotId, reviewersSnapshotId }: Run,
) {
  const open = async (view: View, id: string | null) =>
    found(await snapshots.open(db, projectId, found(id), view));
  const subjects = await downstream.subjectsOfFindings(db, projectId);
  const hasWiderView = reviewersSnapshotId !== null || subjects.some(({ view }) => view === "reviewers");

  return {
    subjects,
    members: await open("members", snapshotId),
    reviewers: hasWiderView ? await open("reviewers", reviewersSnapshotId ?? snapshotId) : null,
  };
}

/** The steps that share a commit are given the very same run, and so load this once. */
const grounds = new WeakMap<Run, ReturnType<typeof loadGround>>();

function groundOf(workshop: Workshop, run: Run) {
  const ground = grounds.get(run) ?? loadGround(workshop, run);
  grounds.set(run, ground);
  return ground;
}

/** Formulas are cheap, and always run again. The reviewers' view keeps only the checks that differ in it. */
export const applyRules: Executor<"apply_rules"> = {
  essential: false,
  metered: true,

  isQuick({ adviser }, { parts, step }) {
    const ruleSet = parts.find(({ key }) => key === step.ruleSet);
    return !adviser || !ruleSet || ruleSetOf(ruleSet).rules.every(({ kind }) => kind !== "semantic");
  },

  async execute(workshop, job) {
    const { run, parts, step, position, signal } = job;

    const ruleSet = parts.find(({ key }) => key === step.ruleSet);
    if (!ruleSet) {
      throw new Refusal("conflict", "run.rule_set", {
        zh: "这一步的规则尚未生效，请联系规则负责人。",
        en: "This step's rules are not in force. Ask a rule owner.",
      });
    }

    const { rules } = ruleSetOf(ruleSet);
    const needs = needsOf(parts);
    const { subjects, members, reviewers } = await groundOf(workshop, run);
    const consultation = consult(workshop, job);

    async function applyIn(view: View, snapshot: OpenSnapshot): Promise<ViewedCheck[]> {
      const earlier = groupBy(
        subjects.filter((each) => [view, "members"].includes(each.view)),
        ({ code }) => code,
      );
      const checks: ViewedCheck[][] = [];

      for (const rule of rules) {
        signal.throwIfAborted();
        const applied = applyRule(rule, { basis: snapshot.basis, needs, earlier: earlier.get(rule.code) });
        checks.push(
          await consultation.answer(
            rule,
            applied.map((check) => ({ ...check, view })),
            snapshot,
          ),
        );

        // Other people's requests get their turn between rules.
        await nextTurn();
      }

      return checks.flat();
    }

    const shared = await applyIn("members", members);
    const wider = reviewers ? await applyIn("reviewers", reviewers) : [];

    const gist = ({ identity, result, basis, opinion }: ViewedCheck) =>
      JSON.stringify([identity, result, basis, opinion]);
    const said = new Set(shared.map(gist));

    return async (tx) => {
      await storeChecks(tx, { runId: run.id, position, ruleSetId: ruleSet.id }, [
        ...shared,
        ...wider.filter((check) => !said.has(gist(check))),
      ]);

      return {
        status: consultation.error() ? "partial" : "done",
        note: tally(shared, rules),
        error: consultation.error(),
        inputHash: hashOf([run.snapshotId, ruleSet.hash]),
        used: consultation.used,
      };
    };
  },
};
