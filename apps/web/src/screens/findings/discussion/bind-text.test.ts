import fc from "fast-check";
import { expect, test } from "vitest";
import * as Y from "yjs";
import { bindText } from "./bind-text.ts";

/** Someone with a field on a document of their own. The browser test does the same in real ones. */
function typist() {
  const doc = new Y.Doc();
  const field = Object.assign(new EventTarget(), {
    value: "",
    selectionStart: 0,
    selectionEnd: 0,
    selectionDirection: "none",
    setSelectionRange: (selectionStart, selectionEnd) =>
      Object.assign(field, { selectionStart, selectionEnd }),
  });
  const binding = bindText(field, doc.getText());

  function type(at, text, removed = 0) {
    field.value = field.value.slice(0, at) + text + field.value.slice(at + removed);
    field.setSelectionRange(at + text.length, at + text.length);
    field.dispatchEvent(new Event("input"));
  }

  return {
    doc,
    field,
    type,
    ...binding,
    hear: (other) => Y.applyUpdate(doc, Y.encodeStateAsUpdate(other.doc)),
  };
}

test("the caret stays by its words while someone else types, and undo takes back only one's own", () => {
  const [first, second] = [typist(), typist()];
  second.type(0, "one three");
  first.hear(second);
  first.type(4, "two ");
  second.type(0, "Zero, o", 1);
  first.hear(second);

  expect(first.field.value.slice(0, first.field.selectionStart)).toBe("Zero, one two ");

  first.undo();
  expect(first.field.value).toBe("Zero, one three");
});

test("an input method's word is shared once it is chosen", () => {
  const { doc, field, type } = typist();

  field.dispatchEvent(new Event("compositionstart"));
  type(0, "fapiao");
  expect(doc.getText().toJSON()).toBe("");

  type(0, "发票", 6);
  field.dispatchEvent(new Event("compositionend"));
  expect(doc.getText().toJSON()).toBe("发票");
});

test("two people's fields end the same, with no character split, whatever they type and whenever they hear", () => {
  const edit = fc.record({
    who: fc.nat(1),
    at: fc.nat(),
    text: fc.constantFrom("", "a", "aa", "\n", "票", "😀", "😁"),
    removes: fc.nat(2),
    hears: fc.boolean(),
  });

  fc.assert(
    fc.property(fc.array(edit, { maxLength: 30 }), (edits) => {
      const pair = [typist(), typist()];

      for (const { who, at, text, removes, hears } of edits) {
        const { field, type, doc, hear } = pair[who];
        const characters = Array.from(field.value);
        const place = at % (characters.length + 1);

        type(
          characters.slice(0, place).join("").length,
          text,
          characters.slice(place, place + removes).join("").length,
        );
        expect(doc.getText().toJSON()).toBe(field.value);
        if (hears) hear(pair[1 - who]);
      }

      pair[0].hear(pair[1]);
      pair[1].hear(pair[0]);
      expect(pair[0].field.value).toBe(pair[1].field.value);
      expect(pair[0].field.value).not.toContain("\ufffd");
    }),
    { seed: 1, numRuns: 200 },
  );
});
