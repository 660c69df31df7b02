import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { missingMigration, SCHEMA_FILE } from "./schema-diff.ts";

const schema = readFileSync(SCHEMA_FILE, "utf8");

test("the migrations build exactly the schema; if not, run `npm run migration -- NAME`", async () => {
  expect(await missingMigration(schema)).toBeNull();
});

test("a model with no migration is drift", async () => {
  expect(await missingMigration(`${schema}\nmodel Added {\n id Int @id\n}`)).toContain(
    'CREATE TABLE "Added"',
  );
});
