import { setImmediate as nextTurn, setTimeout as pause } from "node:timers/promises";
import type { Pool, PoolClient } from "pg";

/** How long a transaction stands back for single queries. */
const patienceMs = 12;

async function untilIdle(pool: Pool): Promise<void> {
  const deadline = performance.now() + patienceMs;

  // The turn lets whoever has just had an answer ask their next question.
  await nextTurn();
  while (pool.totalCount > pool.idleCount && performance.now() < deadline) await pause(1);
}

/**
 * A page's request is several queries, one after another. With one connection, served in order of asking, each would
 * wait for every transaction that is queued. So transactions queue apart, and let such queries go first.
 */
export function letQueriesGoFirst(pool: Pool): void {
  const connect = pool.connect.bind(pool);
  let waiting = 0;
  let last: Promise<unknown> = Promise.resolve();

  function connectInTurn(): Promise<PoolClient> {
    const isQueued = waiting++ > 0;
    const client = last.then(() => (isQueued ? untilIdle(pool) : undefined)).then(() => connect());

    last = client
      .then(() => new Promise((released) => pool.once("release", released)))
      .catch(() => {})
      .finally(() => waiting--);
    return client;
  }

  // `query` takes its connection with a callback, and a transaction with a promise.
  Object.assign(pool, {
    connect: (callback?: Parameters<Pool["connect"]>[0]) => (callback ? connect(callback) : connectInTurn()),
  });
}
