import { pino } from "pino";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { openDatabase, openQueue } from "./index.ts";
import { testStorage } from "./testing.ts";

const PATIENCE = { timeout: 30_000 };
const logged = [];
let storage;
let database;
let queue;

beforeAll(async () => {
  storage = await testStorage();
  database = await openDatabase(storage);
  queue = await openQueue(database, pino({}, { write: (line) => logged.push(JSON.parse(line)) }));
});

afterAll(async () => {
  await queue.close();
  await database.close();
  await storage.remove();
});

const drained = () =>
  vi.waitFor(async () => expect((await database.pool.query("TABLE bullmq.job")).rows).toEqual([]), PATIENCE);

function record(name, handle = async () => {}) {
  const handled = [];
  const run = async (id) => {
    handled.push(id);
    await handle(id);
  };

  queue.work(name, run, { concurrency: 1 });
  return handled;
}

test("a job gets its id, whatever it looks like, and can use the database", async () => {
  const handled = record("ids", () => database.db.$transaction((tx) => tx.project.count()));

  for (const id of ["12", "a:b", "甲"]) {
    await queue.enqueue("ids", id);
  }

  await drained();
  expect(handled).toEqual(["12", "a:b", "甲"]);
  expect(logged).toEqual([]);
});

test("an id that is waiting or active is not added again, and one that finished is", async () => {
  let finish;
  const finished = new Promise((resolve) => {
    finish = resolve;
  });

  await queue.enqueue("once", "a");
  await queue.enqueue("once", "a");
  const handled = record("once", () => finished);
  await vi.waitFor(() => expect(handled).toEqual(["a"]), PATIENCE);
  await queue.enqueue("once", "a");
  finish();
  await drained();
  expect(handled).toEqual(["a"]);

  await queue.enqueue("once", "a");
  await drained();
  expect(handled).toEqual(["a", "a"]);
});

test("a job that failed is logged, and can be enqueued again", async () => {
  const handled = record("failing", vi.fn().mockRejectedValueOnce(new Error("broken")));

  await queue.enqueue("failing", "a");
  await drained();
  await queue.enqueue("failing", "a");
  await drained();

  expect(handled).toEqual(["a", "a"]);
  expect(logged).toMatchObject([{ queue: "failing", id: "a", err: { message: "broken" } }]);
});
