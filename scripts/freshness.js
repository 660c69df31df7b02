import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** @typedef {{ packages: Record<string, { version?: string, optional?: boolean }> }} Lockfile */

/**
 * Whether node_modules holds what package-lock.json lists. npm writes its own record last, whichever command
 * installed, so an interrupted install is `absent`.
 * @param {string} root
 * @returns {"absent" | "outdated" | "current"}
 */
export function installState(root) {
  const wanted = readLockfile(join(root, "package-lock.json"));
  const installed = readLockfile(join(root, "node_modules/.package-lock.json"));

  if (!wanted || !installed) {
    return "absent";
  }

  const isCurrent = Object.entries(wanted.packages).every(([path, { version, optional }]) => {
    const found = installed.packages[path];

    if (!found) {
      return path === "" || optional;
    }

    return found.version === version && existsSync(join(root, path, "package.json"));
  });

  return isCurrent ? "current" : "outdated";
}

/**
 * @param {string} file
 * @returns {Lockfile | undefined}
 */
function readLockfile(file) {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    return undefined;
  }
}

/**
 * Changes when a file under these paths is added, removed or written. Tests and installed packages don't count.
 * @param {string} root
 * @param {string[]} paths
 * @param {string[]} [skipped] Names of other files and folders to leave out.
 */
export function fingerprint(root, paths, skipped = []) {
  const digest = createHash("sha256");

  /** @param {string} path */
  function visit(path) {
    const stats = statSync(path, { throwIfNoEntry: false });

    if (stats?.isDirectory()) {
      for (const name of readdirSync(path)) {
        if (!/^\.|^node_modules$|\.test\.tsx?$/.test(name) && !skipped.includes(name)) {
          visit(`${path}/${name}`);
        }
      }
    } else {
      digest.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
    }
  }

  for (const path of paths) {
    visit(join(root, path));
  }

  return digest.digest("hex");
}
