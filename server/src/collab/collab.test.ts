import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { contentOf, docFrom, stateFrom, textOf } from "@tieout/editor";
import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import * as Y from "yjs";
import { openDatabase } from "../platform/index.ts";
import { testStorage } from "../platform/testing.ts";
import { until } from "../testing.ts";
import { Appender, updatesPerCompaction } from "./append.ts";
import { createCollab, createDocument, loadDocument, loadDocuments } from "./index.ts";
import { maxUpdateBytes } from "./inspect.ts";
import { TestClient, typeInto, updateTyping } from "./testing.ts";

const log = pino({ level: "silent" });
const roles = { ann: "manager", bo: "reviewer", vi: "viewer" };
const text = (doc) => textOf(contentOf(doc));
const paragraph = (words) => ({ type: "paragraph", content: [{ type: "text", text: words }] });

let storage, database, db, collab, server;
const orphans = [];

beforeAll(async () => {
  storage = await testStorage();
  database = await openDatabase(storage);
  db = database.db;
  await db.user.createMany({
    data: ["ann", "bo", "vi", "outsider"].map((id) => ({ id, name: id, email: `${id}@example.com` })),
  });

  collab = createCollab({ db, log, onOrphanedText: async (orphan) => void orphans.push(orphan) });
  server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket, request) => collab.connect(socket, request, request.headers.user));
  await once(server, "listening");
});

afterAll(async () => {
  await collab.close();
  server.close();
  await database.close();
  await storage.remove();
});

async function newDocument(audience = ["members"]) {
  const memberships = { create: Object.entries(roles).map(([userId, role]) => ({ userId, role })) };
  const project = await db.project.create({
    data: { name: "Test", pack: "test", domain: "real", language: "en", memberships },
  });
  const id = `section/${randomUUID()}/1`;
  const state = stateFrom({ type: "doc", content: [paragraph("One."), paragraph("Two.")] });
  await db.$transaction((tx) => createDocument(tx, { id, projectId: project.id, audience, state }));

  function connect(user, { query = "", ...options } = {}) {
    const url = `ws://127.0.0.1:${server.address().port}/${query}`;
    const client = new TestClient({ url, documentId: id, headers: { user }, ...options });
    onTestFinished(() => client.close());
    return client;
  }

  return {
    id,
    state,
    projectId: project.id,
    connect,
    join: (user, options) => connect(user, options).whenSaved(),
    logged: async () => text(await loadDocument(db, id)),
    entries: () => db.documentUpdate.findMany({ where: { documentId: id }, orderBy: { number: "asc" } }),
    orphans: () => orphans.filter((orphan) => orphan.documentId === id),
  };
}

describe("typing", () => {
  test("is logged with its author by the time it is acknowledged, and reaches a peer", async () => {
    const document = await newDocument();
    const [ann, bo] = await Promise.all([document.join("ann"), document.join("bo")]);

    ann.type(" Hello");
    await ann.whenSaved();

    expect(await document.entries()).toMatchObject([
      { number: 1, authorId: null },
      { number: 2, authorId: "ann" },
    ]);
    await until(() => text(bo.doc) === "One. Hello\nTwo.");
  });

  test("done offline is merged, and merely reconnecting logs nothing", async () => {
    const document = await newDocument();
    const doc = docFrom(document.state);
    typeInto(doc, " Offline");
    doc.getXmlFragment("default").delete(1);

    (await document.join("ann", { doc })).close();
    await document.join("ann", { doc });

    expect(await document.logged()).toBe("One. Offline");
    expect(await document.entries()).toHaveLength(2);
  });

  test("is neither acknowledged nor shown while commits fail, and is saved once they work", async () => {
    const document = await newDocument();
    const [ann, bo] = await Promise.all([document.join("ann"), document.join("bo")]);
    await db.$executeRaw`ALTER TABLE "DocumentUpdate" ADD CONSTRAINT failing CHECK (false) NOT VALID`;

    ann.type(" Kept");
    await until(() => ann.disconnections >= 2);
    expect([ann.saved, text(bo.doc)]).toEqual([false, "One.\nTwo."]);

    await db.$executeRaw`ALTER TABLE "DocumentUpdate" DROP CONSTRAINT failing`;
    await until(() => text(bo.doc) === "One. Kept\nTwo.");
    expect(await document.logged()).toBe("One. Kept\nTwo.");
  });

  test.each([
    ["malformed", new Uint8Array([1, 1, 7, 0, 132, 7, 9, 1, 120, 0])],
    ["malformed", new Uint8Array([200, 13, 99])],
    ["too_large", new Uint8Array(maxUpdateBytes + 1)],
  ])("goes on beside an update that is refused as %s", async (reason, update) => {
    const document = await newDocument();
    const [ann, bo] = await Promise.all([document.join("ann"), document.join("bo")]);

    bo.sendRaw("Update", update);
    ann.type("!");
    await ann.whenSaved();

    expect(await bo.refusal()).toBe(reason);
    expect(await document.logged()).toBe("One.!\nTwo.");
  });
});

