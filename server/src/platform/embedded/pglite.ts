import fs from "node:fs";
import { access, readdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Extension, PGlite } from "@electric-sql/pglite";
import { vector } from "@electric-sql/pglite-pgvector";
import { CAN_SYNC_FOLDERS, syncFile, syncFolder } from "../sync.ts";

const SETTINGS = [
  // The default, fdatasync, does nothing under Emscripten.
  "wal_sync_method=fsync",
  "timezone=UTC",
  // BullMQ shares the one session, and names its tables without their schema.
  "search_path=public,bullmq",
];

interface OpenFile {
  nfd: number;
  node: { mode: number };
}

/** The parts of Emscripten's runtime that PGlite does not declare. A test proves that they still work. */
interface Runtime {
  FS: { isDir(mode: number): boolean };
  NODEFS: {
    stream_ops: { fsync?: (file: OpenFile) => number };
    tryFSOperation(operation: () => void): void;
  };
}

function installFsync({ FS, NODEFS }: Runtime): void {
  NODEFS.stream_ops.fsync = (file) => {
    if (CAN_SYNC_FOLDERS || !FS.isDir(file.node.mode)) {
      NODEFS.tryFSOperation(() => fs.fsyncSync(file.nfd));
    }

    return 0;
  };
}

/** An extension is the one hook that runs before PostgreSQL starts, so crash recovery is synced too. */
const fsync: Extension = {
  name: "fsync",
  setup: (_, options: { preRun: unknown[] }) =>
    Promise.resolve({ emscriptenOpts: { ...options, preRun: [...options.preRun, installFsync] } }),
};

/** Opens the database in `folder`, or creates it, such that a commit has reached the disk when it returns. */
export async function openPglite(folder: string): Promise<PGlite> {
  // PGlite would take a half-written folder for a database, so this file stands beside it until it is whole.
  const unfinished = `${folder}.unfinished`;
  const isNew = fs.existsSync(unfinished) || !fs.existsSync(folder) || fs.readdirSync(folder).length === 0;

  if (isNew) {
    await writeFile(unfinished, "");
    await rm(folder, { recursive: true, force: true });
  } else {
    // Without this file PGlite would write a new database over the old one.
    await access(join(folder, "PG_VERSION"));
  }

  const pglite = await PGlite.create({
    dataDir: folder,
    extensions: { vector, fsync },
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
      ...SETTINGS.flatMap((setting) => ["-c", setting]),
    ],
  });

  if (isNew) {
    await syncTree(folder);
    await rm(unfinished);
    await syncFolder(dirname(folder));
  }

  return pglite;
}

async function syncTree(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    await (entry.isDirectory() ? syncTree : syncFile)(join(folder, entry.name));
  }

  await syncFolder(folder);
}
