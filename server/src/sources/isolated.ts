import { fork } from "node:child_process";
import { createRequire } from "node:module";
import pLimit from "p-limit";
import { Failure } from "./failures.ts";
import type { Access } from "./settings.ts";
import type { Tasks } from "./tasks.ts";
import type { Answer, Order } from "./worker.ts";

const memoryMegabytes = 1024;
/** Long enough for a driver to have its server end a query. */
const graceMs = 2000;

/** A source that hangs holds up only its own connection's readings. */
const atOnce = 3;
const queues = new Map<string, ReturnType<typeof pLimit>>();

function perform(order: Order, signal: AbortSignal): Promise<unknown> {
  signal.throwIfAborted();

  const child = fork(createRequire(import.meta.url).resolve("#source-worker"), {
    serialization: "advanced",
    execArgv: [`--max-old-space-size=${memoryMegabytes}`],
    // What a driver prints could hold a credential. The PG variables are for Tieout's own database.
    stdio: "ignore",
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("PG"))),
  });

  return new Promise((resolve, reject) => {
    const clock = setTimeout(() => stop(new Failure("time")), order.access.seconds * 1000);
    const cancel = () => stop(signal.reason as Error);

    function release(): void {
      clearTimeout(clock);
      signal.removeEventListener("abort", cancel);
    }

    function stop(reason: Error): void {
      release();
      reject(reason);
      if (child.connected) child.disconnect();
      setTimeout(() => child.kill("SIGKILL"), graceMs).unref();
    }

    signal.addEventListener("abort", cancel);
    child.on("error", stop);
    child.once("exit", (code, by) =>
      stop(new Failure(by === "SIGABRT" ? "size" : "failed", by ?? `exit ${code}`)),
    );
    child.once("message", (answer: Answer) => {
      release();
      child.kill("SIGKILL");

      if ("result" in answer) resolve(answer.result);
      else reject(new Failure(answer.reason, answer.detail));
    });
    child.send(order);
  });
}

/**
 * Makes each call in a process of its own, which is ended at the time limit or on the signal. So no source can block
 * the server or use up its memory, and no driver is ever loaded into it.
 */
export function isolatedSource(name: string, access: Access, signal: AbortSignal): Tasks {
  const inTurn = queues.get(name) ?? pLimit(atOnce);
  queues.set(name, inTurn);

  function call<Task extends keyof Tasks>(task: Task): Tasks[Task] {
    return ((query: unknown) => inTurn(perform, { access, task, query }, signal)) as Tasks[Task];
  }

  return {
    test: call("test"),
    describe: call("describe"),
    read: call("read"),
    readCard: call("readCard"),
    listAttachments: call("listAttachments"),
    readAttachments: call("readAttachments"),
  };
}
