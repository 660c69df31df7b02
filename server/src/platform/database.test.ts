import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { openDatabase } from "./index.ts";
import { runOn, testStorage } from "./testing.ts";

let storage;
let database;

beforeAll(async () => {
  storage = await testStorage();

  if (storage.url) {
    await runOn(
      storage.url,
      `ALTER DATABASE ${new URL(storage.url).pathname.slice(1)} SET timezone = 'Asia/Shanghai'`,
    );
  }

  database = await openDatabase(storage);
});

afterAll(async () => {
  await database.close();
  await storage.remove();
});

const PATIENCE = { timeout: 30_000 };
const row = (id, expiresAt = new Date()) => ({ data: { id, identifier: id, value: id, expiresAt } });
const notify = (db, channel, payload) => db.$executeRaw`SELECT pg_notify(${channel}, ${payload})`;

test("a time is stored as the instant that it is, whatever the server's zone", async () => {
  const instant = new Date("2025-12-31T16:00:00Z");
  await database.db.verification.create(row("time", instant));

  const { rows } = await database.pool.query(
    `SELECT extract(epoch FROM "expiresAt")::float AS seconds FROM "Verification" WHERE id = 'time'`,
  );

  expect(rows).toEqual([{ seconds: instant.getTime() / 1000 }]);
});

test("pgvector is available", async () => {
  await database.pool.query("CREATE EXTENSION IF NOT EXISTS vector");
  const { rows } = await database.pool.query("SELECT '[0,0]'::vector <-> '[3,4]'::vector AS distance");

  expect(rows).toEqual([{ distance: 5 }]);
});

test("a value of several megabytes comes back whole", async () => {
  const bytes = Buffer.alloc(5_000_000, "勾稽");
  const { rows } = await database.pool.query("SELECT $1::bytea AS bytes", [bytes]);

  expect(bytes.equals(rows[0].bytes)).toBe(true);
});

test("a notice arrives after its commit, and never after a rollback", async () => {
  const received = [];
  const stop = await database.listen("Mixed case", (payload) => received.push(payload));

  await expect(
    database.db.$transaction(async (tx) => {
      await notify(tx, "Mixed case", "rolled back");
      throw new Error("no");
    }),
  ).rejects.toThrow("no");

  await database.db.$transaction(async (tx) => {
    await notify(tx, "Mixed case", "已提交");
    await tx.verification.count();
    expect(received).toEqual([]);
  });

  await vi.waitFor(() => expect(received).toEqual(["已提交"]), PATIENCE);
  stop();
});

test("a listener that stopped hears nothing, and the others still do", async () => {
  const [stopped, kept] = [vi.fn(), vi.fn()];
  const stop = await database.listen("shared", stopped);
  await database.listen("shared", kept);

  stop();
  await notify(database.db, "shared", "hello");

  await vi.waitFor(() => expect(kept).toHaveBeenCalledWith("hello"), PATIENCE);
  expect(stopped).not.toHaveBeenCalled();
});

test("failed queries disturb neither their neighbours nor listeners", async () => {
  const onNotice = vi.fn();
  await database.listen("after failure", onNotice);

  const results = await Promise.allSettled(
    Array.from({ length: 200 }, () => database.db.verification.create(row("only once"))),
  );
  await notify(database.db, "after failure", "still here");

  expect(results.filter((result) => result.status === "fulfilled")).toHaveLength(1);
  expect(results.filter((result) => result.reason?.code === "P2002")).toHaveLength(199);
  await vi.waitFor(() => expect(onNotice).toHaveBeenCalledWith("still here"), PATIENCE);
});

test("a connection dropped in a transaction leaves nothing for the next one", async () => {
  const client = await database.pool.connect();
  await client.query(`BEGIN; INSERT INTO "Verification" VALUES ('dropped', '', '', now(), now(), now())`);
  client.release(true);

  expect(await database.db.verification.count({ where: { id: "dropped" } })).toBe(0);
});

test("transactions queue behind one that outlasts Prisma's default limits", async () => {
  const slow = database.db.$transaction(async (tx) => {
    await sleep(5_200);
    await tx.verification.create(row("queued slow"));
  });
  const others = Array.from({ length: 30 }, (_, index) =>
    database.db.$transaction((tx) => tx.verification.create(row(`queued ${index}`))),
  );
  await Promise.all([slow, ...others]);

  expect(await database.db.verification.count({ where: { id: { startsWith: "queued" } } })).toBe(31);
});

if (process.env.TEST_DATABASE_URL) {
  test("listening resumes after the server drops every connection, and reports the gap", async () => {
    const [onNotice, onGap] = [vi.fn(), vi.fn()];
    await database.listen("resumed", onNotice, onGap);

    await runOn(
      storage.url,
      "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()",
    );
    await vi.waitFor(() => expect(onGap).toHaveBeenCalled(), PATIENCE);
    await notify(database.db, "resumed", "again");

    await vi.waitFor(() => expect(onNotice).toHaveBeenCalledWith("again"), PATIENCE);
  });

  test("a database that does not exist is refused plainly", async () => {
    await expect(openDatabase({ ...storage, url: `${storage.url}_missing` })).rejects.toMatchObject({
      code: "database.unreachable",
      message: expect.stringContaining("does not exist"),
    });
  });
}
