import type { Figure } from "@tieout/shared";
import { Fragment, type Node } from "@tiptap/pm/model";
import { canSplit, Transform } from "@tiptap/pm/transform";
import { initProseMirrorDoc, updateYFragment } from "@tiptap/y-tiptap";
import fc from "fast-check";
import * as Y from "yjs";
import { textOf } from "./content.ts";
import { type Content, schema } from "./schema.ts";
import { bodyOf, contentOf, docFrom, stateFrom } from "./shared-tree.ts";

export function figure(text: string, formula = "revenue"): Figure {
  return {
    reference: { formula, format: "money", party: null, period: "2025-12-31", scope: "consolidated" },
    text,
    snapshotId: "snapshot",
  };
}

type Inline = string | object;

export function paragraph(id: string | null, ...parts: Inline[]): Content {
  const content = parts.map((part) =>
    typeof part === "string" ? { type: "text", text: part } : { type: "figure", attrs: { figure: part } },
  );

  return { type: "paragraph", attrs: { id }, content };
}

export function list(id: string, ...items: string[]): Content {
  const content = items.map((item) => ({ type: "listItem", content: [paragraph(null, item)] }));

  return { type: "bulletList", attrs: { id }, content };
}

export function table(id: string, ...rows: Inline[][]): Content {
  const content = rows.map((cells) => ({
    type: "tableRow",
    content: cells.map((cell) => ({ type: "tableCell", content: [paragraph(null, cell)] })),
  }));

  return { type: "table", attrs: { id }, content };
}

export function section(...content: Content[]): Y.Doc {
  return docFrom(stateFrom({ type: "doc", content }));
}

export function copy(doc: Y.Doc): Y.Doc {
  return docFrom(Y.encodeStateAsUpdate(doc));
}

export function merge(...docs: Y.Doc[]): Y.Doc {
  return docFrom(...docs.map((doc) => Y.encodeStateAsUpdate(doc)));
}

export function linesOf(doc: Y.Doc): string[] {
  return textOf(contentOf(doc)).split("\n");
}

/** Edits the document as a browser does: through ProseMirror and y-tiptap, with a fresh id for each new block. */
export function edit(doc: Y.Doc, change: (transform: Transform) => unknown): Y.Doc {
  const { doc: shown, meta } = initProseMirrorDoc(bodyOf(doc), schema);
  const transform = new Transform(shown);
  change(transform);

  const seen = new Set<unknown>([null]);
  transform.doc.descendants((node, position) => {
    if (!node.isBlock) return;

    const fresh = `${doc.clientID}-${Y.getState(doc.store, doc.clientID)}-${position}`;
    if (seen.has(node.attrs.id)) transform.setNodeAttribute(position, "id", fresh);
    seen.add(node.attrs.id);
  });

  doc.transact(() => updateYFragment(doc, bodyOf(doc), transform.doc, meta));
  return doc;
}

/** Where the text starts. */
export function find(shown: Node, text: string): number {
  const starts: number[] = [];
  shown.descendants((node, position) => {
    if (node.text?.includes(text)) starts.push(position + node.text.indexOf(text));
  });
  if (starts[0] === undefined) throw new Error(`No "${text}" in the document`);

  return starts[0];
}

export function typeAfter(doc: Y.Doc, existing: string, typed: string): Y.Doc {
  return edit(doc, (tr) => tr.insert(find(tr.doc, existing) + existing.length, schema.text(typed)));
}

export function erase(doc: Y.Doc, text: string): Y.Doc {
  return edit(doc, (tr) => tr.delete(find(tr.doc, text), find(tr.doc, text) + text.length));
}

export function removeBlockWith(doc: Y.Doc, text: string, depth = 1): Y.Doc {
  return edit(doc, (tr) => {
    const inside = tr.doc.resolve(find(tr.doc, text));
    tr.delete(inside.before(depth), inside.after(depth));
  });
}

export const gestures = fc.array(
  fc.record({
    kind: fc.constantFrom("type", "figure", "erase", "bold", "enter", "item", "heading", "wrap"),
    at: fc.nat(),
    length: fc.integer({ min: 1, max: 25 }),
    text: fc.constantFrom("审", "租赁物价值", " and ", "x", "12.5%", "。"),
  }),
  { maxLength: 8 },
);

type Gesture = typeof gestures extends fc.Arbitrary<(infer One)[]> ? One : never;

function perform(tr: Transform, { kind, at, length, text }: Gesture): void {
  const carets = Array.from({ length: tr.doc.content.size }, (_, position) => position).filter(
    (position) => tr.doc.resolve(position).parent.isTextblock,
  );
  const index = at % carets.length;
  const from = carets[index] ?? 1;
  const to = carets[index + length] ?? carets.at(-1) ?? from;
  const caret = tr.doc.resolve(from);
  const range = caret.depth === 1 && caret.parent.type.name === "paragraph" && caret.blockRange();

  if (kind === "type") tr.insert(from, schema.text(text));
  if (kind === "figure") tr.insert(from, Fragment.from(schema.node("figure", { figure: figure(text) })));
  if (kind === "erase") tr.delete(from, to);
  if (kind === "bold") tr.addMark(from, to, schema.mark("bold"));
  if (kind === "enter") tr.split(from);
  if (kind === "item" && caret.depth === 3 && canSplit(tr.doc, from, 2)) tr.split(from, 2);
  if (kind === "heading") tr.setBlockType(from, from, schema.node("heading").type, { level: 1 + (at % 3) });
  if (kind === "wrap" && range) {
    const wrappers = ["bulletList", "listItem"].flatMap((name) => schema.nodes[name] ?? []);
    tr.wrap(
      range,
      wrappers.map((type) => ({ type })),
    );
  }
}

export function performAll(doc: Y.Doc, all: Gesture[]): Y.Doc {
  for (const gesture of all) edit(doc, (tr) => perform(tr, gesture));

  return doc;
}
