import { Client } from "pg";
import { Failure } from "../failures.ts";
import type { Access } from "../settings.ts";
import type { Driver } from "./driver.ts";
import { killOnAbort, sqlDriver } from "./sql.ts";

async function connect({ host, port, database, user, secret, tls, seconds }: Access<"postgresql">) {
  const client = new Client({
    host,
    port,
    database,
    user,
    // Given a blank text, the client would look for a password of this machine's.
    password: () => secret,
    ssl: tls,
    application_name: "tieout",
    connectionTimeoutMillis: seconds * 1000,
  });

  // A lost connection also fails the query in hand, which reports it.
  client.on("error", () => undefined);

  try {
    await client.connect();
    return client;
  } catch (error) {
    void client.end();
    throw error instanceof Error && error.message.includes("support SSL") ? new Failure("untrusted") : error;
  }
}

export async function openPostgresql(access: Access<"postgresql">, signal: AbortSignal): Promise<Driver> {
  const client = await connect(access);

  // The time zone stays the server's, so a date reads as it does to the database's own users.
  await client.query(
    `BEGIN READ ONLY; SET LOCAL statement_timeout = ${access.seconds * 1000}; SET LOCAL DateStyle = ISO`,
  );
  const { rows } = await client.query<{ pid: number }>("SELECT pg_backend_pid() AS pid");

  const unwatch = killOnAbort(signal, async () => {
    const other = await connect(access);
    await other.query("SELECT pg_cancel_backend($1)", [rows[0]?.pid]).finally(() => other.end());
  });

  return sqlDriver({
    quote: '"',
    asText: (expression) => `${expression}::text`,
    equals: (expression, bind) => `${expression}::text = ${bind()}`,
    placeholder: (position) => `$${position}`,

    async query(text, values) {
      signal.throwIfAborted();
      const result = await client.query<unknown[]>({ text, values, rowMode: "array" });
      return { columns: result.fields.map(({ name }) => name), rows: result.rows };
    },

    async close() {
      await unwatch();
      await client.end();
    },
  });
}
