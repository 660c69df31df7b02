import { type Figure, groupBy } from "@tieout/shared";
import type * as Y from "yjs";
import { toContent, toNode, withUniqueIds } from "./content.ts";
import type { Edit } from "./edit.ts";
import { type Change, type ChangeOf, locatorOf } from "./locate.ts";
import { bodyOf, descendantsOf, idOf, insertNode, mend, removeElement } from "./shared-tree.ts";
import { deleteBetween, insertInline } from "./text-block.ts";

function only<Kind extends Change["kind"]>(changes: Change[], ...kinds: Kind[]): ChangeOf<Kind>[] {
  return changes.filter((change): change is ChangeOf<Kind> => kinds.some((kind) => kind === change.kind));
}

/** Suggestions that are accepted together may overlap. Gives ranges that do not, the last one first. */
function unite(deletions: ChangeOf<"delete">[]): { from: number; to: number }[] {
  let covered = 0;

  const ranges = deletions
    .toSorted((a, b) => a.from - b.from)
    .map(({ from, to }) => {
      const start = Math.max(from, covered);
      covered = Math.max(to, covered);

      return { from: start, to: covered };
    });

  return ranges.reverse();
}

/** From the last offset to the first, so that no change moves one that is still to come. */
function changeText(element: Y.XmlElement, changes: Change[]): void {
  const deleted = unite(only(changes, "delete"));
  for (const { from, to } of deleted) deleteBetween(element, from, to);

  const insertions = only(changes, "insert").sort((a, b) => a.from - b.from);
  for (const { from, nodes } of insertions.reverse()) {
    const lost = deleted.reduce((sum, range) => sum + Math.max(0, Math.min(from, range.to) - range.from), 0);

    for (const node of nodes.toReversed()) insertInline(element, from - lost, node);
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
  const changes = locatorOf(doc)(edits);
  if (!changes) return { applied: false };

  doc.transact(() => {
    for (const { element, to } of only(changes, "replaceFigure")) {
      (element as unknown as Y.XmlElement<{ figure: Figure }>).setAttribute("figure", to);
    }

    for (const [element, inBlock] of groupBy(only(changes, "insert", "delete"), (change) => change.element)) {
      changeText(element, inBlock);
    }

    changeBlocks(doc, only(changes, "addBlock"), only(changes, "removeBlock"));
    mend(doc);
  });

  return { applied: true };
}
