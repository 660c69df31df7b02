import { EventEmitter } from "node:events";
import type { PgPool, PostgresConnectionOptions } from "bullmq";
import type { Logger } from "pino";
import type { Database } from "./database.ts";

/** A job is only the id of a row, and the row is the truth. After a crash its handler runs again. */
export interface Queue {
  /** Adds nothing while that id is waiting or active. Call it after the row's transaction, never inside. */
  enqueue(name: string, id: string): Promise<void>;
  /** A handler that throws is logged, and is not tried again until its id is enqueued again. */
  work(name: string, handle: (id: string) => Promise<void>, options: { concurrency: number }): void;
  /** Waits for the jobs that are running. */
  close(): Promise<void>;
}

/** A live worker keeps renewing its locks, so a dead one's job is free within the sum of the two times. */
const RECOVERY = { lockDuration: 5_000, stalledInterval: 2_000, maxStalledCount: 5 };

export async function openQueue(database: Database, log: Logger): Promise<Queue> {
  const bullmq = await import("bullmq");
  const client = await database.pool.connect();
  await bullmq.runMigrations(client).finally(() => client.release());

  const connection: PostgresConnectionOptions = database.url
    ? { connectionString: database.url, max: 2 }
    : await shareConnection(database);
  const producers = new Map<string, ReturnType<typeof openProducer>>();
  const workers: { close(): Promise<void> }[] = [];

  function openProducer(name: string) {
    const producer = new bullmq.Queue(name, { connection }, bullmq.createPostgresBackend);
    producer.on("error", (err) => log.error({ err, queue: name }, "The queue failed"));
    return producer;
  }

  return {
    async enqueue(name, id) {
      const producer = producers.get(name) ?? openProducer(name);
      producers.set(name, producer);

      // BullMQ refuses a job id that is a number or holds a colon.
      const jobId = `row-${encodeURIComponent(id)}`;
      await producer.add(name, { id }, { jobId, removeOnComplete: true, removeOnFail: true });
    },

    work(name, handle, { concurrency }) {
      const run = oneAtATime(handle);
      const worker = new bullmq.Worker(
        name,
        (job: { data: { id: string } }) => run(job.data.id),
        { connection, concurrency, ...RECOVERY },
        bullmq.createPostgresBackend,
      );
      worker.on("failed", (job, err) => log.error({ err, queue: name, id: job?.data.id }, "A job failed"));
      worker.on("error", (err) => log.error({ err, queue: name }, "The queue's worker failed"));
      workers.push(worker);
    },

    async close() {
      await Promise.all(workers.map((worker) => worker.close()));
      await Promise.all([...producers.values()].map((producer) => producer.close()));
    },
  };
}

/** A busy process can miss a lock's renewal and be handed its own job again. That joins the run in progress. */
function oneAtATime(handle: (id: string) => Promise<void>): (id: string) => Promise<void> {
  const running = new Map<string, Promise<void>>();

  return (id) => {
    const run = running.get(id) ?? handle(id).finally(() => running.delete(id));
    running.set(id, run);
    return run;
  };
}

/**
 * BullMQ keeps a pooled connection for LISTEN, which would starve a pool of one. The clients of this pool
 * hold nothing: each query takes its turn, and notices are relayed.
 */
async function shareConnection(database: Database): Promise<PgPool> {
  const channel = "bullmq_jobs";
  const clients = new Set<EventEmitter>();
  const pool: PgPool = database.pool;
  const query = pool.query.bind(pool);

  await database.listen(channel, (payload) => {
    for (const client of clients) {
      client.emit("notification", { channel, payload });
    }
  });

  function connect(): ReturnType<PgPool["connect"]> {
    const client = new EventEmitter();
    clients.add(client);
    return Promise.resolve(Object.assign(client, { query, release: () => void clients.delete(client) }));
  }

  return Object.assign(new EventEmitter().setMaxListeners(0), {
    query,
    connect,
    end: () => Promise.resolve(),
  });
}
