import { describe, expect, test } from "vitest";
import { readComponent, writeComponent } from "../../components/index.ts";
import { inReadingOrder } from "../bodies.ts";
import {
  component,
  debtRules,
  libraryWith,
  metric,
  pack,
  packs,
  plan,
  planOf,
  question,
  reading,
  rule,
  ruleSet,
  said,
  setting,
  skill,
  template,
} from "../testing.ts";
import { problemsOf } from "./index.ts";

const told = (problems) => problems.map(({ where, text }) => `${where}: ${text.en}`);
const problemsWith = (...components) => told(problemsOf(libraryWith(...components), pack));
const withRule = (holds, rest) => debtRules("0.7", { rules: [rule("r", holds, rest)] });

describe.each(Object.values(packs))("the $id pack", (shipped) => {
  test("could be published as it is", () => {
    expect(told(problemsOf(shipped.components, shipped))).toEqual([]);
  });

  test("comes back from its exported files unchanged", () => {
    for (const each of shipped.components) {
      const { text } = writeComponent({ ...inReadingOrder(each), version: each.version });
      expect(readComponent(text)).toEqual(each);
    }
  });
});

test("a sound library has no problem", () => {
  expect(problemsWith()).toEqual([]);
  expect(problemsWith(withRule("appraised_value > 0", { each: "assets" }))).toEqual([]);
});

test("a body that fails its schema is placed, told in both languages, and blames nothing that uses it", () => {
  const problems = problemsOf(libraryWith(withRule("debt < 1", { severity: "dire" })), pack);

  expect(problems).toMatchObject([{ component: "debt", path: ["body", "rules", 0, "severity"] }]);
  expect(problems[0].text.zh).toMatch(/\p{Script=Han}/u);
  expect(problems[0].text.en).not.toMatch(/\p{Script=Han}/u);
});

const withQuestion = (rest, dependencies = []) => ({
  ...debtRules("0.7", { rules: [question("r", rest)] }),
  dependencies,
});
const steps = (...names) => plan("review", [...reading, ...names]);
const erp = component("erp", "data_source", { connection: "erp" });
const mapping = {
  form: "register",
  register: "assets",
  fields: { appraised_value: "c" },
  unit: { value: 0 },
  currency: { value: "CNY" },
};
const card = component("card", "data_card", { source: "erp", view: "v", keyColumn: "k", mapping });