describe("opening", () => {
  test.each([
    ["an outsider", "outsider", ["members"], {}, "forbidden"],
    ["a member outside the audience", "ann", ["reviewers"], {}, "forbidden"],
    ["a document that does not exist", "ann", ["members"], { documentId: "section/none/1" }, "forbidden"],
    ["a tab that someone else left open", "ann", ["members"], { query: "?user=bo" }, "forbidden"],
    ["another version of the editor", "ann", ["members"], { token: "0" }, "schema_version"],
  ])("is refused for %s", async (_name, user, audience, options, reason) => {
    const client = (await newDocument(audience)).connect(user, options);

    expect(await client.refusal()).toBe(reason);
    expect(text(client.doc)).toBe("");
  });

  test("is refused when the log cannot be read, so that nobody types into an empty stand-in", async () => {
    const document = await newDocument();
    await db.document.update({ where: { id: document.id }, data: { compacted: new Uint8Array([9, 9]) } });

    expect(await document.connect("ann").refusal()).toBe("unavailable");
  });
});

describe("access", () => {
  test("a viewer follows the text, and cannot add to it by either kind of message", async () => {
    const document = await newDocument();
    const [ann, viewer] = await Promise.all([document.join("ann"), document.join("vi")]);

    viewer.sendRaw("Update", updateTyping(viewer.doc, "no"));
    viewer.sendRaw("SyncStep2", updateTyping(viewer.doc, "no"));
    viewer.provider.setAwarenessField("done", true);
    await until(() => ann.provider.awareness.getStates().get(viewer.doc.clientID)?.done === true);
    ann.type("!");

    await until(() => text(viewer.doc) === "One.!\nTwo.");
    expect(await document.logged()).toBe("One.!\nTwo.");
  });

  test("a removed member cannot write on an open connection, and is then cut off from reading", async () => {
    const document = await newDocument();
    const [writer, reader] = await Promise.all([document.join("ann"), document.join("ann")]);
    await db.membership.deleteMany({ where: { projectId: document.projectId, userId: "ann" } });

    writer.type("no");
    expect(await writer.refusal()).toBe("forbidden");

    collab.reauthorise(document.projectId, "ann");
    expect(await reader.refusal()).toBe("forbidden");
    expect(await document.logged()).toBe("One.\nTwo.");
  });

  test("what is typed after a document is narrowed reaches no outsider, even before their socket is reset", async () => {
    const document = await newDocument();
    const [ann, bo] = await Promise.all([document.join("ann"), document.join("bo")]);
    await db.document.update({ where: { id: document.id }, data: { audience: ["reviewers"] } });

    bo.type(" Secret");
    await bo.whenSaved();

    expect([await ann.refusal(), text(ann.doc)]).toEqual(["forbidden", "One.\nTwo."]);
    expect(await document.logged()).toBe("One. Secret\nTwo.");
  });
});

