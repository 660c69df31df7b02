import type { Figure } from "@tieout/shared";
import type * as Y from "yjs";
import { toContent, toNode, withUniqueIds } from "./content.ts";
import type { Edit } from "./edit.ts";
import { type Change, type ChangeOf, locate } from "./locate.ts";
import { bodyOf, descendantsOf, idOf, insertNode, mend, removeElement } from "./shared-tree.ts";
import { deleteBetween, insertInline } from "./text-block.ts";

function only<Kind extends Change["kind"]>(changes: Change[], ...kinds: Kind[]): ChangeOf<Kind>[] {
  return changes.filter((change): change is ChangeOf<Kind> => kinds.some((kind) => kind === change.kind));
}

/** From the last offset to the first, so that no change moves one that is still to come. */
function changeText(changes: ChangeOf<"insert" | "delete">[]): void {
  const deletesFirst = (change: Change) => (change.kind === "delete" ? 0 : 1);
  const ordered = changes.toReversed().sort((a, b) => b.from - a.from || deletesFirst(a) - deletesFirst(b));
  const changedFrom = new Map<Y.XmlElement, number>();

  for (const change of ordered) {
    const { element, from } = change;

    if (change.kind === "delete") {
      deleteBetween(element, from, Math.min(change.to, changedFrom.get(element) ?? change.to));
    } else {
      for (const node of change.nodes.toReversed()) insertInline(element, from, node);
    }

    changedFrom.set(element, from);
  }
}

function changeBlocks(
  doc: Y.Doc,
  additions: ChangeOf<"addBlock">[],
  removals: ChangeOf<"removeBlock">[],
): void {
  const leaving = new Set(removals.flatMap(({ element }) => [element, ...descendantsOf(element)]));
  const staying = descendantsOf(bodyOf(doc)).filter((element) => !leaving.has(element));
  const taken = new Set(staying.flatMap((element) => idOf(element) ?? []));

  // Each goes directly after its neighbour, so the last is added first.
  for (const { parent, after, node } of additions.toReversed()) {
    const block = toNode(withUniqueIds(toContent(node), taken)) ?? node;
    insertNode(parent, after ? parent.toArray().indexOf(after) + 1 : 0, block);
  }

  for (const { element } of removals) removeElement(element);
}

/** Applies all of the edits or, if they are outdated, none. Whatever someone is typing nearby survives. */
export function applyEdits(doc: Y.Doc, edits: readonly Edit[]): { applied: true } | { applied: false } {
  const changes = locate(doc, edits);
  if (!changes) return { applied: false };

  doc.transact(() => {
    for (const { element, to } of only(changes, "replaceFigure")) {
      (element as unknown as Y.XmlElement<{ figure: Figure }>).setAttribute("figure", to);
    }

    changeText(only(changes, "insert", "delete"));
    changeBlocks(doc, only(changes, "addBlock"), only(changes, "removeBlock"));
    mend(doc);
  });

  return { applied: true };
}
