import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { fingerprint, installState } from "./freshness.js";

let root;

function write(path, content) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), JSON.stringify(content));
}

const remove = (path) => rmSync(join(root, path), { recursive: true });
const lockfile = (version, more) => ({ packages: { "node_modules/a": { version }, ...more } });

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "tieout-test-"));
  write("package-lock.json", lockfile("1.0.0", { "": {}, "node_modules/other-system": { optional: true } }));
  write("node_modules/.package-lock.json", lockfile("1.0.0"));
  write("node_modules/a/package.json", {});
  write("server/src/a.ts", "a");
  write("server/dist/a.js", "a");
});

afterEach(() => remove("."));

test.each([
  ["nothing changed", "current", () => {}],
  ["npm did not finish", "absent", () => remove("node_modules/.package-lock.json")],
  ["a package was deleted", "outdated", () => remove("node_modules/a")],
  ["a version changed", "outdated", () => write("package-lock.json", lockfile("2.0.0"))],
  ["a package was added", "outdated", () => write("package-lock.json", lockfile("1.0.0", { b: {} }))],
])("when %s, the install is %s", (_, state, change) => {
  change();

  expect(installState(root)).toBe(state);
});

test.each([
  ["an edited source", true, () => write("server/src/a.ts", "longer")],
  ["a new source", true, () => write("server/src/b.ts", "b")],
  ["a deleted dist", true, () => remove("server/dist")],
  ["a new test", false, () => write("server/src/a.test.ts", "a")],
])("%s needs a build: %s", (_, needed, change) => {
  const before = fingerprint(root, ["server"]);
  change();

  expect(fingerprint(root, ["server"]) !== before).toBe(needed);
});
