import { expect, test } from "vitest";
import { until } from "../../server/src/testing.ts";
import { draftedReport, textIn } from "./testing.ts";

const rounds = 3;

test("every acknowledged character survives SIGKILL, and the rest arrives when its typist returns", async () => {
  const { manager, reviewer, viewer, sections, connect, kill, restart } = await draftedReport();
  const documentIds = sections.slice(0, 2).map(({ documentId }) => documentId);
  let keystroke = 0;

  async function saved() {
    const readers = documentIds.map((id) => connect(viewer, id));
    await until(() => readers.every(({ provider }) => provider.synced));
    for (const reader of readers) reader.close();

    return readers.map(({ doc }) => textIn(doc)).join("\n");
  }

  for (let round = 1; round <= rounds; round++) {
    const typists = await Promise.all(
      [manager, reviewer].flatMap((person) =>
        documentIds.map(async (id) => {
          const client = await connect(person, id).whenSaved();
          return { person, id, client, typed: [] as string[] };
        }),
      ),
    );
    const acknowledgedOf = ({ client, typed }: (typeof typists)[number]) =>
      typed.slice(0, typed.length - client.provider.unsyncedChanges);

    // Each keystroke is a character of its own, so that a lost one cannot hide behind another.
    const typing = setInterval(() => {
      for (const { client, typed } of typists) {
        const character = String.fromCodePoint(0x20000 + keystroke++);
        typed.push(character);
        client.type(character);
      }
    }, 15);

    await until(() => typists.every((typist) => acknowledgedOf(typist).length >= 15 * round));
    await kill();
    await until(() => typists.every(({ client }) => client.disconnections > 0));
    clearInterval(typing);

    // Closed before the restart, or they would send again whatever the server had lost.
    const acknowledged = typists.flatMap(acknowledgedOf);
    for (const { client } of typists) client.close();
    await restart();

    const survived = await saved();
    expect(acknowledged.length).toBeGreaterThanOrEqual(15 * round * typists.length);
    expect(acknowledged.filter((character) => !survived.includes(character))).toEqual([]);

    for (const { person, id, client } of typists) (await connect(person, id, client.doc).whenSaved()).close();

    const merged = await saved();
    const everything = typists.flatMap(({ typed }) => typed);
    expect(everything.filter((character) => merged.split(character).length !== 2)).toEqual([]);
  }
}, 180_000);
