import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hashOf } from "@tieout/shared";
import { Client } from "pg";
import { openDatabase } from "./database.ts";
import { migrationsFolder, readMigrations } from "./migrate.ts";

export interface TestStorage {
  folder: string;
  url: string | undefined;
  remove(): Promise<void>;
}

/** A fresh data folder with an empty database: on the server at TEST_DATABASE_URL if that is set, else embedded. */
export async function testStorage(): Promise<TestStorage> {
  const server = process.env.TEST_DATABASE_URL;

  if (!server) {
    return embeddedStorage();
  }

  const { folder, remove } = await testFolder();
  const name = `tieout_test_${randomUUID().replaceAll("-", "")}`;
  const url = new URL(server);
  url.pathname = name;
  await runOn(server, `CREATE DATABASE ${name}`);

  return {
    folder,
    url: url.href,
    async remove() {
      await runOn(server, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
      await remove();
    },
  };
}

export async function embeddedStorage(): Promise<TestStorage> {
  const storage = await testFolder();
  await cp(await emptyDatabase(), storage.folder, { recursive: true });
  return { ...storage, url: undefined };
}

export async function testFolder() {
  const folder = await mkdtemp(join(tmpdir(), "tieout-test-"));
  return { folder, remove: () => rm(folder, { recursive: true, force: true, maxRetries: 3 }) };
}

export async function runOn(url: string, sql: string): Promise<void> {
  const client = new Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** Creating an embedded database takes seconds, so tests copy one that is made once for each schema. */
async function emptyDatabase(): Promise<string> {
  const cache = join(migrationsFolder(), "../../node_modules/.cache/tieout");
  const template = join(cache, `database-${hashOf(await readMigrations()).slice(0, 16)}`);

  if (!existsSync(template)) {
    await mkdir(cache, { recursive: true });
    const draft = await mkdtemp(join(cache, "draft-"));
    await (await openDatabase({ folder: draft })).close();

    // Another test process may have got there first.
    await rename(draft, template).catch(() => rm(draft, { recursive: true }));
  }

  return template;
}
