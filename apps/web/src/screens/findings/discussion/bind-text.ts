import { simpleDiffStringWithCursor } from "lib0/diff";
import * as Y from "yjs";

/** The part of a textarea that a binding needs. */
type TextField = EventTarget &
  Pick<
    HTMLTextAreaElement,
    "value" | "selectionStart" | "selectionEnd" | "selectionDirection" | "setSelectionRange"
  >;

export interface Binding {
  /** While it is true, keep others' edits back: writing to the field would break off the input method's word. */
  isComposing: () => boolean;
  /** Each takes back or restores this person's own edits alone. */
  undo: () => void;
  redo: () => void;
  destroy: () => void;
}

/** Where an offset lies after a change. Text that arrives exactly there goes after it. */
function shifted(offset: number, delta: Y.YTextEvent["delta"]): number {
  let passed = 0;
  let result = offset;

  for (const { retain = 0, insert, delete: deleted = 0 } of delta) {
    if (passed >= offset) break;

    result += (typeof insert === "string" ? insert.length : 0) - Math.min(deleted, offset - passed);
    passed += retain + deleted;
  }

  return result;
}

/** Keeps a field and a shared text the same. Half-typed pinyin is never shared. */
export function bindText(field: TextField, text: Y.Text): Binding {
  const history = new Y.UndoManager(text, { trackedOrigins: new Set([field]) });
  const listening = new AbortController();
  const { signal } = listening;
  let composing = false;

  function share(): void {
    if (composing) return;

    // Among repeated characters, only the caret tells which one was typed or deleted.
    const before = text.toJSON();
    const start = field.selectionEnd - Math.max(field.value.length - before.length, 0);
    const { index, remove, insert } = simpleDiffStringWithCursor(before, field.value, start);

    text.doc?.transact(() => {
      text.delete(index, remove);
      text.insert(index, insert);
    }, field);
  }

  function show({ delta, transaction }: Y.YTextEvent): void {
    if (transaction.origin === field) return;

    const { selectionStart, selectionEnd, selectionDirection } = field;
    field.value = text.toJSON();
    field.setSelectionRange(shifted(selectionStart, delta), shifted(selectionEnd, delta), selectionDirection);
  }

  function setComposing(now: boolean): void {
    composing = now;
    share();
  }

  field.value = text.toJSON();
  text.observe(show);
  field.addEventListener("input", share, { signal });
  field.addEventListener("compositionstart", () => setComposing(true), { signal });
  field.addEventListener("compositionend", () => setComposing(false), { signal });

  return {
    isComposing: () => composing,
    undo: () => history.undo(),
    redo: () => history.redo(),
    destroy() {
      composing = false;
      listening.abort();
      text.unobserve(show);
      history.destroy();
    },
  };
}
