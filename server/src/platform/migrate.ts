import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Refusal } from "@tieout/shared";
import type { Pool, PoolClient } from "pg";

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

const LOCK = "hashtext('tieout.migrate')";

/** In a schema of its own, so that `public` holds exactly what prisma/schema.prisma describes. */
const CREATE_LEDGER = `
  CREATE SCHEMA IF NOT EXISTS tieout;
  CREATE TABLE IF NOT EXISTS tieout.migration (
    name text PRIMARY KEY,
    checksum text NOT NULL,
    applied_at timestamptz NOT NULL DEFAULT now()
  )`;

/** Found through the package's manifest, because this file is at another depth in `dist`. */
export function migrationsFolder(): string {
  return join(createRequire(import.meta.url).resolve("#manifest"), "../../prisma/migrations");
}

export async function readMigrations(): Promise<Migration[]> {
  const folder = migrationsFolder();
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);

  return Promise.all(
    names.toSorted().map(async (name) => {
      // Git may check the file out with either line ending.
      const sql = (await readFile(join(folder, name, "migration.sql"), "utf8")).replaceAll("\r\n", "\n");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    }),
  );
}

/** Applies what the database lacks, each migration whole or not at all. Servers that start together take turns. */
export async function migrate(pool: Pool, migrations: Migration[]): Promise<void> {
  const client = await pool.connect();

  try {
    await client.query(`SELECT pg_advisory_lock(${LOCK})`);
    await client.query(CREATE_LEDGER);
    const applied = await client.query<Omit<Migration, "sql">>("SELECT name, checksum FROM tieout.migration");

    for (const migration of pending(migrations, applied.rows)) {
      await apply(client, migration);
    }

    await client.query(`SELECT pg_advisory_unlock(${LOCK})`);
    client.release();
  } catch (error) {
    // Ending the session rolls back and frees the lock.
    client.release(true);
    throw error;
  }
}

async function apply(client: PoolClient, { name, sql, checksum }: Migration): Promise<void> {
  await client.query("BEGIN");
  await client.query(sql).catch((cause: unknown) => {
    throw new Error(`Migration ${name} failed, and was not applied: ${String(cause)}`, { cause });
  });
  await client.query("INSERT INTO tieout.migration (name, checksum) VALUES ($1, $2)", [name, checksum]);
  await client.query("COMMIT");
}

function pending(migrations: Migration[], applied: Omit<Migration, "sql">[]): Migration[] {
  const remaining = new Map(migrations.map((migration) => [migration.name, migration]));

  for (const { name, checksum } of applied) {
    const known = remaining.get(name);

    if (!known) {
      throw new Refusal("conflict", "database.newer", {
        zh: `数据库来自更新版本的 Tieout（含未知迁移 ${name}）。请升级 Tieout，或恢复升级前的备份。`,
        en: `The database comes from a newer Tieout (it has the unknown migration ${name}). Upgrade Tieout, or restore an earlier backup.`,
      });
    }

    if (known.checksum !== checksum) {
      throw new Refusal("conflict", "database.migration_changed", {
        zh: `迁移 ${name} 在应用到此数据库之后被修改过。请恢复该文件，或改用新的数据库。`,
        en: `Migration ${name} has changed since it was applied to this database. Restore that file, or use a new database.`,
      });
    }

    remaining.delete(name);
  }

  return [...remaining.values()];
}
