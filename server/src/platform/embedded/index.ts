import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { MessageChannel, Worker } from "node:worker_threads";
import { type Connection, Listeners } from "../connection.ts";
import { maintain } from "./maintenance.ts";
import { PortSocket } from "./socket.ts";
import { statementNames } from "./statements.ts";
import { letQueriesGoFirst } from "./turns.ts";
import type { WorkerRequest } from "./worker.ts";

const MAINTENANCE_INTERVAL_MS = 60_000;

/**
 * Runs PGlite in a worker thread, behind a pool of one connection. No port is opened. The thread starts
 * before this function first yields, so that it overlaps whatever the caller loads next.
 */
export async function connectToEmbedded(
  dataFolder: string,
  onFailure: (error: Error) => void,
): Promise<Connection> {
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });

  const folder = resolve(dataFolder, "database");
  const worker = new Worker(createRequire(import.meta.url).resolve("#database-worker"), {
    workerData: folder,
    // It is plain JavaScript, and needs none of the loaders that this thread may run under.
    execArgv: [],
  });

  const [{ Pool, escapeIdentifier }] = await Promise.all([
    import("pg"),
    once(worker, "message").catch((cause: unknown) => {
      throw new Error(`The embedded database in ${folder} could not be opened.`, { cause });
    }),
  ]);

  let closing = false;
  let running = true;
  let cause: unknown;

  function fail(reason: unknown): void {
    if (!closing) {
      onFailure(new Error(`The embedded database in ${folder} failed. Restart Tieout.`, { cause: reason }));
    }
  }

  for (const event of ["error", "message"]) {
    worker.on(event, (error: unknown) => {
      cause = error;
    });
  }

  worker.once("exit", () => {
    running = false;
    fail(cause);
  });

  function openSocket(): PortSocket {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(port2 satisfies WorkerRequest, [port2]);

    if (!running) {
      port1.close();
    }

    return new PortSocket(port1);
  }

  // Stated in full, so that PGUSER, PGSSLMODE and the like in the environment have no say.
  const identity = { user: "postgres", database: "postgres", ssl: false };
  const pool = new Pool({ ...identity, stream: openSocket, max: 1, idleTimeoutMillis: 0 });
  letQueriesGoFirst(pool);

  const listeners = new Listeners();
  pool.on("connect", (client) => client.on("notification", (notice) => listeners.deliver(notice)));
  // A connection is lost only with the worker, which is reported above.
  pool.on("error", () => {});

  const maintenance = setInterval(() => void maintain(pool).catch(fail), MAINTENANCE_INTERVAL_MS).unref();

  return {
    pool,
    statementName: statementNames(),
    listen: (channel, listener) =>
      listeners.add(channel, listener, () => pool.query(`LISTEN ${escapeIdentifier(channel)}`)),
    async close() {
      closing = true;
      clearInterval(maintenance);
      await pool.end();

      if (running) {
        worker.postMessage("close" satisfies WorkerRequest);
        await once(worker, "exit");
      }
    },
  };
}
