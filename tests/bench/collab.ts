import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import * as Y from "yjs";
import { TestClient } from "../../server/src/collab/testing.ts";
import { embeddedStorage } from "../../server/src/platform/testing.ts";
import { until } from "../../server/src/testing.ts";
import type { Row } from "./measure.ts";

const documentId = "section/benchmark/1";
const keystrokeMs = 200;
const warmUpKeystrokes = 50;
const measuredKeystrokes = 75;

/** Everyone types five characters a second into one document, each in their own paragraph, and moves their caret. */
async function measure(kind: "tieout" | "hocuspocus", typists: number) {
  const storage = await embeddedStorage();
  const server = fork(join(import.meta.dirname, "collab/server.ts"), [
    kind,
    storage.folder,
    documentId,
    String(typists),
  ]);
  const reply = async () => Number((await once(server, "message"))[0]);
  const cpuMicroseconds = () => {
    server.send("cpu");
    return reply();
  };

  const url = `ws://127.0.0.1:${await reply()}`;
  const clients = Array.from(
    { length: typists },
    (_, typist) => new TestClient({ url, documentId, headers: { typist: String(typist) } }),
  );
  const allSaved = () => until(() => clients.every((client) => client.saved));
  await allSaved();

  const delays: number[] = [];
  const seats = clients.map((client, typist) => {
    const unseen: number[] = [];
    const atPeer = (clients.at(typist - 1) ?? client).doc.getText(String(typist));
    let seen = 0;

    atPeer.observe(() => {
      for (const typedAt of unseen.splice(0, atPeer.length - seen)) delays.push(performance.now() - typedAt);
      seen = atPeer.length;
    });

    return { doc: client.doc, provider: client.provider, unseen };
  });

  async function type(keystrokes: number) {
    const start = performance.now();

    await Promise.all(
      seats.map(async ({ doc, provider, unseen }, typist) => {
        const text = doc.getText(String(typist));

        for (let count = 0; count < keystrokes; count++) {
          await pause(Math.max(0, start + (count + typist / typists) * keystrokeMs - performance.now()));
          unseen.push(performance.now());
          text.insert(text.length, "字");
          provider.setAwarenessField("cursor", Y.createRelativePositionFromTypeIndex(text, text.length, -1));
        }
      }),
    );
    await allSaved();
  }

  await type(warmUpKeystrokes);
  delays.length = 0;

  const before = await cpuMicroseconds();
  await type(measuredKeystrokes);
  const cpu = ((await cpuMicroseconds()) - before) / (measuredKeystrokes * typists);

  for (const client of clients) client.close();
  server.disconnect();
  await once(server, "exit");
  await storage.remove();

  return { cpu, p99: delays.toSorted((a, b) => a - b)[Math.floor(delays.length * 0.99)] ?? Number.NaN };
}

/**
 * Ours authorises each edit and commits it to the embedded database, whose CPU time is counted. The baseline is
 * Hocuspocus at its defaults, which stores nothing. The same stock clients drive both.
 */
export default async function collab(): Promise<Row[]> {
  const rows: Row[] = [];

  for (const typists of [10, 50]) {
    const ours = await measure("tieout", typists);
    const baseline = await measure("hocuspocus", typists);

    rows.push(
      { name: `${typists} typists`, unit: "server CPU µs per edit", ours: ours.cpu, baseline: baseline.cpu },
      { name: `${typists} typists, p99 to a peer`, unit: "ms", ours: ours.p99, baseline: baseline.p99 },
    );
  }

  return rows;
}
