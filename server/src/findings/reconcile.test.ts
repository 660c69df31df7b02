import fc from "fast-check";
import { expect, test } from "vitest";
import { reconcile } from "./reconcile.ts";

const open = { identity: "x", view: "members", status: "awaiting_material", decidedOn: null, basis: "seen" };
const resolved = { ...open, status: "resolved" };
const explained = { ...resolved, decidedOn: "seen" };
const forReviewers = { ...open, view: "reviewers" };

const check = (result, basis = "seen", view = "members") => [
  { identity: "x", view, result, basis, raises: result === "issue" },
];
const wider = (result) => check(result, "wider", "reviewers");
const changes = (earlier, checks) => reconcile(earlier, checks).map(({ change }) => change);

test("only a check that needs a person raises a finding", () => {
  expect(changes([], check("issue"))).toEqual(["raised"]);
  expect(changes([], [{ ...check("unknown")[0], raises: true }])).toEqual(["raised"]);
  expect(changes([], [{ ...check("issue")[0], raises: false }])).toEqual([]);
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
    [{ ...check("pass")[0], identity: "y" }],
  ];
  for (const checks of others) expect(changes([open], checks)).toEqual(["kept"]);
});

test("it keeps its identity while its figures change", () => {
  expect(changes([open], check("issue"))).toEqual(["kept"]);
  expect(changes([open], check("issue", "new"))).toEqual(["changed"]);
});

test("an issue that another finding covers still keeps its own up to date", () => {
  const covered = [{ ...check("issue", "new")[0], raises: false }];
  expect([open, resolved, explained].flatMap((finding) => changes([finding], covered))).toEqual([
    "changed",
    "reopened",
    "askedAgain",
  ]);
});

test("a later contradiction reopens it", () => {
  expect(changes([resolved], check("pass"))).toEqual(["kept"]);
  expect(changes([resolved], check("issue"))).toEqual(["reopened"]);
});

test("a reviewer's decision stands until the figures that they saw change", () => {
  expect(changes([explained], check("issue"))).toEqual(["kept"]);
  expect(changes([explained], check("issue", "new"))).toEqual(["askedAgain"]);
  expect(changes([explained], check("pass", "new"))).toEqual(["resolved"]);
});

test("it lapses when its evidence is taken away, but not when its check merely breaks or does not run", () => {
  for (const result of ["unknown", "not_applicable"]) {
    expect(changes([explained], check(result, "new"))).toEqual(["askedAgain"]);
    expect(changes([explained], check(result))).toEqual(["kept"]);
  }
  for (const checks of [[], check("error", "new")]) expect(changes([explained], checks)).toEqual(["kept"]);
});

test("a decision on a check that had already passed stands too", () => {
  expect(changes([explained], check("pass"))).toEqual(["kept"]);
});

test("a contradiction that only reviewers see is theirs to decide, whatever was decided for the members", () => {
  const hidden = { ...wider("issue")[0], citesRestricted: true };
  expect(changes([explained], [...check("issue"), hidden])).toEqual(["kept", "raised"]);
});

test("what only reviewers see raises a finding of their own, unless the members have one", () => {
  expect(reconcile([], [...check("pass"), ...wider("issue")])).toMatchObject([
    { check: { view: "reviewers" } },
  ]);
  expect(reconcile([], [...check("issue"), ...wider("issue")])).toMatchObject([
    { check: { view: "members" } },
  ]);
});

test("a finding for reviewers follows the members' check once the two views agree", () => {
  expect(changes([forReviewers], [...check("pass"), ...wider("issue")])).toEqual(["changed"]);
  expect(changes([forReviewers], check("pass"))).toEqual(["resolved"]);
  expect(reconcile([forReviewers], check("issue"))).toMatchObject([{ change: "kept", released: true }]);
  expect(reconcile([{ ...explained, view: "reviewers" }], check("issue"))).toMatchObject([
    { change: "askedAgain" },
  ]);
});

test("whatever reviewers alone see, the members' findings change in the same way", () => {
  const result = fc.constantFrom("pass", "issue", "unknown", "not_applicable");
  const finding = fc.constantFrom([], [open], [resolved], [explained]);
  const ofMembers = (all) => all.filter((each) => (each.finding ?? each.check).view === "members");

  fc.assert(
    fc.property(finding, result, result, fc.constantFrom("seen", "new"), (earlier, shared, hidden, basis) => {
      const alone = reconcile(earlier, check(shared, basis));
      expect(ofMembers(reconcile(earlier, [...check(shared, basis), ...wider(hidden)]))).toEqual(alone);

      expect(shared === "pass" || alone.every(({ change }) => change !== "resolved")).toBe(true);
    }),
    { seed: 4 },
  );
});
