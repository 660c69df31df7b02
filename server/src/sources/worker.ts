// Each reading starts this afresh, so nothing that it imports may load the whole of the shared package.
import { Worker } from "node:worker_threads";
import { type Failure, failureOf } from "./failures.ts";
import type { Access } from "./settings.ts";
import { openSource } from "./source.ts";
import { type Tasks, tasksOf } from "./tasks.ts";

export interface Order {
  access: Access;
  task: keyof Tasks;
  query: unknown;
}

/** An error loses its class on the way between processes. */
export type Answer = { result: unknown } | Pick<Failure, "reason" | "detail">;

const stopping = new AbortController();

/** If the server is killed, nobody else is left to end a process whose own thread is stuck in a query. */
function endAfter(seconds: number): void {
  const script = `setTimeout(() => process.kill(process.pid, "SIGKILL"), ${seconds * 1000})`;
  new Worker(script, { eval: true }).unref();
}

async function perform({ access, task, query }: Order): Promise<Answer> {
  if (access.driver === "sqlite") endAfter(access.seconds + 5);

  try {
    return { result: await tasksOf(openSource(access, stopping.signal))[task](query as never) };
  } catch (error) {
    const { reason, detail } = failureOf(error);
    return { reason, detail };
  }
}

// The server lets go to stop the work, and so does a server that has died.
process.once("disconnect", () => stopping.abort());
process.once("message", (order: Order) => {
  void perform(order).then((answer) => (process.connected ? process.send?.(answer) : process.exit()));
});
