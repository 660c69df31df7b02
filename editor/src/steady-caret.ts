import type { Node, ResolvedPos } from "@tiptap/pm/model";
import { Plugin, TextSelection } from "@tiptap/pm/state";
import { relativePositionToAbsolutePosition, ySyncPluginKey } from "@tiptap/y-tiptap";
import type * as Y from "yjs";

/** Where a position went if a paragraph was only split or joined, which Yjs records as retyping. Otherwise null. */
function acrossBreak(position: number, before: Node, after: Node): number | null {
  const growth = after.content.size - before.content.size;
  const at = before.content.findDiffStart(after.content);
  if (at === null || !before.resolve(at).parent.isTextblock || before.textContent !== after.textContent)
    return null;

  return position > at ? Math.max(at, position + growth) : position;
}

/**
 * Keeps the caret between the same characters while a colleague types earlier in its paragraph. y-tiptap takes any
 * paragraph whose text changed for one that moved, and puts the caret back at its old offset, inside other words.
 */
export function steadyCaret(): Plugin {
  return new Plugin({
    appendTransaction(transactions, before, after) {
      const sync = ySyncPluginKey.getState(after);
      const anchored = sync?.binding.beforeTransactionSelection;
      const remote = transactions.some((each) => each.docChanged && each.getMeta(ySyncPluginKey));
      if (!remote || anchored?.type !== "text" || !sync || sync.isUndoRedoOperation) return null;

      const follow = (was: ResolvedPos, restored: ResolvedPos, anchor: Y.RelativePosition) => {
        // A paragraph that really moved is found by its text, whereas its anchors may have stayed behind.
        if (restored.parent.content.eq(was.parent.content)) return restored;

        const moved = acrossBreak(was.pos, before.doc, after.doc);
        if (moved !== null) return after.doc.resolve(Math.min(moved, after.doc.content.size));

        const position = relativePositionToAbsolutePosition(
          sync.doc,
          sync.type,
          anchor,
          sync.binding.mapping,
        );
        if (position === null || position > after.doc.content.size) return restored;

        const followed = after.doc.resolve(position);
        return followed.parent.sameMarkup(was.parent) ? followed : restored;
      };

      const selection = TextSelection.between(
        follow(before.selection.$anchor, after.selection.$anchor, anchored.anchor),
        follow(before.selection.$head, after.selection.$head, anchored.head),
      );

      return selection.eq(after.selection) ? null : after.tr.setSelection(selection);
    },
  });
}
