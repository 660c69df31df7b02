import { basisOf, withFindings } from "@tieout/shared";
import { expect, test } from "vitest";
import { fact } from "../../../shared/src/testing.ts";
import { glossaryOf } from "../runs/index.ts";
import { soundAmong } from "./bodies.ts";
import { compare } from "./compare.ts";
import { propose } from "./proposal.ts";
import { summarise, thinRules } from "./replay.ts";
import {
  debtRules,
  libraryWith,
  metric,
  pack,
  planOf,
  question,
  rule,
  ruleSet,
  said,
  setting,
  skill,
  template,
} from "./testing.ts";

/** A project with assets of 100, and these liabilities if any. */
function owing(liabilities?: number, terms = {}) {
  const facts = [
    fact("total_assets", "100"),
    ...(liabilities ? [fact("total_liabilities", String(liabilities))] : []),
  ];
  const data = { company: "Acme", parties: [], materials: [], facts, rows: [], terms };
  const reported = withFindings(basisOf({ ...data, glossary: glossaryOf(pack, []) }), {
    open: [],
    closed: [],
  });

  return { project: { id: "p", name: "P", language: "en", planKey: null }, data, reported };
}

async function replay(draft, cases, standing = libraryWith(), earlier = null) {
  const proposal = propose(soundAmong([draft])[0], standing, pack, thinRules(earlier));
  const comparisons = await Promise.all(cases.map((each) => compare(proposal, each)));

  return { ...summarise(proposal, comparisons, earlier), comparisons };
}

const three = [owing(50), owing(65), owing(80)];
const reworded = (most) =>
  debtRules(most, { rules: [rule("debt.high", "debt <= most_debt", { title: said("At {debt}") })] });

test("a new threshold is counted by how each result moves", async () => {
  expect(await replay(debtRules("0.6"), three)).toMatchObject({
    cases: 3,
    isPolicy: true,
    isProven: true,
    rules: [
      {
        code: "debt.high",
        change: "changed",
        exercised: 3,
        moves: [
          { from: "pass", to: "pass", count: 1 },
          { from: "pass", to: "issue", count: 1 },
          { from: "issue", to: "issue", count: 1 },
        ],
      },
    ],
  });
});

test("a case that lacks the figures proves nothing, and nor does one that exercises another rule", async () => {
  const wider = debtRules("0.6", {
    rules: [rule("debt.high", "debt <= most_debt"), rule("sales", "revenue > 0")],
  });

  expect(await replay(debtRules("0.6"), [owing(50), owing(65), owing()])).toMatchObject({ isProven: false });
  expect(thinRules(await replay(wider, three))).toEqual(["sales"]);
  expect(thinRules(await replay(debtRules("0.6"), []))).toEqual(["debt.high"]);
});

test("neither the old version's results nor a pass on an empty list proves a formula that never ran", async () => {
  const onNothing = { each: "FILTER(PERIODS(), total_assets > 1000)", whenNone: "pass" };

  for (const changed of [rule("debt.high", "revenue > 5"), rule("debt.high", "debt < 0.6", onNothing)]) {
    expect(await replay(debtRules("0.7", { rules: [changed] }), three)).toMatchObject({
      isProven: false,
      rules: [{ exercised: 0 }],
    });
  }
});

test("a proven rule does not cover a new scope, in that version or the next", async () => {
  const small = [50, 65, 80].map((liabilities) => owing(liabilities, { size: "small" }));
  const narrowed = (most) => ({ ...debtRules(most), scope: { size: ["small"] } });
  const unproven = { isProven: false, isUnprovable: true, rules: [{ exercised: 3 }] };

  const second = await replay(narrowed("0.69"), small);
  const third = await replay(narrowed("0.68"), small, libraryWith(narrowed("0.69")), second);
  const fourth = await replay(narrowed("0.67"), small, libraryWith(narrowed("0.68")), third);

  expect([second, third, fourth]).toMatchObject([unproven, unproven, unproven]);
});

const more = ruleSet("more", { rules: [rule("positive", "total_assets > 0")] });

function waiting({ body, ...plan }, until) {
  const wait = {
    key: "wait",
    title: said("Wait"),
    executor: "wait_for_input",
    until,
    waitsFor: said("More"),
  };
  return { ...plan, body: { steps: body.steps.toSpliced(3, 0, wait) } };
}

test("a plan's new rules can be proved, but not its budget or its waiting", async () => {
  const longer = planOf("debt", "more");
  const plans = [
    longer,
    { ...longer, body: { ...longer.body, budget: { seconds: 1 } } },
    waiting(longer, "debt < 1"),
  ];
  const replays = await Promise.all(plans.map((each) => replay(each, three, libraryWith(more))));

  expect(replays.map(({ isProven }) => isProven)).toEqual([true, false, false]);
});

test("a threshold that no rule uses, or that a plan waits on, is not proved by a rule", async () => {
  const both = (value) =>
    debtRules(value, { settings: { most_debt: setting(value), spare: setting(value) } });
  const awaiting = libraryWith(waiting(planOf("debt"), "debt < most_debt"));

  expect(await replay(both("0.6"), three)).toMatchObject({ isProven: true });
  expect(await replay(both("0.6"), three, libraryWith(both("0.7")))).toMatchObject({ isProven: false });
  expect(await replay(debtRules("0.6"), three, awaiting)).toMatchObject({ isProven: false });
});

