import { type Content, figureOf } from "@tieout/editor";
import { canonical, hashOf } from "@tieout/shared";

/** Its words, and which figures stand in it, but not what those show or how it is formatted. */
function wordingOf(node: Content): string {
  if (node.type === "figure") return canonical(figureOf(node)?.reference);

  return node.text ?? `[${(node.content ?? []).map(wordingOf).join("")}]`;
}

/** A drafted block's place in its template, and the hash of its wording. New figures leave it as it was. */
export function blockIdOf(slot: string, block: Content): string {
  return `${slot}~${hashOf(wordingOf(block)).slice(0, 12)}`;
}

export function idOf(block: Content): string {
  return String(block.attrs?.id);
}

/** Two wordings of one paragraph have the same slot. */
export function slotOf(blockId: string): string {
  return blockId.slice(0, blockId.lastIndexOf("~"));
}

export function isAsDrafted(block: Content): boolean {
  return idOf(block) === blockIdOf(slotOf(idOf(block)), block);
}
