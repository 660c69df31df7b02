import { DOMSerializer, Fragment, type Node } from "@tiptap/pm/model";
import { Plugin, PluginKey, type Transaction } from "@tiptap/pm/state";
import { Decoration, DecorationSet } from "@tiptap/pm/view";
import { ySyncPluginKey } from "@tiptap/y-tiptap";
import * as Y from "yjs";
import type { Edit } from "./edit.ts";
import { type Change, locatorOf } from "./locate.ts";
import { schema } from "./schema.ts";
import { bodyOf, typeOf } from "./shared-tree.ts";

export interface TrackedSuggestion {
  id: string;
  edits: readonly Edit[];
  /** The one that the reader is looking at. */
  active?: boolean;
}

interface Tracked {
  suggestions: readonly TrackedSuggestion[];
  decorations: DecorationSet;
}

type Spans = Map<Y.XmlFragment, { from: number; to: number }>;

const key = new PluginKey<Tracked>("trackedChanges");

/** Records where each element starts and ends, in ProseMirror's positions, and returns where the content ends. */
function measure(parent: Y.XmlFragment, start: number, spans: Spans): number {
  let position = start;

  for (const child of parent.toArray()) {
    if (child instanceof Y.XmlText) {
      position += child.length;
    } else if (child instanceof Y.XmlElement) {
      const from = position;
      position = typeOf(child)?.isLeaf ? from + 1 : measure(child, from + 1, spans) + 1;
      spans.set(child, { from, to: position });
    }
  }

  return position;
}

function attributesOf({ id, active = false }: TrackedSuggestion, kind: "insertion" | "deletion") {
  return { "data-tracked": kind, "data-suggestion": id, "data-active": String(active) };
}

function proposal(position: number, nodes: Node[], suggestion: TrackedSuggestion): Decoration {
  const content = Fragment.fromArray(nodes);
  const attributes = attributesOf(suggestion, "insertion");

  const draw = () => {
    const drawn = DOMSerializer.fromSchema(schema).serializeFragment(content);
    // A row, cell or item has to be a direct child of its table or list.
    const block = nodes[0]?.isBlock ? drawn.firstElementChild : null;
    const element = block ?? document.createElement("ins");
    if (!block) element.append(drawn);

    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);

    return element;
  };

  return Decoration.widget(position, draw, {
    key: JSON.stringify([attributes, content]),
    side: 1,
    marks: [],
  });
}

function decorate(change: Change, suggestion: TrackedSuggestion, spans: Spans): Decoration[] {
  const deleted = attributesOf(suggestion, "deletion");
  const spanOf = (element: Y.XmlFragment) => spans.get(element) ?? { from: -1, to: -1 };

  if (change.kind === "addBlock") {
    const position = change.after ? spanOf(change.after).to : spanOf(change.parent).from + 1;

    return [proposal(position, [change.node], suggestion)];
  }

  const { from, to } = spanOf(change.element);

  switch (change.kind) {
    case "replaceFigure":
      return [
        Decoration.inline(from, to, { ...deleted, nodeName: "del" }),
        proposal(to, [schema.node("figure", { figure: change.to })], suggestion),
      ];
    case "removeBlock":
      return [Decoration.node(from, to, deleted)];
    case "insert":
      return [proposal(from + 1 + change.from, change.nodes, suggestion)];
    case "delete":
      return [
        Decoration.inline(from + 1 + change.from, from + 1 + change.to, { ...deleted, nodeName: "del" }),
      ];
  }
}

function decorateAll(shared: Y.Doc, shown: Node, suggestions: readonly TrackedSuggestion[]): DecorationSet {
  if (suggestions.length === 0) return DecorationSet.empty;

  const spans: Spans = new Map();
  // An editor leaves out what its schema has no place for, and positions then mean nothing.
  if (measure(bodyOf(shared), 0, spans) !== shown.content.size) return DecorationSet.empty;

  const locate = locatorOf(shared);
  const decorations = suggestions.flatMap((suggestion) =>
    (locate(suggestion.edits) ?? []).flatMap((change) => decorate(change, suggestion, spans)),
  );

  return DecorationSet.create(shown, decorations);
}

/** Sets the suggestions that the `trackedChanges` plugin draws. Outdated ones are not drawn. */
export function showSuggestions(
  transaction: Transaction,
  suggestions: readonly TrackedSuggestion[],
): Transaction {
  return transaction.setMeta(key, suggestions);
}

/**
 * Draws suggestions over an editor that shows `shared`, and never touches either. Each piece has `data-tracked`
 * ("insertion" or "deletion"), `data-suggestion` (its id) and `data-active`. A locked section can pass a document
 * made from its content, where edits find their places by block id and quote.
 */
export function trackedChanges(shared: Y.Doc): Plugin<Tracked> {
  return new Plugin<Tracked>({
    key,
    state: {
      init: () => ({ suggestions: [], decorations: DecorationSet.empty }),

      apply(transaction, tracked) {
        const given = transaction.getMeta(key) as Tracked["suggestions"] | undefined;
        const suggestions = given ?? tracked.suggestions;

        // Local typing reaches the Yjs document only after this, so until then the old places are carried along.
        const decorations =
          given || transaction.getMeta(ySyncPluginKey)
            ? decorateAll(shared, transaction.doc, suggestions)
            : tracked.decorations.map(transaction.mapping, transaction.doc);

        return { suggestions, decorations };
      },
    },
    props: { decorations: (state) => key.getState(state)?.decorations },
  });
}