test("the rules that a plan drops are listed, and unproven for good if no case met them", async () => {
  const large = ruleSet(
    "large",
    { rules: [rule("big", "total_assets > 1")] },
    { scope: { size: ["large"] } },
  );
  const dropping = await replay(
    planOf("debt", "more"),
    three,
    libraryWith(large, more, planOf("debt", "large")),
  );

  expect(dropping.isProven).toBe(false);
  expect(dropping.rules).toContainEqual(
    expect.objectContaining({ code: "big", change: "removed", isThin: true }),
  );
  expect(
    await replay(planOf("debt"), three, libraryWith(more, planOf("debt", "more")), dropping),
  ).toMatchObject({
    isProven: false,
    rules: [{ code: "positive", change: "removed", exercised: 3 }],
  });
});

test("overtaking a scheduled change of policy is policy, unless the draft makes that change itself", async () => {
  const scheduling = (version) => [...libraryWith(), { ...version, effectiveFrom: "2999-01-01" }];
  const stricter = scheduling(debtRules("0.6"));

  expect(await replay(reworded("0.7"), three, stricter)).toMatchObject({ isPolicy: true, isProven: false });
  expect(await replay(reworded("0.6"), three, stricter)).toMatchObject({ isProven: true });
  expect(await replay(debtRules("0.6"), three, scheduling(reworded("0.7")))).toMatchObject({
    isProven: true,
  });
});

test("wording needs no proof, and shows as it would read", async () => {
  const { isPolicy, isProven, comparisons } = await replay(reworded("0.7"), [owing(80)]);

  expect([isPolicy, isProven]).toEqual([false, true]);
  expect(comparisons[0].checks).toMatchObject([
    { before: { title: { en: "Too low" } }, after: { title: { en: expect.stringMatching(/^At 80/) } } },
  ]);
});

test("rewording an unproven version leaves it unproven, until there are cases enough", async () => {
  const earlier = await replay(debtRules("0.6"), []);
  const standing = libraryWith(debtRules("0.6"));

  expect(await replay(reworded("0.6"), [], standing, earlier)).toMatchObject({
    isPolicy: false,
    isProven: false,
  });
  expect(await replay(reworded("0.6"), three, standing, earlier)).toMatchObject({ isProven: true });
});

test("a changed metric touches the rules of whatever depends on it, and no others", async () => {
  const rules = [rule("uses", "debt < 0.6"), rule("apart", "total_assets > 0")];
  const standing = libraryWith(
    ruleSet("more", { rules }, { dependencies: ["debt"] }),
    planOf("debt", "more"),
  );
  const { rules: touched } = await replay(
    debtRules("0.7", { metrics: { debt: metric("0.1") } }),
    three,
    standing,
  );

  expect(touched.map(({ code }) => code).sort()).toEqual(["debt.high", "uses"]);
});

test("a rule set that no plan applies yet is tried as if one did", async () => {
  expect(await replay(ruleSet("more", { rules: [rule("big", "total_assets > 500")] }), three)).toMatchObject({
    isUnplanned: true,
    rules: [{ change: "added", moves: [{ from: null, to: "issue", count: 3 }] }],
  });
});

test("a plan that drops a step, or a scope that leaves a project out, removes those checks", async () => {
  const removed = { isPolicy: true, rules: [{ code: "debt.high", moves: [{ from: "issue", to: null }] }] };

  expect(await replay({ ...planOf(), dependencies: ["debt"] }, [owing(80)])).toMatchObject(removed);
  expect(await replay({ ...debtRules(), scope: { size: ["small"] } }, [owing(80)])).toMatchObject(removed);
});

test("no case can prove a skill, since a replay asks no model", async () => {
  const asking = {
    ...debtRules("0.7", { rules: [question("why", { skill: "method" })] }),
    dependencies: ["method"],
  };

  expect(
    await replay(skill({ instructions: "Otherwise" }), three, libraryWith(skill(), asking)),
  ).toMatchObject({
    isProven: false,
    rules: [{ code: "why", exercised: 0, moves: [{ from: "notRun", to: "notRun" }] }],
  });
});

test("a rule that only fails on real figures is found out", async () => {
  const rules = [rule("sum", "IF(debt = 0.65, total_assets, TRUE())")];
  const { broken } = await replay(debtRules("0.7", { rules }), three);

  expect(broken).toEqual([said("sum")]);
});

test("a template shows the text that it would draft, and is no policy", async () => {
  const { isPolicy, sections, comparisons } = await replay(template("{company} owes."), [owing(50)]);

  expect([isPolicy, sections]).toEqual([false, [{ title: said("Debt"), cases: 1 }]]);
  expect(comparisons[0].sections).toMatchObject([
    { before: { blocks: [expect.stringMatching(/^Debt is 50/)] }, after: { blocks: ["Acme owes."] } },
  ]);
});
