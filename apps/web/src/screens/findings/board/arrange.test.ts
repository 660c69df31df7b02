import { expect, test } from "vitest";
import { writeNumbers } from "../numbers.ts";
import { narrowed, sorted, sortingOf } from "./arrange.ts";

const card = (number, title, rest = {}) => ({
  number,
  title: { zh: `问题 ${number}`, en: title },
  detail: { zh: "", en: "" },
  status: "todo",
  severity: "medium",
  kind: "hard",
  view: "members",
  owner: null,
  ...rest,
});

const cards = [
  card(1, "Liabilities disagree", { owner: { id: "b", name: "Bo" }, status: "to_review" }),
  card(2, "Listed twice", { severity: "high", answer: { text: "A typing slip" } }),
  card(3, "Owner's debts", { kind: "written", view: "reviewers", owner: { id: "a", name: "An" } }),
  card(12, "No cash flow", { severity: "low" }),
];
const numbersOf = (findings) => findings.map(({ number }) => number);

test.each([
  ["", [1, 2, 3, 12]],
  ["owner=me", [3]],
  ["owner=b", [1]],
  ["owner=none", [2, 12]],
  ["owner=none&severity=high", [2]],
  ["kind=written", [3]],
  ["view=reviewers", [3]],
  ["only=1-2_12", [1, 2, 12]],
  ["only=nonsense", []],
  ["text=TWICE+slip", [2]],
  ["text=%231", [1]],
  ["text=问题", []],
])("the address %j shows %j", (address, shown) => {
  expect(numbersOf(narrowed(cards, new URLSearchParams(address), { userId: "a", language: "en" }))).toEqual(
    shown,
  );
});

test.each([
  ["", [2, 3, 12, 1]],
  ["constructor", [2, 3, 12, 1]],
  ["-number", [12, 3, 2, 1]],
  ["severity", [2, 1, 3, 12]],
  ["owner", [3, 1, 2, 12]],
])("sorting by %j gives %j", (written, order) => {
  expect(numbersOf(sorted(cards, sortingOf(written), "en"))).toEqual(order);
});

test("numbers in a row make a short address", () => {
  expect(writeNumbers([7, 2, 1, 3, 10, 9])).toBe("1-3_7_9-10");
});
