import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { embeddedStorage } from "../../server/src/platform/testing.ts";
import { checkout, spawnServer } from "../../server/src/testing.ts";
import { compare, type Row } from "./measure.ts";

const OPEN_PGLITE = `
  const { PGlite } = await import("@electric-sql/pglite");
  await (await PGlite.create(process.argv[1])).close();`;

/** From a new process to its link and back down, on a folder that has been used, beside only opening PGlite. */
export default async function start(): Promise<Row[]> {
  const [ourStorage, bareStorage] = [await embeddedStorage(), await embeddedStorage()];
  const bare = ["--input-type=module", "--eval", OPEN_PGLITE, join(bareStorage.folder, "database")];

  const subjects = {
    ours: async () => (await spawnServer(ourStorage)).stop(),
    baseline: () => promisify(execFile)(process.execPath, bare, { cwd: checkout }),
  };

  try {
    return [await compare("start and stop, against bare PGlite", subjects, 5)];
  } finally {
    await Promise.all([ourStorage.remove(), bareStorage.remove()]);
  }
}
