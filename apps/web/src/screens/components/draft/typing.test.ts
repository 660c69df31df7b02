import { expect, test } from "vitest";
import { withBody } from "./typing.ts";

const dependenciesAfter = (before, after, dependencies = []) =>
  withBody({ body: before, dependencies }, after).dependencies;

test("choosing a step's rule set, a rule's skill or a card's source adds the dependency, once", () => {
  expect(
    dependenciesAfter({}, { steps: [{ ruleSet: "a" }, { ruleSet: "" }, { ruleSet: "b" }] }, ["b"]),
  ).toEqual(["b", "a"]);
  expect(dependenciesAfter({}, { rules: [{ skill: "method" }, {}] })).toEqual(["method"]);
  expect(dependenciesAfter({ source: "" }, { source: "erp" })).toEqual(["erp"]);
});

test("other typing leaves the dependencies as they were", () => {
  expect(dependenciesAfter({ steps: [{ ruleSet: "a" }] }, { steps: [{ ruleSet: "a", key: "k" }] })).toEqual(
    [],
  );
  expect(dependenciesAfter({ steps: [{ ruleSet: "a" }] }, { steps: [] }, ["a"])).toEqual(["a"]);
});
