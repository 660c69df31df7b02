// This file and those beside it in plain JavaScript run before anything is installed.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");
export const WORKSPACE_FOLDERS = ["ai", "apps", "editor", "fixtures", "server", "shared"];

const NO_TELEMETRY = {
  DO_NOT_TRACK: "1",
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
  CHECKPOINT_DISABLE: "1",
};

/**
 * Runs a program from the repository's root. If it fails, this process ends with the same status.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const env = { ...process.env, ...NO_TELEMETRY, ...options.env };
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options, env });

  if (error) {
    console.error(`Could not run ${program}: ${error.message}`);
  }

  if (status !== 0) {
    process.exit(status ?? 1);
  }
}

/**
 * Runs an installed package's first command with this Node, which needs no shell on any system.
 * @param {string} name
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function runPackage(name, args, options) {
  const folder = join(ROOT, "node_modules", name);
  /** @type {{ bin: string | Record<string, string> }} */
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const entry = typeof bin === "string" ? bin : Object.values(bin)[0];

  run(process.execPath, [join(folder, entry ?? ""), ...args], options);
}
