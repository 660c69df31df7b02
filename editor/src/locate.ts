import { canonical, type Figure, groupBy } from "@tieout/shared";
import type { Node } from "@tiptap/pm/model";
import * as Y from "yjs";
import { accepts, textOf, toContent, toNode } from "./content.ts";
import type { Edit, EditOf } from "./edit.ts";
import { figureOf } from "./figure-node.ts";
import { schema } from "./schema.ts";
import { bodyOf, descendantsOf, elementsIn, idOf, nodeOf, typeOf } from "./shared-tree.ts";
import { charactersOf, quoteBetween, resolveAnchor, type TextBlock, textBlockOf } from "./text-block.ts";

/** An edit with its place in one document. Applying and drawing both start from it, so they cannot disagree. */
export type Change =
  | { kind: "replaceFigure"; element: Y.XmlElement; to: Figure }
  | { kind: "addBlock"; parent: Y.XmlFragment; after: Y.XmlElement | null; node: Node }
  | { kind: "removeBlock"; element: Y.XmlElement }
  | { kind: "insert"; element: Y.XmlElement; from: number; nodes: Node[] }
  | { kind: "delete"; element: Y.XmlElement; from: number; to: number };

export type ChangeOf<Kind extends Change["kind"]> = Extract<Change, { kind: Kind }>;

interface Index {
  doc: Y.Doc;
  blocks: Map<string | null, Y.XmlElement>;
  figures: Map<string, Y.XmlElement[]>;
  /** The blocks that earlier edits of the same suggestion add, by id. */
  added: Map<string | null, ChangeOf<"addBlock">>;
}

function identify(figure: Figure | null): string {
  return canonical([figure?.reference, figure?.text]);
}

function locateFigures({ figures }: Index, { from, to }: EditOf<"replaceFigure">): Change[] {
  return (figures.get(identify(from)) ?? []).map((element) => ({ kind: "replaceFigure", element, to }));
}

/** The child of `parent` that is, or holds, the element. */
function childHolding(parent: Y.XmlFragment, element: unknown): Y.XmlElement | undefined {
  if (!(element instanceof Y.XmlElement)) return undefined;

  return element.parent === parent ? element : childHolding(parent, element.parent);
}

/** An item, row or cell whose container is gone gets one of its own. */
function wrapForTopLevel(node: Node): Node | undefined {
  return schema.topNodeType.contentMatch
    .findWrapping(node.type)
    ?.reduceRight((inner, type) => type.create(null, inner), node);
}

function locateNewBlock(index: Index, edit: EditOf<"addBlock">): Change[] {
  const block = toNode(edit.block);
  if (!block) return [];

  const body = bodyOf(index.doc);
  const container = edit.within === undefined ? body : index.blocks.get(edit.within);
  const containerType = container && typeOf(container);
  const fits = containerType && accepts(containerType, block.type);
  const parent = fits ? container : body;
  const node = fits ? block : wrapForTopLevel(block);
  if (!node) return [];

  const last = elementsIn(parent).at(-1) ?? null;
  const chained = index.added.get(edit.after);
  let after = fits ? null : last;

  if (chained?.parent === parent) after = chained.after;
  else if (edit.after !== null) after = childHolding(parent, index.blocks.get(edit.after)) ?? last;

  const change = { kind: "addBlock", parent, after, node } as const;
  const id: unknown = block.attrs.id;
  if (typeof id === "string" && !index.blocks.has(id)) index.added.set(id, change);

  return [change];
}

function locateRemoval({ blocks }: Index, { blockId, quote }: EditOf<"removeBlock">): Change[] {
  const element = blocks.get(blockId);
  const node = element && nodeOf(element);

  return node && textOf(toContent(node)) === quote ? [{ kind: "removeBlock", element }] : [];
}

/** The offsets that come just after this text. */
function offsetsAfter(block: TextBlock, preceding: string): number[] {
  if (preceding === "") return [0];

  const characters = charactersOf(block);
  const offsets = [];
  for (let at = characters.indexOf(preceding); at >= 0; at = characters.indexOf(preceding, at + 1)) {
    offsets.push(at + preceding.length);
  }

  return offsets;
}

function locateInsertion({ doc, blocks }: Index, edit: EditOf<"insert">): Change[] {
  const anchored = edit.after && resolveAnchor(doc, edit.after, "end");
  const block = anchored?.block ?? textBlockOf(blocks.get(edit.blockId));
  if (!block) return [];

  const from = anchored?.offset ?? offsetsAfter(block, edit.preceding)[0] ?? block.node.content.size;
  const nodes = edit.content.flatMap((content) => toNode(content) ?? []).filter((node) => node.isInline);

  return [{ kind: "insert", element: block.element, from, nodes }];
}

function locateDeletion({ doc, blocks }: Index, edit: EditOf<"delete">): Change[] {
  const first = resolveAnchor(doc, edit.first, "start");
  const last = resolveAnchor(doc, edit.last, "end");
  const block = first?.block ?? textBlockOf(blocks.get(edit.blockId));
  if (!block || (first && last && last.offset - first.offset !== edit.length)) return [];

  const [from, ...others] = (first ? [first.offset] : offsetsAfter(block, edit.preceding)).filter(
    (start) =>
      start + edit.length <= block.node.content.size &&
      quoteBetween(block, start, start + edit.length) === edit.quote,
  );
  if (from === undefined || others.length > 0) return [];

  return [{ kind: "delete", element: block.element, from, to: from + edit.length }];
}

function locateEdit(index: Index, edit: Edit): Change[] {
  switch (edit.kind) {
    case "replaceFigure":
      return locateFigures(index, edit);
    case "addBlock":
      return locateNewBlock(index, edit);
    case "removeBlock":
      return locateRemoval(index, edit);
    case "insert":
      return locateInsertion(index, edit);
    case "delete":
      return locateDeletion(index, edit);
  }
}

/** Accepting two suggestions together must not lose the text of one in a block that the other removes. */
function writesIntoRemoved(changes: Change[]): boolean {
  const removed = new Set<Y.XmlFragment>(
    changes.flatMap((change) =>
      change.kind === "removeBlock" ? [change.element, ...descendantsOf(change.element)] : [],
    ),
  );

  return changes.some(
    (change) =>
      (change.kind === "insert" && removed.has(change.element)) ||
      (change.kind === "addBlock" && removed.has(change.parent)),
  );
}

/**
 * Indexes a document once, for all of its suggestions. It gives null for one that is outdated: what it deletes
 * or replaces has changed, or the block that it writes in is gone.
 */
export function locatorOf(doc: Y.Doc): (edits: readonly Edit[]) => Change[] | null {
  const elements = descendantsOf(bodyOf(doc));
  const blocks = new Map(elements.toReversed().map((element) => [idOf(element), element]));
  const figures = groupBy(
    elements.filter((element) => element.nodeName === "figure"),
    (element) => identify(figureOf({ attrs: element.getAttributes() })),
  );

  return (edits) => {
    const index: Index = { doc, blocks, figures, added: new Map() };
    const located = edits.map((edit) => locateEdit(index, edit));
    const changes = located.flat();

    return located.some((found) => found.length === 0) || writesIntoRemoved(changes) ? null : changes;
  };
}
