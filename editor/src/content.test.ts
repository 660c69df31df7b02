import { initProseMirrorDoc } from "@tiptap/y-tiptap";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as Y from "yjs";
import { figuresIn, hashContent, textOf } from "./content.ts";
import { schema } from "./schema.ts";
import { bodyOf, contentOf, descendantsOf, idOf, mend } from "./shared-tree.ts";
import {
  copy,
  figure,
  gestures,
  linesOf,
  list,
  merge,
  paragraph,
  performAll,
  removeBlockWith,
  section,
  table,
} from "./testing.ts";

const blocks = [
  paragraph("a", "Revenue was ", figure("12.00"), "."),
  list("b", "first", "second"),
  table("c", ["Item", "2025"], ["Cash", figure("3.00", "cash")]),
];

test("a template's content comes back with the same text, figures and hash", () => {
  const content = contentOf(section(...blocks));

  expect(textOf(content)).toBe("Revenue was 12.00.\nfirst\nsecond\nItem\n2025\nCash\n3.00");
  expect(figuresIn(content)).toEqual([figure("12.00"), figure("3.00", "cash")]);
  expect(hashContent(content)).toBe(hashContent({ type: "doc", content: blocks }));
});

test("every block of a new document has an id of its own, and given ids are kept", () => {
  const body = bodyOf(section(...blocks, paragraph("a", "again"), paragraph(null)));
  const ids = descendantsOf(body)
    .filter((element) => element.nodeName !== "figure")
    .map(idOf);

  expect(ids).toEqual(expect.arrayContaining(["a", "b", "c"]));
  expect(ids).not.toContain(null);
  expect(new Set(ids).size).toBe(ids.length);
});

test("the server hashes what an editor shows, whatever was typed", () => {
  fc.assert(
    fc.property(gestures, (typed) => {
      const doc = performAll(section(...blocks), typed);
      const shown = initProseMirrorDoc(bodyOf(copy(doc)), schema).doc.toJSON();

      expect(contentOf(doc)).toEqual(shown);
      expect(hashContent(contentOf(doc))).toBe(hashContent(shown));
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("the hash follows words, formatting and figures, and all empty sections share one", () => {
  const bold = { type: "paragraph", content: [{ type: "text", text: "1", marks: [{ type: "bold" }] }] };
  const variants = [paragraph("a", "1"), paragraph("a", "2"), paragraph("a", figure("1")), bold];
  const empties = [contentOf(new Y.Doc()), contentOf(section()), { type: "doc", content: [paragraph("x")] }];

  expect(new Set(variants.map((block) => hashContent({ type: "doc", content: [block] }))).size).toBe(4);
  expect(new Set(empties.map(hashContent)).size).toBe(1);
});

test("junk from a raw client is left out of the content, and left in the document", () => {
  const doc = section(paragraph("a", "kept"));
  const heading = new Y.XmlElement("heading");
  const text = new Y.XmlText();
  const deep = new Y.XmlElement("blockquote");
  bodyOf(doc).push([
    new Y.XmlElement("script"),
    new Y.XmlText("loose"),
    new Y.XmlElement("table"),
    heading,
    deep,
  ]);
  bodyOf(doc).push([5, new Y.Map(), new Y.XmlElement("constructor"), new Y.XmlElement("text")]);
  heading.setAttribute("level", "huge");
  heading.push([text, new Y.XmlElement("figure"), new Y.XmlElement("paragraph")]);
  text.insert(0, "title", { blink: true, toString: true });
  text.insertEmbed(2, { image: "x" });
  Array.from({ length: 500 }).reduce((parent) => {
    parent.push([new Y.XmlElement("blockquote")]);
    return parent.get(0);
  }, deep);
  const before = Y.encodeStateAsUpdate(doc);

  const content = contentOf(doc);

  expect(textOf(content)).toBe("kept\ntitle\n");
  expect(figuresIn(content)).toEqual([]);
  expect(() => schema.nodeFromJSON(content).check()).not.toThrow();
  expect(Y.encodeStateAsUpdate(doc)).toEqual(before);
});

test("a list and a section that two people emptied between them are mended", () => {
  const listed = section(paragraph("a", "intro"), list("b", "one", "two"));
  const noItems = merge(removeBlockWith(copy(listed), "one", 2), removeBlockWith(copy(listed), "two", 2));
  const plain = section(paragraph("a", "one"), paragraph("b", "two"));
  const noBlocks = merge(removeBlockWith(copy(plain), "one"), copy(plain));
  bodyOf(noBlocks).delete(0, 1);

  mend(noItems);
  mend(noBlocks);

  expect(linesOf(noItems)).toEqual(["intro"]);
  expect([bodyOf(noItems).length, bodyOf(noBlocks).length]).toEqual([1, 1]);
});
