import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { vector } from "@electric-sql/pglite-pgvector";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import type { SchemaEngine } from "@prisma/schema-engine-wasm";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { readMigrations } from "../server/src/platform/migrate.ts";

export const SCHEMA_FILE = join(import.meta.dirname, "../prisma/schema.prisma");

const Engine = await loadEngine();

/** The SQL that takes a fully migrated database to `schema`, or null when they agree. */
export async function missingMigration(schema: string): Promise<string | null> {
  const pglite = await PGlite.create({ extensions: { vector } });

  try {
    for (const migration of await readMigrations()) {
      await pglite.exec(migration.sql);
    }

    const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(pglite));
    const engine = await Engine.new({ datamodels: [[SCHEMA_FILE, schema]] }, () => {}, adapter);
    const files = [{ path: SCHEMA_FILE, content: schema }];
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: dirname(SCHEMA_FILE) },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });

    return exitCode === 0 ? null : stdout;
  } finally {
    await pglite.close();
  }
}

/** The package's entry point imports its WebAssembly as a module, which Node 20 does only behind a flag. */
async function loadEngine(): Promise<typeof SchemaEngine> {
  const bindings = await import("@prisma/schema-engine-wasm/schema_engine_bg");
  const entry = createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm");
  const binary = await readFile(join(dirname(entry), "schema_engine_bg.wasm"));
  const { instance } = await WebAssembly.instantiate(binary, { "./schema_engine_bg.js": bindings });

  bindings.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return bindings.SchemaEngine;
}
