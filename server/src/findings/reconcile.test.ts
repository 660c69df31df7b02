import { expect, test } from "vitest";
import { reconcile } from "./reconcile.ts";

const open = { identity: "x", status: "awaiting_material", closedByPerson: false, basis: "seen" };
const resolved = { ...open, status: "resolved" };
const explained = { ...resolved, closedByPerson: true };

const check = (result, basis = "seen") => [{ identity: "x", result, basis }];
const changes = (earlier, checks) => reconcile(earlier, checks).map(({ change }) => change);

test("only an issue raises a finding", () => {
  expect(changes([], check("issue"))).toEqual(["raised"]);
  for (const result of ["pass", "unknown", "not_applicable", "error"])
    expect(changes([], check(result))).toEqual([]);
});

test("only its own check passing resolves it", () => {
  expect(changes([open], check("pass"))).toEqual(["resolved"]);
  expect(changes([{ ...open, blinded: true }], check("pass"))).toEqual(["kept"]);

  const others = [
    [],
    check("unknown"),
    check("not_applicable"),
    check("error"),
    [{ identity: "y", result: "pass", basis: "" }],
  ];
  for (const checks of others) expect(changes([open], checks)).toEqual(["kept"]);
});

test("it keeps its identity while its figures change", () => {
  expect(changes([open], check("issue"))).toEqual(["kept"]);
  expect(changes([open], check("issue", "new"))).toEqual(["changed"]);
});

test("a later contradiction reopens it", () => {
  expect(changes([resolved], check("pass"))).toEqual(["kept"]);
  expect(changes([resolved], check("issue"))).toEqual(["reopened"]);
});

test("a reviewer's decision stands until the figures that they saw change", () => {
  expect(changes([explained], check("issue"))).toEqual(["kept"]);
  expect(changes([explained], check("issue", "new"))).toEqual(["reopened"]);
  expect(changes([explained], check("pass", "new"))).toEqual(["resolved"]);
});
