import { Refusal } from "@tieout/shared";
import { Client, type ClientConfig, escapeIdentifier, Pool } from "pg";
import { type Connection, Listeners } from "./connection.ts";

const RECONNECT_MS = 500;
const CONNECT_TIMEOUT_MS = 10_000;

/**
 * Prisma sends times with no zone, so in any other zone they would be stored hours off. It looks for tables
 * in `public`, while the default path would create them in a schema that has the user's name.
 */
const SESSION_SETTINGS = "SET TIME ZONE 'UTC'; SET search_path TO public";

/** Connects to a PostgreSQL server. */
export async function connectToServer(url: string): Promise<Connection> {
  const config = { connectionString: url, keepAlive: true, keepAliveInitialDelayMillis: 10_000 };
  const notices = await receiveNotices({ ...config, connectionTimeoutMillis: CONNECT_TIMEOUT_MS }).catch(
    (error: unknown) => {
      throw unreachable(error);
    },
  );

  // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits it, though its types say void.
  const pool = new Pool({ ...config, onConnect: (client) => client.query(SESSION_SETTINGS) });
  // The pool has already dropped the idle connection that failed, and opens another when one is needed.
  pool.on("error", () => {});

  return {
    pool,
    listen: notices.listen,
    async close() {
      await notices.close();
      await pool.end();
    },
  };
}

/** Keeps one connection for LISTEN, and replaces it whenever it is lost. */
async function receiveNotices(config: ClientConfig): Promise<Omit<Connection, "pool">> {
  const listeners = new Listeners();
  let current: Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  async function connect(): Promise<void> {
    const client = new Client(config);
    client.on("notification", (notice) => listeners.deliver(notice));
    client.on("error", () => void client.end());
    await client.connect();

    if (closed) {
      await client.end();
      return;
    }

    current = client;
    client.once("end", reconnect);

    // A failure here ends the connection, which starts the next attempt.
    await subscribe(client, listeners.channels).then(
      () => listeners.reportGap(),
      () => client.end(),
    );
  }

  function reconnect(): void {
    current = undefined;

    if (!closed) {
      retry = setTimeout(() => void connect().catch(reconnect), RECONNECT_MS);
    }
  }

  await connect();

  return {
    // While the server is away the channel is only noted: reconnecting subscribes it and reports the gap.
    listen: (channel, listener) =>
      listeners.add(channel, listener, async () => current && subscribe(current, [channel])),
    async close() {
      closed = true;
      clearTimeout(retry);
      await current?.end();
    },
  };
}

function subscribe(client: Client, channels: string[]): Promise<unknown> {
  return client.query(channels.map((channel) => `LISTEN ${escapeIdentifier(channel)};`).join(""));
}

function unreachable(error: unknown): Refusal {
  // A host with several addresses fails with an AggregateError, which has no message of its own.
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  const reason = cause instanceof Error ? cause.message : String(cause);

  return new Refusal("invalid", "database.unreachable", {
    zh: `无法连接 PostgreSQL（${reason}）。请检查 DATABASE_URL，并确认数据库已启动。`,
    en: `Could not connect to PostgreSQL (${reason}). Check DATABASE_URL, and that the server is running.`,
  });
}
