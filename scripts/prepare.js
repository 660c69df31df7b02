import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, run, runPackage, WORKSPACE_FOLDERS } from "./commands.js";
import { fingerprint, installState } from "./freshness.js";

const STATE = join(ROOT, ".turbo");
const LOCK = join(STATE, "preparing");
const LAST_BUILD = join(STATE, "last-build");

/** Everything that the build reads or writes. */
const BUILD_PATHS = [...WORKSPACE_FOLDERS, "prisma", "package-lock.json", "tsconfig.base.json", "turbo.json"];

/**
 * Standard output belongs to the command that follows.
 * @type {import("node:child_process").StdioOptions}
 */
const TO_STDERR = ["ignore", 2, 2];

/** Installs the dependencies, unless they are there. */
export async function install() {
  await whenNeeded(
    () => installState(ROOT) !== "current",
    () => {
      const command = installState(ROOT) === "absent" ? "ci" : "install --no-save";
      console.error("Installing dependencies…");
      // npm is a batch file on Windows, which only a shell can start.
      run(`npm ${command} --ignore-scripts --include=dev --loglevel=error`, [], {
        shell: true,
        stdio: TO_STDERR,
      });
    },
  );
}

/** Installs and builds, unless nothing has changed. Asking turbo would take ten times as long as looking. */
export async function build() {
  await install();
  await whenNeeded(
    () => !existsSync(LAST_BUILD) || readFileSync(LAST_BUILD, "utf8") !== fingerprint(ROOT, BUILD_PATHS),
    () => {
      const sources = () => fingerprint(ROOT, BUILD_PATHS, ["dist", "generated"]);
      const before = sources();
      console.error("Building…");
      runPackage("turbo", ["run", "build", "--output-logs=errors-only"], { stdio: TO_STDERR });

      // A file saved during the build may not be in it.
      if (sources() === before) {
        writeFileSync(LAST_BUILD, fingerprint(ROOT, BUILD_PATHS));
      }
    },
  );
}

/**
 * Commands that start together take turns, and the later ones find the work done.
 * @param {() => boolean} isNeeded
 * @param {() => void} work
 */
async function whenNeeded(isNeeded, work) {
  if (!isNeeded()) {
    return;
  }

  mkdirSync(STATE, { recursive: true });
  for (let attempt = 0; !tryLock(); attempt++) {
    if (attempt === 5)
      console.error(`Waiting for another install or build. If none is running, delete ${LOCK}.`);
    await sleep(200);
  }

  try {
    if (isNeeded()) {
      work();
    }
  } finally {
    rmSync(LOCK, { force: true });
  }
}

function tryLock() {
  try {
    writeFileSync(LOCK, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (!(error instanceof Error && "code" in error && error.code === "EEXIST")) {
      throw error;
    }
  }

  try {
    // Signal 0 only asks whether the holder is alive. In a restarted container its id can be our own.
    const holder = Number(readFileSync(LOCK, "utf8"));
    return holder === process.pid || !process.kill(holder, 0);
  } catch {
    rmSync(LOCK, { force: true });
    return false;
  }
}
