import { describe, expect, test } from "vitest";
import * as Y from "yjs";
import { applyEdits } from "./apply.ts";
import { figuresIn } from "./content.ts";
import { locatorOf } from "./locate.ts";
import { recoverEdits } from "./recover.ts";
import { contentOf, docFrom, stateFrom } from "./shared-tree.ts";
import {
  copy,
  edit,
  erase,
  figure,
  find,
  linesOf,
  list,
  merge,
  paragraph,
  removeBlockWith,
  section,
  table,
  typeAfter,
} from "./testing.ts";

const add = (after, id) => ({ kind: "addBlock", after, block: paragraph(id, id) });

function applied(doc, edits) {
  expect(locatorOf(doc)(edits)).not.toBeNull();
  expect(applyEdits(doc, edits)).toEqual({ applied: true });
  return doc;
}

function expectOutdated(doc, edits) {
  const before = Y.encodeStateAsUpdate(doc);

  expect(locatorOf(doc)(edits)).toBeNull();
  expect(applyEdits(doc, edits)).toEqual({ applied: false });
  expect(Y.encodeStateAsUpdate(doc)).toEqual(before);
}

describe("figures", () => {
  const update = { kind: "replaceFigure", from: figure("1.00"), to: figure("2.00") };

  test("every copy is replaced, but not an equal number that means something else", () => {
    const older = { ...figure("1.00"), snapshotId: "older" };
    const doc = section(paragraph("a", figure("1.00"), figure("1.00", "cash")), table("b", [older]));

    expect(figuresIn(contentOf(applied(doc, [update])))).toEqual([
      update.to,
      figure("1.00", "cash"),
      update.to,
    ]);
  });

  test("what someone is typing on both sides of it survives", () => {
    const doc = section(paragraph("a", "was ", figure("1.00"), " then"));
    const typist = typeAfter(typeAfter(copy(doc), "was ", "about "), " then", " too");

    expect(linesOf(merge(applied(doc, [update]), typist))).toEqual(["was about 2.00 then too"]);
  });

  test("one edit that has lost its place stops them all", () => {
    expectOutdated(section(paragraph("a", figure("3.00"))), [add("a", "new"), update]);
  });
});

describe("blocks", () => {
  const twoBlocks = () => section(paragraph("a", "a"), paragraph("z", "z"));

  test.each([
    ["first", [add(null, "1"), add(null, "2")], "12az"],
    ["after the same block", [add("a", "1"), add("a", "2")], "a12z"],
    ["in a chain", [add("a", "1"), add("1", "2"), add("2", "3")], "a123z"],
    ["after a block that is gone", [add("gone", "1"), add("1", "2")], "az12"],
    ["after a block whose id one of them shares", [add(null, "z"), add("z", "1")], "zaz1"],
    ["in place of a block", [{ kind: "removeBlock", blockId: "a", quote: "a" }, add("a", "a")], "az"],
  ])("added %s keep their order", (_name, edits, expected) => {
    expect(linesOf(applied(twoBlocks(), edits)).join("")).toBe(expected);
  });

  test("an added block takes another id if its own is in use", () => {
    const ids = contentOf(applied(twoBlocks(), [add("z", "a")])).content.map((block) => block.attrs.id);

    expect(new Set(ids).size).toBe(3);
  });

  test("an item whose list is gone gets a list of its own", () => {
    const [item] = list("gone", "item").content;
    const doc = applied(twoBlocks(), [{ kind: "addBlock", after: null, within: "gone", block: item }]);

    expect(contentOf(doc).content.map((block) => block.type)).toEqual([
      "paragraph",
      "paragraph",
      "bulletList",
    ]);
  });

  test("a block that someone has since written in is not removed", () => {
    expectOutdated(typeAfter(twoBlocks(), "a", "!"), [{ kind: "removeBlock", blockId: "a", quote: "a" }]);
  });

  test("removing the only block leaves a paragraph to type in", () => {
    const doc = applied(section(list("a", "x", "y")), [{ kind: "removeBlock", blockId: "a", quote: "x\ny" }]);

    expect(doc.getXmlFragment("default").toArray()).toMatchObject([{ nodeName: "paragraph" }]);
  });
});

describe("text", () => {
  function suggested() {
    const doc = section(paragraph("a", "The lessee is sound and the lessee pays."), paragraph("b", "End."));
    const author = erase(typeAfter(copy(doc), "sound", "weak"), "sound");

    return { doc, edits: recoverEdits(doc, Y.encodeStateAsUpdate(author)) };
  }

  test("it follows its words when text is typed right beside them", () => {
    const { doc, edits } = suggested();
    typeAfter(typeAfter(doc, "sound", ", for now,"), "is ", "very ");

    expect(linesOf(applied(doc, edits))[0]).toBe("The lessee is very weak, for now, and the lessee pays.");
  });

  test("only the original characters go, when typing among them arrives later", () => {
    const { doc, edits } = suggested();
    const typist = typeAfter(copy(doc), "sou", "!");

    expect(linesOf(merge(applied(doc, edits), typist))[0]).toBe("The lessee is !weak and the lessee pays.");
  });

  test.each([
    ["typed into", (doc) => typeAfter(doc, "sou", "u")],
    ["partly deleted", (doc) => erase(doc, "ound")],
    ["deleted and typed again", (doc) => typeAfter(erase(doc, "sound"), "is ", "sound")],
    ["removed with its block", (doc) => removeBlockWith(doc, "sound")],
    ["split", (doc) => edit(doc, (tr) => tr.split(find(tr.doc, "und")))],
  ])("it is outdated once what it deletes is %s", (_name, change) => {
    const { doc, edits } = suggested();

    expectOutdated(change(doc), edits);
  });

  test("it can be accepted together with one that deletes around it, but not one that removes its block", () => {
    const { doc, edits } = suggested();
    const wider = recoverEdits(doc, Y.encodeStateAsUpdate(erase(copy(doc), "is sound and the lessee ")));

    expectOutdated(doc, [...edits, { kind: "removeBlock", blockId: "a", quote: linesOf(doc)[0] }]);
    expect(linesOf(applied(doc, [...edits, ...wider]))[0]).toBe("The lessee weakpays.");
  });

  test("it finds its place by quote in a document that was rebuilt from its content", () => {
    const { doc, edits } = suggested();
    const rebuilt = docFrom(stateFrom(contentOf(doc)));

    expect(linesOf(applied(rebuilt, edits))[0]).toBe("The lessee is weak and the lessee pays.");
  });
});
