import fs from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../index.ts";
import { embeddedStorage, testFolder } from "../testing.ts";
import { maintain } from "./maintenance.ts";
import { openPglite } from "./pglite.ts";

async function temporary(create = embeddedStorage) {
  const storage = await create();
  onTestFinished(storage.remove);
  return storage.folder;
}

async function open(options) {
  const database = await openDatabase(options);
  onTestFinished(() => database.close());
  return database;
}

test("a commit syncs the write-ahead log, and a checkpoint syncs the table", async () => {
  const folder = join(await temporary(), "database");
  const pglite = await openPglite(folder);
  await pglite.exec("CREATE TABLE kept (value int)");

  const synced = new Set();
  const fsyncSync = fs.fsyncSync;
  const spy = vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
    synced.add(fs.fstatSync(descriptor).ino);
    fsyncSync(descriptor);
  });
  onTestFinished(async () => {
    spy.mockRestore();
    await pglite.close();
  });

  async function inode(path) {
    const { rows } = await pglite.query(`SELECT ${path} AS path`);
    return fs.statSync(join(folder, rows[0].path)).ino;
  }

  await pglite.exec("INSERT INTO kept VALUES (1)");
  expect(synced).toContain(await inode("'pg_wal/' || pg_walfile_name(pg_current_wal_lsn())"));

  await pglite.exec("CHECKPOINT");
  expect(synced).toContain(await inode("pg_relation_filepath('kept')"));
});

test("maintenance keeps a table that is rewritten over and over from growing", async () => {
  const { pool } = await open({ folder: await temporary() });
  const size = async () => (await pool.query("SELECT pg_relation_size('busy')::int AS size")).rows[0].size;
  await pool.query("CREATE TABLE busy AS SELECT n, repeat('x', 500) FROM generate_series(1, 2000) AS n");
  await pool.query("CREATE INDEX ON busy (n)");
  const first = await size();

  for (let round = 0; round < 8; round++) {
    await pool.query("UPDATE busy SET n = n + 1");
    await maintain(pool);
  }

  expect(await size()).toBeLessThan(first * 2.5);
});

test("a fatal error is reported, and queries fail instead of waiting", async () => {
  const onFailure = vi.fn();
  const { pool } = await open({ folder: await temporary(), onFailure });

  await expect(pool.query("SET exit_on_error = on").then(() => pool.query("SELECT 1 / 0"))).rejects.toThrow(
    /terminated/,
  );
  await vi.waitFor(() => expect(onFailure).toHaveBeenCalledOnce(), { timeout: 30_000 });

  expect(onFailure.mock.calls[0][0].cause.message).toContain("division by zero");
  await expect(pool.query("SELECT 1")).rejects.toThrow(/terminated/);
});

test("a database whose creation was interrupted is created again", async () => {
  const folder = await temporary(testFolder);
  fs.mkdirSync(join(folder, "database"));
  fs.writeFileSync(join(folder, "database/PG_VERSION"), "18\n");
  fs.writeFileSync(join(folder, "database.unfinished"), "");

  const { db } = await open({ folder });

  expect(await db.project.count()).toBe(0);
  expect(fs.readdirSync(folder)).toEqual(["database"]);
});

test.each(["global/pg_control", "PG_VERSION"])(
  "a database that lost %s is refused, not replaced",
  async (file) => {
    const folder = await temporary();
    fs.rmSync(join(folder, "database", file));

    await expect(openDatabase({ folder })).rejects.toThrow(/could not be opened/);
    expect(fs.existsSync(join(folder, "database", file))).toBe(false);
  },
);
