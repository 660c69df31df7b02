import { expect, test } from "vitest";
import { restOnTheSame } from "./rule-changes.ts";

const grounds = (answers, ...quotes) => ({
  reads: Object.entries(answers).map(([name, hash]) => ({ query: { kind: "setting", name }, hash })),
  evidence: quotes.map((quote) => ({ quote })),
});
const earlier = grounds({ limit: "1.2", amount: "50" }, "54", "6");

test("a rule that only reads more, or less, rests on the same", () => {
  expect(restOnTheSame(earlier, grounds({ limit: "1.2", amount: "50", company: "A" }, "6", "54"))).toBe(true);
  expect(restOnTheSame(earlier, grounds({ limit: "1.2" }, "54", "6"))).toBe(true);
});

test("another threshold, figure or citation does not", () => {
  expect(restOnTheSame(earlier, grounds({ limit: "1.3", amount: "50" }, "54", "6"))).toBe(false);
  expect(restOnTheSame(earlier, grounds({ limit: "1.2", amount: "50" }, "54", "6", "7"))).toBe(false);
});
