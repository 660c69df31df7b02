import { expect, test } from "vitest";
import { mentionAt, mentionedIn } from "./mentions.ts";

const people = ["Ann", "Ann Lee", "王芳", "王芳", "A.(x)"].map((name, index) => ({ id: `${index}`, name }));
const ids = (text, picked = []) => mentionedIn(text, people, picked).map(({ id }) => id);

test.each([
  ["@Ann, and @Ann again", ["0"]],
  ["@Ann Lee please", ["1"]],
  ["@Anna and mail@Ann", []],
  ["请@王芳核对", ["2", "3"]],
  ["@A.(x) but not @Ab(x)", ["4"]],
])("%s mentions the people that it names", (text, mentioned) => {
  expect(ids(text)).toEqual(mentioned);
});

test("a pick tells namesakes apart, and counts for nothing once its name is deleted", () => {
  expect(ids("@王芳", ["3", "0"])).toEqual(["3"]);
});

test("a mention is being typed after an @ of either width, but not in an address", () => {
  expect(mentionAt("请＠王 后文", 3)).toEqual({ from: 1, typed: "王" });
  expect(mentionAt("ann@exa", 7)).toBeNull();
});
