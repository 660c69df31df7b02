import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type { Localized } from "@tieout/shared";
import pLimit from "p-limit";
import { Tinypool } from "tinypool";
import { Unreadable } from "../readers/index.ts";
import type { Vocabulary } from "./vocabulary.ts";
import type { Outcome, Tasks } from "./worker.ts";

/** What one task may take. A PDF is many tasks, each of a few pages. */
export interface Caps {
  seconds: number;
  memoryMegabytes: number;
}

export interface Workers {
  /** Rejects with `Unreadable` when the fault lies with the file. */
  run<Name extends keyof Tasks>(
    name: Name,
    request: Parameters<Tasks[Name]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>>;
  close(): Promise<void>;
}

/** Parsing makes many short-lived objects. More room for them saves time, and costs thrice its size. */
const youngMegabytes = 32;

const vocabularyTexts = new WeakMap<Vocabulary, string>();

/** As one text, it crosses to a worker at once, and the worker can tell that it has it already. */
function textOf(vocabulary: Vocabulary): string {
  const text = vocabularyTexts.get(vocabulary) ?? JSON.stringify(vocabulary);
  vocabularyTexts.set(vocabulary, text);
  return text;
}

/** Tinypool gives this error no code. */
function hasDied(error: unknown): boolean {
  return error instanceof Error && error.message === "Worker exited unexpectedly";
}

function reasonFor(error: unknown, { seconds }: Caps): Localized {
  if (error instanceof Error && error.name === "AbortError") {
    return {
      zh: `读取超过 ${seconds} 秒，已停止。请拆分文件后分别上传。`,
      en: `Reading took over ${seconds} seconds and was stopped. Split the file and upload the parts.`,
    };
  }
  if (hasDied(error)) {
    return {
      zh: "读取所需的内存超过上限。请拆分文件后分别上传。",
      en: "Reading needed more memory than it may use. Split the file and upload the parts.",
    };
  }

  const detail = (error as Partial<Error>).name ?? "Error";
  return {
    zh: `读取这个文件时程序出错（${detail}）。请用原程序另存一份，再重新上传。`,
    en: `The reader failed on this file (${detail}). Save a new copy in its own program and upload that.`,
  };
}

/**
 * Each worker is a process, started when it is needed. A thread would be cheaper, but one that overruns its heap
 * limit by a single large allocation aborts the whole server.
 */
export function createWorkers(size: number, caps: Caps): Workers {
  // Waiting here, not in the pool, keeps a task's clock from running while it queues.
  const inTurn = pLimit(size);
  let pool: Tinypool | undefined;
  let isClosed = false;
  let failure: unknown;

  function start(): Tinypool {
    const started = new Tinypool({
      runtime: "child_process",
      serialization: "advanced",
      filename: pathToFileURL(createRequire(import.meta.url).resolve("#read-worker")).href,
      // A worker is plain JavaScript, and needs none of the loaders that this process may run under.
      execArgv: [`--max-old-space-size=${caps.memoryMegabytes}`, `--max-semi-space-size=${youngMegabytes}`],
      env: process.env as Record<string, string>,
      minThreads: 0,
      maxThreads: size,
      idleTimeout: 60_000,
    });

    // A worker died with no task in hand. If none is left, tasks in the pool's queue would wait for ever.
    return started.on("error", (error: unknown) => {
      if (started.threads.length > 0) return;

      failure = error;
      pool = undefined;
      void started.destroy();
    });
  }

  async function attempt(task: unknown, isFirstTry = true): Promise<Outcome> {
    if (isClosed) throw new Error("The reader is closed");

    pool ??= start();
    const processes = pool;
    const clock = new AbortController();
    const timer = setTimeout(() => clock.abort(), caps.seconds * 1000);

    try {
      return (await processes.run(task, { signal: clock.signal })) as Outcome;
    } catch (error) {
      // Shutting down, or a broken installation, says nothing about the file.
      if (isClosed) throw error;
      if (processes !== pool) throw failure;

      // Nor does one death: Ctrl-C reaches the workers as well as the server.
      if (!hasDied(error) || !isFirstTry) throw new Unreadable(reasonFor(error, caps), { cause: error });
    } finally {
      // Tinypool would end the worker on a late signal, whatever it was doing by then.
      clearTimeout(timer);
    }
    return attempt(task, false);
  }

  return {
    async run<Result>(name: keyof Tasks, asked: object) {
      const { vocabulary, ...request }: { vocabulary?: Vocabulary } = asked;
      const outcome = await inTurn(attempt, { name, request, vocabulary: vocabulary && textOf(vocabulary) });
      if ("reason" in outcome) throw new Unreadable(outcome.reason);
      return outcome.result as Result;
    },
    async close() {
      isClosed = true;
      await pool?.destroy();
    },
  };
}
