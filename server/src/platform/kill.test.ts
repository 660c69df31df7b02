import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { lockFolder, openDatabase, openQueue } from "./index.ts";
import { testFolder, testStorage } from "./testing.ts";

/** Holds the folder, starts a job that never ends, and prints each row's id once it is committed. */
const DOOMED_SERVER = `
  import { lockFolder, openDatabase, openQueue } from "${new URL("../../dist/src/platform/index.js", import.meta.url).href}";

  const storage = JSON.parse(process.argv[1]);
  await lockFolder(storage.folder);
  const database = await openDatabase(storage);
  const queue = await openQueue(database, console);

  queue.work("endless", async () => {
    for (let count = 0; ; count++) {
      const id = String(count);
      await database.db.verification.create({ data: { id, identifier: id, value: id, expiresAt: new Date() } });
      console.log(id);
    }
  }, { concurrency: 1 });
  await queue.enqueue("endless", "the job");
`;

test("SIGKILL frees the folder, keeps every commit, and gives the job to the next server", async () => {
  const storage = await testStorage();
  onTestFinished(storage.remove);

  const server = spawn(
    process.execPath,
    ["--input-type=module", "-e", DOOMED_SERVER, JSON.stringify(storage)],
    {
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  onTestFinished(() => void server.kill("SIGKILL"));
  const committed = [];
  createInterface(server.stdout).on("line", (id) => committed.push(id));

  await vi.waitFor(() => expect(committed.length).toBeGreaterThan(100), { timeout: 50_000 });
  await expect(lockFolder(storage.folder)).rejects.toMatchObject({ code: "data_folder.in_use" });
  server.kill("SIGKILL");
  await once(server, "close");

  onTestFinished(await lockFolder(storage.folder));
  const database = await openDatabase(storage);
  onTestFinished(() => database.close());
  expect(await database.db.verification.count({ where: { id: { in: committed } } })).toBe(committed.length);

  const queue = await openQueue(database, pino({ enabled: false }));
  onTestFinished(() => queue.close());
  const resumed = await new Promise((resolve) => {
    queue.work("endless", async (id) => resolve(id), { concurrency: 1 });
  });
  expect(resumed).toBe("the job");
}, 120_000);

test("a folder is created, held against this process too, and free once released", async () => {
  const storage = await testFolder();
  onTestFinished(storage.remove);
  const folder = join(storage.folder, "new/data");

  const release = await lockFolder(folder);
  await expect(lockFolder(folder)).rejects.toThrow(folder);
  await release();

  await expect(lockFolder(folder).then((again) => again())).resolves.toBeUndefined();
});
