import { constants, access as demandAccess } from "node:fs/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { Failure } from "../failures.ts";
import type { Access } from "../settings.ts";
import type { Driver } from "./driver.ts";
import { sqlDriver } from "./sql.ts";

/** A query blocks its thread, and only the end of its process stops it. */
export async function openSqlite({ path, seconds }: Access<"sqlite">): Promise<Driver> {
  await demandAccess(path, constants.R_OK);
  const database = new DatabaseSync(path, { readOnly: true, returnArrays: true, timeout: seconds * 1000 });

  // A view in the file may then call no function that has effects.
  database.exec("PRAGMA trusted_schema = OFF");

  function prepare(sql: string) {
    try {
      return database.prepare(sql);
    } catch (error) {
      // SQLite has one code for most errors.
      throw error instanceof Error && error.message.includes("no such table")
        ? new Failure("missing")
        : error;
    }
  }

  return sqlDriver({
    quote: '"',
    asText: (expression) => `CAST(${expression} AS TEXT)`,
    equals: (expression, bind) => `CAST(${expression} AS TEXT) = ${bind()} COLLATE BINARY`,
    placeholder: () => "?",
    close: async () => database.close(),

    async query(sql, values) {
      const statement = prepare(sql);
      const rows = statement.all(...values) as unknown[][];
      return { columns: statement.columns().map(({ name }) => name), rows };
    },
  });
}
