import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { Refusal } from "@tieout/shared";
import { syncFile, syncFolder } from "./sync.ts";

export interface StoredFile {
  /** The SHA-256 of its bytes, in hexadecimal. */
  hash: string;
  size: number;
}

/** Files that never change, addressed by their content. */
export interface FileStore {
  /** Resolves once the file is on the disk. If it fails, nothing is left behind. */
  put(source: Uint8Array | AsyncIterable<Uint8Array>, options?: { maxBytes?: number }): Promise<StoredFile>;
  path: (hash: string) => string;
  /** Where work in hand may make a folder of its own. The caller removes it. */
  scratch(): string;
  read(hash: string): Promise<Buffer>;
}

const ABANDONED_AFTER_MS = 3_600_000;

/** Keeps its files in the `files` folder of the data folder. */
export function openFileStore(folder: string): FileStore {
  const root = resolve(folder, "files");
  const incoming = join(root, "incoming");
  mkdirSync(incoming, { recursive: true, mode: 0o700 });
  removeAbandoned(incoming);

  function path(hash: string): string {
    if (!/^[0-9a-f]{64}$/.test(hash)) {
      throw new Error(`Not a SHA-256 hash: ${JSON.stringify(hash)}`);
    }

    return join(root, hash.slice(0, 2), hash);
  }

  async function keep(draft: string, target: string): Promise<void> {
    if (!existsSync(target)) {
      await syncFile(draft);
      await mkdir(dirname(target), { recursive: true });
      await rename(draft, target);
    }

    // Also when it was there: whoever put it there may not have got this far yet.
    await Promise.all([syncFolder(dirname(target)), syncFolder(root)]);
  }

  return {
    path,
    scratch: () => join(incoming, randomUUID()),
    read: async (hash) => readFile(path(hash)),
    async put(source, { maxBytes = Number.POSITIVE_INFINITY } = {}) {
      const draft = join(incoming, randomUUID());

      try {
        const stored = await write(draft, source instanceof Uint8Array ? [source] : source, maxBytes);
        await keep(draft, path(stored.hash));
        return stored;
      } finally {
        await rm(draft, { force: true });
      }
    },
  };
}

async function write(
  file: string,
  chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  maxBytes: number,
): Promise<StoredFile> {
  const digest = createHash("sha256");
  let size = 0;

  async function* measured(): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      size += chunk.byteLength;

      if (size > maxBytes) {
        throw tooLarge(maxBytes);
      }

      digest.update(chunk);
      yield chunk;
    }
  }

  await writeFile(file, measured(), { mode: 0o600 });
  return { hash: digest.digest("hex"), size };
}

/** Drafts that a killed process left. A recent one may belong to another process that shares the folder. */
function removeAbandoned(incoming: string): void {
  for (const name of readdirSync(incoming)) {
    const draft = join(incoming, name);
    const changed = statSync(draft, { throwIfNoEntry: false })?.mtimeMs ?? 0;

    if (Date.now() - changed > ABANDONED_AFTER_MS) {
      rmSync(draft, { force: true, recursive: true });
    }
  }
}

function tooLarge(maxBytes: number): Refusal {
  const limit = `${Number((maxBytes / 2 ** 20).toPrecision(4))} MB`;

  return new Refusal("too_large", "file.too_large", {
    zh: `文件超过 ${limit} 的上限。请拆分或压缩后再上传。`,
    en: `The file is over the limit of ${limit}. Split it or make it smaller, then upload it again.`,
  });
}
