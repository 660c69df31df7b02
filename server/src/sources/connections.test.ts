import { rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openDatabase } from "../platform/index.ts";
import { testStorage } from "../platform/testing.ts";
import { draftSchema, openConnections } from "./connections.ts";

const never = new AbortController().signal;
const secret = "correct-horse";
const server = { driver: "mysql", host: "127.0.0.1", port: 3306, database: "erp", user: "me", views: ["a"] };
const draft = (name, changes = {}, more = {}) =>
  draftSchema.parse({ name, settings: { ...server, ...changes }, ...more });
const unconnected = { reason: "unconnected" };

let storage, database, connections;
beforeAll(async () => {
  storage = await testStorage();
  database = await openDatabase(storage);
  connections = await openConnections(database.db, storage.folder);
});
afterAll(() => database.close().then(() => storage.remove()));

test("a secret is stored encrypted, and serves only the destination that it was typed for", async () => {
  await connections.save(draft("erp", {}, { secret }), true, "admin");
  await connections.save(draft("erp", { views: ["b"], seconds: 5 }), false, "admin");

  const row = await database.db.connection.findUnique({ where: { name: "erp" } });
  expect(JSON.stringify(row) + Buffer.from(row.secret, "base64").toString()).not.toContain(secret);
  expect(await connections.list("real")).toMatchObject([{ needsSecret: false, settings: { seconds: 5 } }]);

  for (const change of [
    { host: "localhost" },
    { port: 1 },
    { database: "x" },
    { user: "x" },
    { tls: false },
    { driver: "postgresql" },
  ]) {
    await expect(connections.save(draft("erp", change), false, "admin")).rejects.toThrow("Type the password");

    await database.db.connection.update({
      where: { name: "erp" },
      data: { settings: { ...row.settings, ...change } },
    });
    await expect(connections.open("real", "erp", never)).rejects.toMatchObject(unconnected);
  }
});

test("the demo lists and opens no connection, and a copy of the database opens none without its key", async () => {
  await connections.save(draft("books", {}, { secret }), true, "admin");
  await expect(connections.open("real", "books", never)).resolves.toHaveProperty("read");
  await expect(connections.open("demo", "books", never)).rejects.toMatchObject(unconnected);
  expect(await connections.list("demo")).toEqual([]);

  const key = join(storage.folder, "source-key");
  expect(process.platform === "win32" || ((await stat(key)).mode & 0o077) === 0).toBe(true);
  await rm(key);

  const restored = await openConnections(database.db, storage.folder);
  await expect(restored.open("real", "books", never)).rejects.toMatchObject(unconnected);
  expect((await restored.list("real"))[0]).toMatchObject({ name: "books", needsSecret: true });
});
