import { canonical } from "@tieout/shared";
import * as Y from "yjs";
import { textOf, toContent } from "./content.ts";
import type { Edit } from "./edit.ts";
import { bodyOf, descendantsOf, docFrom, elementsIn, idOf, nodeOf, typeOf } from "./shared-tree.ts";
import { textBlockOf } from "./text-block.ts";
import { diffWords } from "./word-diff.ts";

/** The item with this id, unless the document lacks it or has deleted it. */
function liveItem(doc: Y.Doc, id: Y.ID): Y.Item | null {
  if (id.clock >= Y.getState(doc.store, id.client)) return null;

  const item: unknown = Y.getItem(doc.store, id);
  return item instanceof Y.Item && !item.deleted ? item : null;
}

/** The same element in another copy of the document. Block ids will not do: an editor moves them on a split. */
function counterpart(element: Y.XmlElement, doc: Y.Doc): Y.XmlElement | null {
  const content = element._item && liveItem(doc, element._item.id)?.content;

  return content instanceof Y.ContentType && content.type instanceof Y.XmlElement ? content.type : null;
}

function addition(element: Y.XmlElement, after: string | null, within: string | null): Edit[] {
  const node = nodeOf(element);
  if (!node) return [];

  return [{ kind: "addBlock", after, ...(within === null ? {} : { within }), block: toContent(node) }];
}

function removal(element: Y.XmlElement): Edit[] {
  const node = nodeOf(element);
  const blockId = idOf(element);

  return node && blockId !== null ? [{ kind: "removeBlock", blockId, quote: textOf(toContent(node)) }] : [];
}

function settingsOf(element: Y.XmlElement): string {
  return canonical({ ...element.getAttributes(), id: null });
}

/** Null when the block cannot be edited into its new form, and has to be replaced. */
function diffBlock(before: Y.XmlElement, after: Y.XmlElement, logged: Y.Doc): Edit[] | null {
  if (settingsOf(before) !== settingsOf(after)) return null;
  if (!typeOf(before)?.isTextblock) return diffChildren(before, after, logged);

  const oldText = textBlockOf(before);
  const newText = textBlockOf(after);
  if (oldText && newText) return diffWords(oldText, newText);

  return canonical(nodeOf(before)) === canonical(nodeOf(after)) ? [] : null;
}

function diffChildren(before: Y.XmlFragment, after: Y.XmlFragment, logged: Y.Doc): Edit[] {
  const edits: Edit[][] = [];
  const kept = new Set<Y.XmlElement>();
  let previous: string | null = null;

  for (const element of elementsIn(after)) {
    const original = counterpart(element, logged);
    const inner = original && diffBlock(original, element, logged);

    edits.push(inner ?? addition(element, previous, idOf(before)));
    if (inner) kept.add(original);
    if (original) previous = idOf(original);
  }

  const removed = elementsIn(before).filter((element) => !kept.has(element));
  return [...removed.flatMap(removal), ...edits.flat()];
}

/** Whether the block holds something that the log never had, and that is gone once the two are merged. */
function holdsOrphans(block: Y.XmlFragment | Y.XmlText, logged: Y.Doc, merged: Y.Doc): boolean {
  for (let item = block._start; item; item = item.right) {
    if (item.deleted || !item.countable) continue;

    if (item.content instanceof Y.ContentType && item.content.type instanceof Y.XmlText) {
      if (holdsOrphans(item.content.type, logged, merged)) return true;
    } else if (
      item.lastId.clock >= Y.getState(logged.store, item.id.client) &&
      !liveItem(merged, item.lastId)
    ) {
      return true;
    }
  }

  return false;
}

/** Text typed into a block that someone else deleted is in no merged document, so it comes from the typist's own. */
function orphanedBlocks(logged: Y.Doc, local: Y.Doc, merged: Y.Doc): Edit[] {
  let previous: string | null = null;

  return elementsIn(bodyOf(local)).flatMap((top) => {
    const original = counterpart(top, logged);
    if (original) previous = idOf(original);

    return [top, ...descendantsOf(top)]
      .filter((block) => typeOf(block)?.isTextblock && holdsOrphans(block, logged, merged))
      .flatMap((block) => addition(block, previous, null));
  });
}

/**
 * What a client's state holds that a closed epoch's log lacks, as edits that apply to the logged state and so to
 * the next epoch. The same input gives the same edits, and a client that changed nothing gives none. It throws if
 * `local` is no Yjs update.
 */
export function recoverEdits(logged: Y.Doc, local: Uint8Array): Edit[] {
  const merged = docFrom(Y.encodeStateAsUpdate(logged), local);

  return [
    ...diffChildren(bodyOf(logged), bodyOf(merged), logged),
    ...orphanedBlocks(logged, docFrom(local), merged),
  ];
}