// biome-ignore format: each case reads as one row
test.each([
  ["a threshold that is no number", [debtRules("seventy")], "debt › settings › most_debt › value: Enter a number"],
  ["a code with a space", [withRule("debt < 1", { code: "a b" })], "debt › rules › a b › code: Use small letters"],
  ["a misspelt field", [withRule("debt < 1", { applys: "1 = 2" })], "debt › rules › r › applys: No field"],
  ["a language left blank", [withRule("debt < 1", { name: { zh: "甲", en: " " } })], "r › name › en: Write this in English"],
  ["a formula that does not parse", [withRule("debt <")], "debt › rules › r › holds: cannot read"],
  ["a function that does not exist", [withRule("GUESS(debt)")], "r › holds: no function is called GUESS"],
  ["a name in a branch that is seldom taken", [withRule("IF(1 = 1, 1 = 1, dept < 1)")], "r › holds: It uses dept"],
  ["a field away from its register", [withRule("appraised_value > 0")], "r › holds: appraised_value is a field"],
  ["a name in a pattern", [withRule("debt < 1", { title: { zh: "甲", en: "{dept}" } })], "r › title › en: It uses dept"],
  ["a format that does not exist", [withRule("debt < 1", { title: { zh: "{debt | big}", en: "a" } })], "title › zh: After a bar"],
  ["a lone brace", [withRule("debt < 1", { title: { zh: "{debt", en: "a" } })], "title › zh: Braces come in pairs"],
  ["a need that nothing has", [withRule("debt < 1", { needs: ["ledger"] })], "r › needs: Neither it nor"],
  ["a name from what it does not depend on", [ruleSet("more", { rules: [rule("r", "debt < 1")] })], "more › rules › r › holds: It uses debt"],
  ["a missing dependency", [ruleSet("more", {}, { dependencies: ["gone"] })], "more › dependencies › gone: It depends on gone"],
  ["a dependency on itself", [ruleSet("more", {}, { dependencies: ["more"] })], "This is circular"],
  ["a dependency on a plan", [ruleSet("more", {}, { dependencies: ["review"] })], "Nothing can depend on a plan"],
  ["a metric that uses itself", [ruleSet("more", { metrics: { a: metric("a + 1") } })], "metrics › a › formula: The metric a uses itself"],
  ["a metric named as an item", [ruleSet("more", { metrics: { revenue: metric("1") } })], "revenue already names an item"],
  ["a threshold named as a term", [ruleSet("more", { settings: { amount: setting("1") } })], "amount already names"],
  ["a threshold named as a metric", [ruleSet("more", { settings: { a: setting("1") }, metrics: { a: metric("1") } })], "a appears more than once"],
  ["a repeated code", [ruleSet("more", { rules: [rule("r", "1 = 1"), rule("r", "1 = 1")] })], "r appears more than once"],
  ["a tool that is not allowed", [skill({ tools: ["calculate", "run_shell"] })], "method › tools: The tool run_shell is not allowed"],
  ["an input that nothing provides", [skill({ inputs: ["revenue", "debt", "luck"] })], "method › inputs: Nothing provides luck"],
  ["a skill that is no dependency", [skill(), withQuestion({ skill: "method" })], "r › skill: No skill that it depends on"],
  ["an input that its rule set lacks", [ruleSet("more", { metrics: { a: metric("1") } }), skill({ inputs: ["a"] }), withQuestion({ skill: "method" }, ["method"])], "r › skill: method expects a"],
  ["a scope that nothing would heed", [{ ...skill(), scope: { size: ["small"] } }], "method › scope: This kind of component takes no scope"],
  ["a second template", [{ ...template("{debt}"), id: "another" }], "another: Reports are drafted from one template"],
  ["an unknown choice", [ruleSet("more", {}, { scope: { colour: ["red"] } })], "more › scope › colour: A project has no choice"],
  ["an unknown option", [ruleSet("more", {}, { scope: { size: ["tiny"] } })], "Size has no option called tiny"],
  ["no snapshot", [steps("debt", "publish_findings")], "review › steps: It needs a step that freezes"],
  ["no update of the board", [steps("take_snapshot", "debt")], "It needs a step that updates the board"],
  ["rules before the snapshot", [steps("debt", "take_snapshot", "publish_findings")], "step2: This must come after"],
  ["rules after the board", [steps("take_snapshot", "publish_findings", "debt")], "step4: This must come before"],
  ["reading after the snapshot", [plan("review", ["read_sources", "take_snapshot", "read_materials", "debt", "publish_findings"])], "step2: This must come before"],
  ["a rule set applied twice", [planOf("debt", "debt")], "step4: debt appears more than once"],
  ["a step's rule set that is no dependency", [ruleSet("more"), { ...planOf("debt", "more"), dependencies: ["debt"] }], "step4 › ruleSet: No rule set that it depends on"],
  ["a template's unknown name", [template("{dept}")], "summary › text › en: It uses dept"],
  ["a plan that lacks what a template uses", [plan("small", [...reading, "take_snapshot", "publish_findings"], { scope: { size: ["small"] } })], "nothing that the plan small depends on"],
  ["a card without its source", [card], "card › source: Choose a data source"],
  ["a card that brings in a rule set", [erp, ruleSet("more"), { ...card, dependencies: ["erp", "more"] }], "card › dependencies › more: A data card or source can depend only"],
  ["a source that brings in a skill", [skill(), { ...erp, dependencies: ["method"] }], "erp › dependencies › method: A data card or source can depend only"],
  ["no reading of sources", [plan("review", ["read_materials", "take_snapshot", "debt", "publish_findings"])], "It needs a step that reads the data sources"],
  ["no reading of materials", [plan("review", ["read_sources", "take_snapshot", "debt", "publish_findings"])], "It needs a step that reads the materials"],
  ["a number for a condition", [withRule("debt")], "r › holds: A condition must be true or false"],
  ["a number for a condition that seldom applies", [withRule("debt", { applies: "debt > 9" })], "r › holds: A condition must"],
  ["a number for a condition on rows that are seldom listed", [withRule("appraised_value", { each: "FILTER(assets, appraised_value < 0)" })], "r › holds: A condition must"],
  ["a term for a condition", [withRule("debt < 1", { applies: "size" })], "r › applies: A condition must"],
  ["a number for a list", [withRule("debt < 1", { each: "revenue" })], "r › each: "],
  ["a metric that multiplies a text", [debtRules("0.7", { metrics: { debt: metric("company * 2") } })], "debt › metrics › debt › formula: "],
  ["a need that is a number", [debtRules("0.7", { needs: { ledger: { has: "revenue", what: said("A ledger") } } })], "ledger › has: A condition must"],
  ["a template that multiplies a text", [template("{company * 2}")], "summary › text › en: "],
])("refuses %s, once", (_name, components, expected) => {
  expect(problemsWith(...components)).toEqual([expect.stringContaining(expected)]);
});

test("every link of a circle is named", () => {
  const circle = [ruleSet("a", {}, { dependencies: ["b"] }), ruleSet("b", {}, { dependencies: ["a"] })];
  const metrics = ruleSet("c", { metrics: { x: metric("y"), y: metric("x"), z: metric("x") } });

  expect(problemsOf(libraryWith(...circle, metrics), pack).map(({ where }) => where)).toEqual([
    "a › dependencies › b",
    "b › dependencies › a",
    "c › metrics › x › formula",
    "c › metrics › y › formula",
  ]);
});

test("two rule sets may share names until something uses both", () => {
  const need = { needs: { ledger: { has: "1 = 1", what: said("A ledger") } } };
  const twins = [debtRules("0.7", need), { ...debtRules("0.8", need), id: "twin" }];

  expect(problemsWith(...twins)).toEqual([]);
  expect(problemsWith(...twins, planOf("debt", "twin")).filter((line) => line.startsWith("twin"))).toEqual(
    ["most_debt", "debt", "ledger", "debt.high"].map((name) =>
      expect.stringContaining(`debt defines ${name} too`),
    ),
  );
});

test("a name that an earlier report's template uses cannot be taken away", () => {
  const library = libraryWith(ruleSet("debt"), template("{company}"));
  const kept = { ...template("{debt}"), id: "report v1" };

  expect(told(problemsOf(library, pack, [kept]))).toEqual([
    expect.stringMatching(/^report v1 › .*It uses debt/),
  ]);
});

describe("every project needs a plan", () => {
  const scoped = (id, scope) => ({ ...planOf("debt"), id, scope });

  test("also one that has not said its size", () => {
    expect(problemsWith(scoped("review", { size: ["small", "medium", "large"] }))).toEqual([
      ": Some projects would have no plan, such as: Size = not set.",
    ]);
  });

  test("which several plans can provide between them", () => {
    const late = scoped("review", { stage: ["due_diligence"] });

    expect(problemsWith(late)).toEqual([expect.stringContaining("Stage = Screening")]);
    expect(problemsWith(late, scoped("early", { stage: ["screening"] }))).toEqual([]);
  });
});
