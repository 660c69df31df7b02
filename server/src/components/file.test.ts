import type { ShippedComponent } from "@tieout/shared/components";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readComponent, writeComponent } from "./file.ts";

const skillFile = `---
id: leasing.revenue_quality
version: 1
title: { zh: 收入质量, en: Revenue quality }
effectiveFrom: 2026-01-01
description: Use when revenue outgrows cash.
tools: [read_facts]
inputs: [revenue]
---

# Method

Compare.

---

Then ask.
`;

test("a SKILL.md is its front matter, then its instructions, with either line ending", () => {
  expect(readComponent(skillFile)).toMatchObject({
    id: "leasing.revenue_quality",
    kind: "skill",
    effectiveFrom: "2026-01-01",
    body: {
      description: "Use when revenue outgrows cash.",
      instructions: "# Method\n\nCompare.\n\n---\n\nThen ask.",
      tools: ["read_facts"],
      inputs: ["revenue"],
    },
  });
  expect(readComponent(skillFile.replaceAll("\n", "\r\n"))).toEqual(readComponent(skillFile));
});

test("whatever its words, a component reads back as it was written", () => {
  const pieces = [
    "---",
    "\n",
    " ",
    "#",
    ": ",
    "'",
    '"',
    "1.20",
    "null",
    "{a}",
    "收入",
    "\t",
    "- ",
    "&a",
    "|",
  ];
  const words = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(""));
  const skill = readComponent(skillFile);

  fc.assert(
    fc.property(words, words, (text, method) => {
      const title = { zh: text, en: method };
      const components: ShippedComponent[] = [
        { ...skill, title, body: { description: text, instructions: method, tools: [], inputs: [] } },
        { ...skill, title, kind: "rule_set", body: { settings: { least: { value: text } }, rules: [] } },
      ];

      for (const component of components)
        expect(readComponent(writeComponent(component).text)).toEqual(component);
    }),
    { seed: 4 },
  );
});

test.each(["", "a: [", "- 1", "id: Not An Id", "---\n- 1\n---\nText", "body: &a { b: *a }"])(
  "%j is refused",
  (text) => {
    expect(() => readComponent(text)).toThrow("This is not a component's YAML file or SKILL.md");
  },
);

test("a short file whose aliases stand for a vast one is refused", () => {
  const levels = Array.from(
    { length: 30 },
    (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`,
  );
  expect(() => readComponent(["a0: &a0 [x]", ...levels].join("\n"))).toThrow("stands for more than");
});
