import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import type { Excerpt } from "@tieout/shared";
import pLimit from "p-limit";
import { Piscina } from "piscina";
import { type Reading, unreadable } from "./reading.ts";
import type { Vocabulary } from "./vocabulary.ts";

export const maxFileBytes = 200 * 1024 * 1024;

export interface ReadRequest {
  /** Where the bytes are. It need not have an extension. */
  path: string;
  /** The file's name as the user gave it. */
  file: string;
  vocabulary: Vocabulary;
  keepBlocks: boolean;
}

/** `blocks` is the file's serialised blocks, which `excerpt` needs. Null unless asked for and readable. */
export type KeptReading = Reading & { blocks: Uint8Array | null };

export interface ExcerptRequest {
  blocksPath: string;
  sheet?: string | undefined;
  row?: number | undefined;
}

export interface Reader {
  /** Never rejects for a bad file: its reading is "unreadable", with the reason. */
  read(request: ReadRequest): Promise<KeptReading>;
  excerpt(request: ExcerptRequest): Promise<Excerpt>;
  close(): Promise<void>;
}

export function createReader(): Reader {
  const threads = Math.min(availableParallelism(), 4);
  const limit = pLimit(threads);
  let pool: Piscina | undefined;
  const workers = () =>
    (pool ??= new Piscina({
      filename: createRequire(import.meta.url).resolve("#read-worker"),
      minThreads: 0,
      maxThreads: threads + 1,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: 3072 },
    }));

  return {
    read: (request) =>
      limit(() => workers().run(request, { name: "read", signal: AbortSignal.timeout(300_000) })).catch(
        () => ({
          ...unreadable({ zh: "文件无法解析。", en: "The file could not be parsed." }),
          blocks: null,
        }),
      ),
    excerpt: (request) => workers().run(request, { name: "excerpt" }),
    close: async () => pool?.destroy(),
  };
}