describe("commands", () => {
  test("an edit reaches clients when it commits, and never if it rolls back", async () => {
    const document = await newDocument();
    const ann = await document.join("ann");

    const failing = collab.transact(async (_tx, documents) => {
      await documents.edit(document.id, "bo", (doc) => typeInto(doc, " Undone"));
      throw new Error("The decision failed");
    });
    await expect(failing).rejects.toThrow("The decision failed");
    await collab.transact((_tx, documents) =>
      documents.edit(document.id, "bo", (doc) => typeInto(doc, " Done")),
    );

    await until(() => text(ann.doc) !== "One.\nTwo.");
    expect(text(ann.doc)).toBe("One. Done\nTwo.");
    ann.type("!");
    await ann.whenSaved();
    expect(await document.logged()).toBe("One. Done!\nTwo.");
  });

  test("a closed document drops its clients, opens for nobody and takes no edit", async () => {
    const document = await newDocument();
    const ann = await document.join("ann");

    await collab.transact((_tx, documents) => documents.close(document.id));

    expect([await ann.refusal(), await document.connect("bo").refusal()]).toEqual(["closed", "closed"]);
    await expect(
      collab.transact((_tx, documents) => documents.edit(document.id, "bo", () => {})),
    ).rejects.toThrow("locked");
  });

  test("closing races typing: what was frozen is what the log holds, with all that was acknowledged", async () => {
    for (let round = 0; round < 15; round++) {
      const document = await newDocument();
      const clients = await Promise.all([document.join("ann"), document.join("bo")]);
      const typed = [0, 0];
      const typing = clients.map((client, block) =>
        setInterval(() => client.refusals.length === 0 && ++typed[block] && client.type("x", block), 3),
      );
      await until(() => Math.min(...typed) > 5 + round);

      const frozen = await collab.transact(async (_tx, documents) => {
        const doc = await documents.open(document.id);
        await documents.close(document.id);
        return text(doc);
      });
      await Promise.all(clients.map((client) => client.refusal()));
      typing.forEach(clearInterval);

      expect(await document.logged()).toBe(frozen);
      frozen.split("\n").forEach((line, block) => {
        const acknowledged = typed[block] - clients[block].provider.unsyncedChanges;
        expect(line.split("x").length - 1).toBeGreaterThanOrEqual(acknowledged);
      });
    }
  });

  test("edits that take documents in any order share one gapless log with typing", async () => {
    const documents = [await newDocument(), await newDocument()];
    const clients = await Promise.all(documents.map((document) => document.join("ann")));

    for (let round = 0; round < 20; round++) {
      for (const client of clients) client.type("t");
      await collab.transact(async (_tx, opened) => {
        for (const { id } of round % 2 ? documents : documents.toReversed()) {
          await opened.edit(id, null, (doc) => typeInto(doc, "e", 1));
        }
      });
    }
    await Promise.all(clients.map((client) => client.whenSaved()));

    for (const document of documents) {
      expect(await document.logged()).toBe(`One.${"t".repeat(20)}\nTwo.${"e".repeat(20)}`);
      expect((await document.entries()).at(-1).number).toBe(41);
    }
    expect(clients.map((client) => client.disconnections)).toEqual([0, 0]);
  });
});

describe("text typed into a block that someone else deletes", () => {
  test.each(["before", "after"])("is rescued when it arrives %s the deletion", async (order) => {
    const document = await newDocument();
    const typist = docFrom(document.state);
    const run = typist.getXmlFragment("default").get(1).get(0);
    run.insert(4, "很重要 typo");
    run.delete(7, 5);
    run.insert(4, "这");
    const deleter = docFrom(document.state);
    deleter.getXmlFragment("default").delete(1);

    const arrivals = [
      () => document.join("ann", { doc: typist }),
      () => document.join("bo", { doc: deleter }),
    ];
    for (const arrive of order === "before" ? arrivals : arrivals.toReversed()) await arrive();

    expect(await document.logged()).toBe("One.");
    expect(document.orphans()).toEqual([{ documentId: document.id, authorId: "ann", text: "这很重要" }]);
  });

  test("is not rescued when the deleter had seen it", async () => {
    const document = await newDocument();
    const [ann, bo] = await Promise.all([document.join("ann"), document.join("bo")]);
    ann.type(" Seen", 1);
    await until(() => text(bo.doc).endsWith("Seen"));

    bo.doc.getXmlFragment("default").delete(1);
    await bo.whenSaved();

    expect(document.orphans()).toEqual([]);
  });
});

test("a long log is compacted, and keeps its text and every entry", async () => {
  const document = await newDocument();
  const appender = new Appender(db, log);
  const doc = docFrom(document.state);
  doc.on("update", (update) => void appender.append({ documentId: document.id, authorId: "ann", update }));

  for (let count = 0; count < updatesPerCompaction; count++) typeInto(doc, "x");
  await appender.idle();
  typeInto(doc, "y");
  await appender.idle();

  const loaded = await loadDocuments(db, [document.id, "none"]);
  expect([...loaded].map(([id, copy]) => [id, Y.encodeStateVector(copy), text(copy)])).toEqual([
    [document.id, Y.encodeStateVector(doc), text(doc)],
  ]);
  expect(await db.document.findUnique({ where: { id: document.id } })).toMatchObject({
    compactedTo: updatesPerCompaction + 1,
  });
  expect(await document.entries()).toHaveLength(updatesPerCompaction + 2);
});
