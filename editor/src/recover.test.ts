import fc from "fast-check";
import { expect, test } from "vitest";
import * as Y from "yjs";
import { applyEdits } from "./apply.ts";
import { hashContent, textOf } from "./content.ts";
import { editSchema } from "./edit.ts";
import { recoverEdits } from "./recover.ts";
import { contentOf } from "./shared-tree.ts";
import {
  copy,
  erase,
  figure,
  gestures,
  linesOf,
  list,
  paragraph,
  performAll,
  removeBlockWith,
  section,
  table,
  typeAfter,
} from "./testing.ts";

const draft = () =>
  section(
    paragraph("a", "承租人经营情况良好，收入为", figure("5,400.00 万元"), "。"),
    paragraph("b", "The equipment is in use."),
    list("c", "first point", "second point"),
    table("d", ["Item", "2025"], ["Cash", figure("3.00", "cash")]),
  );

const recover = (logged, local) => recoverEdits(logged, Y.encodeStateAsUpdate(local));

/** Through JSON, as a suggestion's row keeps them, and into the next epoch. */
function accept(logged, edits) {
  const next = copy(logged);

  expect(applyEdits(next, editSchema.array().parse(JSON.parse(JSON.stringify(edits))))).toEqual({
    applied: true,
  });
  return next;
}

test("a changed word is one deletion and one insertion, in Chinese too", () => {
  const logged = draft();
  const local = typeAfter(erase(copy(logged), "良好"), "情况", "一般");

  expect(recover(logged, local)).toMatchObject([
    { kind: "delete", blockId: "a", quote: "良好" },
    { kind: "insert", blockId: "a", content: [{ text: "一般" }] },
  ]);
});

test("a sentence that starts like its neighbour is added or removed whole", () => {
  const short = section(paragraph("a", "Fine. The lessee pays."));
  const long = typeAfter(copy(short), "Fine. ", "The visit is done. ");

  expect(recover(short, long)).toMatchObject([
    { kind: "insert", content: [{ text: "The visit is done. " }] },
  ]);
  expect(recover(long, erase(copy(long), "The visit is done. "))).toMatchObject([
    { quote: "The visit is done. " },
  ]);
});

test("text typed into a block that someone else deleted comes back as a block, where it was", () => {
  const logged = draft();
  const local = typeAfter(copy(logged), "in use", " at two sites");
  removeBlockWith(logged, "equipment");

  expect(linesOf(accept(logged, recover(logged, local)))[1]).toBe("The equipment is in use at two sites.");
});

test("a character outside the basic plane is never cut in half", () => {
  const logged = section(paragraph("a", `𠮷${"a".repeat(38)} end 𠮷`));
  const edits = recover(logged, typeAfter(erase(copy(logged), "end 𠮷"), "a ", "𠮸"));

  expect(JSON.stringify(edits)).not.toMatch(/\\ud[89a-f]/);
  expect(linesOf(accept(logged, edits))).toEqual([`𠮷${"a".repeat(38)} 𠮸`]);
});

test("a long paragraph that was wholly rewritten is replaced", () => {
  const words = (prefix) => Array.from({ length: 3000 }, (_, index) => `${prefix}${index}`).join(" ");
  const logged = section(paragraph("a", `#${words("old")}`));
  const edits = recover(logged, erase(typeAfter(copy(logged), "#", words("new")), words("old")));

  expect(edits).toHaveLength(2);
  expect(linesOf(accept(logged, edits))).toEqual([`#${words("new")}`]);
});

test("an idle client has nothing to recover, however far behind it is", () => {
  fc.assert(
    fc.property(gestures, gestures, (seen, missed) => {
      const logged = performAll(draft(), seen);
      const local = copy(logged);

      expect(recover(performAll(logged, missed), local)).toEqual([]);
    }),
    { seed: 2, numRuns: 150 },
  );
});

test("accepting what was recovered gives exactly what its author saw, and recovering twice gives the same", () => {
  fc.assert(
    fc.property(gestures, gestures, (saved, unsaved) => {
      const logged = performAll(draft(), saved);
      const local = performAll(copy(logged), unsaved);
      const edits = recover(logged, local);

      expect(linesOf(accept(logged, edits))).toEqual(linesOf(local));
      expect(hashContent(contentOf(accept(logged, edits)))).toBe(hashContent(contentOf(local)));
      expect(recover(copy(logged), copy(local))).toEqual(edits);
    }),
    { seed: 3, numRuns: 300 },
  );
});

test("whatever others did before the lock, no unsaved character is lost", () => {
  const typing = fc.array(fc.nat(), { minLength: 1, maxLength: 5 });

  fc.assert(
    fc.property(gestures, gestures, typing, (theirs, mine, places) => {
      const logged = draft();
      const marked = places.map((at, index) => ({ kind: "type", at, length: 1, text: "ⒶⒷⒸⒹⒺ"[index] }));
      const local = performAll(copy(logged), [...mine, ...marked]);
      performAll(logged, theirs);

      const text = textOf(contentOf(accept(logged, recover(logged, local))));

      for (const mark of marked) expect(text).toContain(mark.text);
    }),
    { seed: 4, numRuns: 300 },
  );
});
