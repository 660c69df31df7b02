import { canonical } from "@tieout/shared";
import fc from "fast-check";
import { expect, test } from "vitest";
import { component, glossary, rule, words } from "../forms/testing.ts";
import { changesBetween } from "./changes.ts";
import { markWords } from "./mark-words.ts";

function linesOf(changes, above = "") {
  return changes.flatMap((change) => {
    const place = above + change.label.en;
    if (change.type === "value") return `${place}: ${change.before?.en ?? ""} → ${change.after?.en ?? ""}`;
    if (change.fate !== "kept") return `${place} ${change.fate}`;

    const moves = change.move ? [`${place} moved ${change.move.from} → ${change.move.to}`] : [];
    return [...moves, ...linesOf(change.changes, `${place} › `)];
  });
}

const diff = (kind, before, after) =>
  linesOf(changesBetween(component(kind, before), component(kind, after)));
const step = (key) => ({ key, executor: "read_materials", title: words(key) });
const chapter = (title, ...keys) => ({
  title: words(title),
  sections: keys.map((key) => ({ key, title: words(key) })),
});

test("a threshold is shown as people type it", () => {
  const limit = (value) => ({ settings: { limit: { ...glossary.settings.limit, value } }, rules: [] });

  expect(diff("rule_set", limit("1.2"), limit("1.30001"))).toEqual([
    "Thresholds › Limit › Value: 120% → 130.001%",
  ]);
});

test("rules are matched by code, and making room for one is no move", () => {
  const before = { rules: [rule("a"), rule("b"), rule("c")] };
  const after = { rules: [rule("new"), rule("a"), rule("c", { severity: "low" })] };

  expect(diff("rule_set", before, after)).toEqual([
    "Rules › Rule new added",
    "Rules › Rule c › Severity: High → Low",
    "Rules › Rule b removed",
  ]);
});

test("only the step that was moved shows as moved", () => {
  const plan = (keys) => ({ steps: keys.split("").map(step) });

  expect(diff("plan", plan("abcd"), plan("bcda"))).toEqual(["Steps › a moved 1 → 4"]);
});

test("a default that is spelled out is no change, and a change from one names it", () => {
  const plan = (budget) => ({ steps: [], budget });

  expect(diff("plan", plan(undefined), plan({ seconds: 600, modelCalls: 5 }))).toEqual([
    "Budget › Most model calls: 50 → 5",
  ]);
});

test("a chapter is followed through a new title and a new place", () => {
  const before = { chapters: [chapter("Terms", "a"), chapter("Risks", "b")] };
  const after = {
    chapters: [
      chapter("Summary"),
      { ...chapter("Terms", "a"), title: { ...words("Terms"), en: "Deal" } },
      chapter("Risks", "b"),
    ],
  };

  expect(diff("template", before, after)).toEqual([
    "Chapters › Summary added",
    "Chapters › Deal › Title, in English: Terms → Deal",
  ]);
});

test("a scope is worded by the project's own choices", () => {
  const after = component("skill", {}, { scope: { size: ["small"] } });
  const changes = changesBetween(component("skill", {}), after, { glossary, needs: {}, components: [] });

  expect(linesOf(changes)).toEqual(["About it › Scope › Size:  → Small"]);
});

const examples = [
  component("rule_set", {
    settings: glossary.settings,
    metrics: {
      half: { label: words("Half"), formula: "cash / 2", format: "money", method: words("Halved") },
    },
    needs: { list: { has: "KNOWN(assets)", what: words("The list") } },
    rules: [
      rule("a", { needs: ["list", "other"], sideBySide: true }),
      rule("a", { kind: "expert", gathers: ["cash", "limit"] }),
      rule("b"),
    ],
  }),
  component(
    "plan",
    { budget: { seconds: 5 }, steps: [step("a"), step("b")] },
    { dependencies: ["x", "y"], scope: { size: ["small"] } },
  ),
  component("skill", {
    description: "When",
    instructions: "First.\nThen.",
    tools: ["calculate", "read_facts"],
  }),
  component("template", {
    title: words("Report"),
    chapters: [
      chapter("One", "a", "b"),
      {
        title: words("Two"),
        sections: [
          {
            key: "c",
            title: words("C"),
            blocks: [
              {
                key: "t",
                type: "table",
                each: "assets",
                columns: [
                  { title: words("A"), blank: "worth" },
                  { title: words("B"), blank: "label" },
                ],
              },
            ],
          },
        ],
      },
    ],
  }),
  component("data_card", {
    source: "erp",
    mapping: { form: "wide", unit: { value: 4 }, items: { A: "cash" } },
    unheardOf: [{ a: 1 }, { a: 2 }],
  }),
];

/** Every copy of a value that differs from it in one place. */
function editsOf(value, suffix) {
  if (typeof value === "string") return [value + suffix];
  if (typeof value === "number") return [value + 1];
  if (typeof value === "boolean") return [!value];

  if (Array.isArray(value)) {
    return value.flatMap((entry, index) => [
      value.toSpliced(index, 1),
      value.toSpliced(index, 0, entry),
      [entry, ...value.toSpliced(index, 1)],
      ...editsOf(entry, suffix).map((edited) => value.with(index, edited)),
    ]);
  }

  return Object.entries(value).flatMap(([key, entry]) =>
    editsOf(entry, suffix).map((edited) => ({ ...value, [key]: edited })),
  );
}

test("any change shows, and nothing else does", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...examples),
      fc.string({ minLength: 1, unit: "grapheme" }),
      (before, suffix) => {
        const { id: _id, kind: _kind, version: _version, ...content } = before;

        for (const edited of editsOf(content, suffix)) {
          const isChanged = canonical(edited) !== canonical(content);
          const shown = linesOf(changesBetween(before, { ...before, ...edited }));
          expect(shown.length > 0, canonical(edited)).toBe(isChanged);
        }
      },
    ),
    { seed: 1, numRuns: 25 },
  );
});

test("changed words are marked, in Chinese too", () => {
  const changed = (before, after) =>
    markWords(before, after).flatMap(({ text, fate }) => (fate === "kept" ? [] : `${fate} ${text}`));

  expect(changed("Ask for the invoice today.", "Ask for the contract today.")).toEqual([
    "removed invoice",
    "added contract",
  ]);
  expect(changed("请核对发票。", "请核对合同。")).toEqual(["removed 发票", "added 合同"]);
});

test("marked words hold both texts exactly, however much was rewritten", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", " ", "\n", "资产", "。") });
  const long = (word) => `${word} `.repeat(2000);

  fc.assert(
    fc.property(text, text, (before, after) => {
      const stretches = markWords(before, after);
      const without = (fate) => stretches.flatMap((each) => (each.fate === fate ? [] : each.text)).join("");

      expect([without("added"), without("removed")]).toEqual([before, after]);
    }),
    { seed: 1, examples: [[long("old"), long("new")]] },
  );
});
