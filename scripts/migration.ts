import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { migrationsFolder, readMigrations } from "../server/src/platform/migrate.ts";
import { missingMigration, SCHEMA_FILE } from "./schema-diff.ts";

const name = process.argv[2] ?? "";

if (!/^[a-z0-9_-]+$/.test(name)) {
  console.error("Name the migration in lower case, as in: npm run migration -- add_comments");
  process.exit(2);
}

await mkdir(migrationsFolder(), { recursive: true });
const sql = await missingMigration(await readFile(SCHEMA_FILE, "utf8"));

if (sql === null) {
  console.log("The migrations already match the schema.");
} else {
  const number = String((await readMigrations()).length + 1).padStart(4, "0");
  const folder = join(migrationsFolder(), `${number}_${name}`);

  await mkdir(folder);
  await writeFile(join(folder, "migration.sql"), sql);
  console.log(`Wrote ${join(folder, "migration.sql")}`);
}
