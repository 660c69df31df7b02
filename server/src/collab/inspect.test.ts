import { docFrom, stateFrom } from "@tieout/editor";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as Y from "yjs";
import { inspect } from "./inspect.ts";
import { replayEntry } from "./update-log.ts";

function history() {
  const doc = new Y.Doc();
  const updates = [];
  doc.clientID = 1;
  doc.on("update", (update) => updates.push(update));

  const text = new Y.XmlText("some words");
  const paragraph = new Y.XmlElement("p");
  doc.getXmlFragment("d").push([paragraph]);
  paragraph.push([text]);
  doc.clientID = 2;
  doc.transact(() => {
    text.insert(4, "more", { b: {} });
    text.delete(0, 2);
    paragraph.setAttribute("id", "a");
    paragraph.push([new Y.XmlText("tail")]);
  });
  text.insert(6, "later");

  return updates;
}

test("what an editor writes is sound", () => {
  for (const update of [...history(), stateFrom({ type: "doc" })]) expect(inspect(update)).not.toBeNull();
});

test("a damaged update is either refused, or leaves a log that still loads and compacts", () => {
  const updates = history();
  const damage = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(12), fc.nat(255))), {
    minLength: 1,
    maxLength: 3,
  });
  const forgedIds = [
    2,
    [
      [794034594, 0],
      [940828918, 1],
    ],
  ];
  let refused = 0;

  fc.assert(
    fc.property(fc.nat(updates.length - 1), damage, (index, changes) => {
      const damaged = updates[index].slice();
      for (const [at, byte] of changes) damaged[at % damaged.length] = byte;

      if (!inspect(damaged)) {
        refused++;
        return;
      }

      const loaded = new Y.Doc();
      for (const update of updates.toSpliced(index, 0, damaged)) replayEntry(loaded, update);
      docFrom(Y.encodeStateAsUpdate(loaded));
    }),
    { seed: 1, examples: [forgedIds], numRuns: 5000 },
  );

  expect(refused).toBeGreaterThan(1000);
});
