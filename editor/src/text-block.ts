import type { Node } from "@tiptap/pm/model";
import * as Y from "yjs";
import { textOf, toContent } from "./content.ts";
import type { Anchor, EditOf } from "./edit.ts";
import type { Content } from "./schema.ts";
import { idOf, insertNode, isElement, nodeOf } from "./shared-tree.ts";

/**
 * A paragraph or heading. Yjs holds it as runs of text between inline nodes. Here it is one row of offsets, in
 * which an inline node counts as one, as in ProseMirror.
 */
export interface TextBlock {
  element: Y.XmlElement;
  node: Node;
}

export const precedingLength = 40;

function sizeOf(child: unknown): number {
  return child instanceof Y.XmlText ? child.length : 1;
}

function offsetOfChild(element: Y.XmlElement, index: number): number {
  return element
    .toArray()
    .slice(0, index)
    .reduce((offset, child) => offset + sizeOf(child), 0);
}

/** Null for any other element, and for one that holds something that has no place in the text. */
export function textBlockOf(element: unknown): TextBlock | null {
  if (!isElement(element)) return null;

  const node = nodeOf(element);
  const aligned = node?.isTextblock && node.content.size === offsetOfChild(element, element.length);

  return aligned ? { element, node } : null;
}

/** One character for each offset. */
export function charactersOf({ node }: TextBlock): string {
  return node.textBetween(0, node.content.size, "", "\ufffc");
}

export function contentBetween({ node }: TextBlock, from: number, to: number): Content[] {
  return node.content.cut(from, to).content.map(toContent);
}

export function quoteBetween(block: TextBlock, from: number, to: number): string {
  return contentBetween(block, from, to).map(textOf).join("");
}

/** The children of the block, each with the offsets at which it starts and ends. */
function runsOf(element: Y.XmlElement) {
  let end = 0;

  return element.toArray().map((child, index) => {
    const start = end;
    end += sizeOf(child);

    return { child, index, start, end };
  });
}

function anchorAt({ element }: TextBlock, offset: number): Anchor {
  const run = runsOf(element).find(({ end }) => offset < end);
  const position =
    run?.child instanceof Y.XmlText
      ? Y.createRelativePositionFromTypeIndex(run.child, offset - run.start)
      : Y.createRelativePositionFromTypeIndex(element, run?.index ?? element.length);
  if (!position.item) throw new RangeError(`No character at offset ${offset}`);

  return { client: position.item.client, clock: position.item.clock };
}

/** Where the anchored character starts or ends, or stood if it is deleted. Null if the run that held it is gone. */
export function resolveAnchor(
  doc: Y.Doc,
  anchor: Anchor,
  side: "start" | "end",
): { block: TextBlock; offset: number } | null {
  const relative = Y.createRelativePositionFromJSON({ item: anchor, assoc: side === "start" ? 0 : -1 });
  const position = Y.createAbsolutePositionFromRelativePosition(relative, doc, false);
  if (!position || position.type._item?.deleted) return null;

  const { type, index } = position;
  const block = textBlockOf(type instanceof Y.XmlText ? type.parent : type);
  if (!block) return null;

  const run = runsOf(block.element).find(({ child }) => child === type);
  return { block, offset: run ? run.start + index : offsetOfChild(block.element, index) };
}

function placeOf(block: TextBlock, offset: number) {
  const preceding = charactersOf(block).slice(Math.max(0, offset - precedingLength), offset);

  // PostgreSQL refuses JSON with half a surrogate pair.
  return { blockId: idOf(block.element) ?? "", preceding: preceding.replace(/^[\udc00-\udfff]/, "") };
}

export function insertion(block: TextBlock, offset: number, content: Content[]): EditOf<"insert"> {
  const after = offset === 0 ? null : anchorAt(block, offset - 1);

  return { kind: "insert", ...placeOf(block, offset), after, content };
}

export function deletion(block: TextBlock, from: number, to: number): EditOf<"delete"> {
  return {
    kind: "delete",
    ...placeOf(block, from),
    first: anchorAt(block, from),
    last: anchorAt(block, to - 1),
    length: to - from,
    quote: quoteBetween(block, from, to),
  };
}

/** An emptied run is kept, since someone may be typing into it. */
export function deleteBetween(element: Y.XmlElement, from: number, to: number): void {
  for (const { child, index, start, end } of runsOf(element).reverse()) {
    const first = Math.max(from, start);
    const length = Math.min(to, end) - first;
    if (length <= 0) continue;

    if (child instanceof Y.XmlText) child.delete(first - start, length);
    else element.delete(index, 1);
  }
}

/** The index among the block's children at this offset. Yjs cannot split a run, so its tail is written anew. */
function splitAt(element: Y.XmlElement, offset: number): number {
  const run = runsOf(element).find(({ end }) => offset < end);
  if (!run) return element.length;
  if (offset === run.start || !(run.child instanceof Y.XmlText)) return run.index;

  const tail = run.child.clone();
  element.insert(run.index + 1, [tail]);
  tail.delete(0, offset - run.start);
  run.child.delete(offset - run.start, run.end - offset);

  return run.index + 1;
}

export function insertInline(element: Y.XmlElement, offset: number, node: Node): void {
  if (!node.text) {
    insertNode(element, splitAt(element, offset), node);
    return;
  }

  const marks = Object.fromEntries(node.marks.map((mark) => [mark.type.name, mark.attrs]));
  const run = runsOf(element).find(
    ({ child, start, end }) => child instanceof Y.XmlText && start <= offset && offset <= end,
  );

  if (run?.child instanceof Y.XmlText) {
    run.child.insert(offset - run.start, node.text, marks);
  } else {
    const text = new Y.XmlText();
    element.insert(splitAt(element, offset), [text]);
    text.insert(0, node.text, marks);
  }
}
