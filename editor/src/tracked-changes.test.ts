import { EditorState } from "@tiptap/pm/state";
import { expect, test } from "vitest";
import * as Y from "yjs";
import { recoverEdits } from "./recover.ts";
import { schema } from "./schema.ts";
import { contentOf } from "./shared-tree.ts";
import { copy, erase, figure, paragraph, section, table, typeAfter } from "./testing.ts";
import { showSuggestions, trackedChanges } from "./tracked-changes.ts";

function drawn(doc, edits, change = (transaction) => transaction) {
  const plugin = trackedChanges(doc);
  let state = EditorState.create({ doc: schema.nodeFromJSON(contentOf(doc)), plugins: [plugin] });
  state = state.apply(showSuggestions(state.tr, [{ id: "s", edits }]));
  state = state.apply(change(state.tr));

  const between = (from, to) => state.doc.textBetween(from, to, "", (leaf) => leaf.attrs.figure.text);
  const decorations = plugin.props.decorations.call(plugin, state).find();

  return decorations
    .map(({ from, to }) => (from === to ? `${between(0, from)}^` : `-${between(from, to)}`))
    .sort();
}

test("a new figure is drawn after the old one, inside a table too", () => {
  const doc = section(paragraph("a", "A"), table("b", ["B", figure("1")]));

  expect(drawn(doc, [{ kind: "replaceFigure", from: figure("1"), to: figure("2") }])).toEqual(["-1", "AB1^"]);
});

test("changed words keep their places while the reader types before them", () => {
  const doc = section(paragraph("a", figure("1"), " is high."));
  const edits = recoverEdits(doc, Y.encodeStateAsUpdate(erase(typeAfter(copy(doc), "high", "low"), "high")));

  expect(drawn(doc, edits, (tr) => tr.insertText("So ", 1))).toEqual(["-high", "So 1 is high^"]);
});

test("blocks are drawn where they would go, and an outdated suggestion is not drawn", () => {
  const doc = section(paragraph("a", "A"), paragraph("b", "B"));
  const addition = { kind: "addBlock", after: "a", block: paragraph("c", "C") };

  expect(drawn(doc, [addition, { kind: "removeBlock", blockId: "b", quote: "B" }])).toEqual(["-B", "A^"]);
  expect(drawn(doc, [addition, { kind: "removeBlock", blockId: "b", quote: "other" }])).toEqual([]);
});
