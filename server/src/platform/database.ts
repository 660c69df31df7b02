import { setFlagsFromString } from "node:v8";
import type { Pool } from "pg";
import type { Connection } from "./connection.ts";
import { connectToEmbedded } from "./embedded/index.ts";
import type { Prisma, PrismaClient } from "./generated/client.ts";
import { migrate, readMigrations } from "./migrate.ts";

export type Db = PrismaClient;

/** Inside a transaction use only this. The embedded database has one connection, so `Db` would wait for it. */
export type Tx = Prisma.TransactionClient;

export interface DatabaseOptions {
  /** The data folder. The embedded database lives in its `database` folder. */
  folder: string;
  /** A PostgreSQL server to use instead. */
  url?: string | undefined;
  /** Called when the embedded database dies. By default the error is thrown, which ends the process. */
  onFailure?: (error: Error) => void;
}

export interface Database {
  db: Db;
  pool: Pool;
  /** Undefined for the embedded database. */
  url: string | undefined;
  /**
   * Receives each `pg_notify` on the channel once its transaction has committed, until the returned function
   * is called. Notices sent while the connection to a server was down are lost: `onGap` says when to catch up.
   */
  listen(channel: string, onNotice: (payload: string) => void, onGap?: () => void): Promise<() => void>;
  close(): Promise<void>;
}

/** Transactions wait their turn for a connection. The limit on one that has begun ends a deadlock. */
const TRANSACTION_LIMITS = { maxWait: 600_000, timeout: 60_000 };

/**
 * PGlite and Prisma's query compiler are WebAssembly. By default V8 optimises a function of theirs after about a
 * millisecond of use, which costs seconds of processor time at each start. With this, it waits for the busy ones.
 */
const OPTIMISE_LATER = "--wasm-tiering-budget=1000000000";

/** Opens the database and brings its schema up to date. Lock the data folder first. */
export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  setFlagsFromString(OPTIMISE_LATER);
  const connecting = connect(options);
  const loading = Promise.all([import("./generated/client.ts"), import("@prisma/adapter-pg")]);
  await Promise.allSettled([connecting, loading]);
  const connection = await connecting;

  try {
    const [{ PrismaClient }, { PrismaPg }] = await loading;
    await migrate(connection.pool, await readMigrations());

    const db = new PrismaClient({
      adapter: new PrismaPg(connection.pool, { statementNameGenerator: connection.statementName }),
      transactionOptions: TRANSACTION_LIMITS,
    });
    let closing: Promise<void> | undefined;

    return {
      db,
      pool: connection.pool,
      url: options.url,
      listen: (channel, onNotice, onGap = () => {}) => connection.listen(channel, { onNotice, onGap }),
      close: () => (closing ??= db.$disconnect().finally(() => connection.close())),
    };
  } catch (error) {
    await connection.close();
    throw error;
  }
}

async function connect({ folder, url, onFailure = crash }: DatabaseOptions): Promise<Connection> {
  if (!url) {
    return connectToEmbedded(folder, onFailure);
  }

  const { connectToServer } = await import("./postgres.ts");
  return connectToServer(url);
}

function crash(error: Error): void {
  process.nextTick(() => {
    throw error;
  });
}
