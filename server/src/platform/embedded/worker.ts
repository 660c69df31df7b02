import { inspect } from "node:util";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { openPglite } from "./pglite.ts";
import { PREFER_INDEXES } from "./statements.ts";

/** A port carries one connection's bytes in PostgreSQL's wire protocol. */
export type WorkerRequest = MessagePort | "close";

const STARTUP = 0;
const TERMINATE = "X".charCodeAt(0);
/** The exit status with which PGlite unwinds an ordinary SQL error. */
const SQL_ERROR = 100;

const pglite = await openPglite(String(workerData));
let greeting: Buffer | undefined;
let reply: Uint8Array[] = [];

// PGlite swallows a fatal error, such as a full disk, and carries on in a state that PostgreSQL has given up.
const runtime = pglite.Module;
const step = runtime._PostgresMainLoopOnce;
runtime._PostgresMainLoopOnce = () => {
  try {
    step();
  } catch (error) {
    if (error instanceof Object && "status" in error && error.status === SQL_ERROR) {
      throw error;
    }

    const lastWords = Buffer.concat(reply)
      .subarray(-500)
      .toString()
      .replaceAll(/\p{Cc}+/gu, " ");
    parentPort?.postMessage(new Error(`PostgreSQL stopped: ${lastWords}`, { cause: inspect(error) }));
    process.exit(1);
  }
};

async function execute(request: Uint8Array): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  reply = parts;
  await pglite.execProtocolRawStream(request, {
    syncToFs: false,
    onRawData: (part) => parts.push(part.slice()),
  });

  return Buffer.concat(parts);
}

/** Every connection is the same session, so a new one must not inherit the last one's transaction or statements. */
async function greet(request: Uint8Array): Promise<Buffer> {
  if (pglite.isInTransaction()) {
    await pglite.exec("ROLLBACK");
  }

  greeting ??= await execute(request);
  await pglite.exec(`DEALLOCATE ALL; ${PREFER_INDEXES}`);
  return greeting;
}

async function answer(port: MessagePort, request: Uint8Array): Promise<void> {
  if (request[0] === TERMINATE) {
    port.close();
  } else {
    port.postMessage(await (request[0] === STARTUP ? greet(request) : execute(request)));
  }
}

async function close(): Promise<void> {
  await pglite.close();
  process.exit(0);
}

// A rejection is left unhandled: it ends this thread, and the main thread reports it.
parentPort?.on("message", (request: WorkerRequest) => {
  if (request === "close") {
    void close();
  } else {
    request.on("message", (bytes: Uint8Array) => void answer(request, bytes));
  }
});

// The only other message is the error that ends this thread.
parentPort?.postMessage("ready");
