import { mkdirSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { openFileStore } from "./index.ts";
import { testFolder } from "./testing.ts";

const SHA256_OF_ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

let storage;
let store;

beforeEach(async () => {
  storage = await testFolder();
  store = openFileStore(storage.folder);
});

afterEach(() => storage.remove());

const stored = () =>
  readdirSync(storage.folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => entry.name);

async function* stream(...parts) {
  for (const part of parts) {
    if (part instanceof Error) {
      throw part;
    }

    yield Buffer.from(part);
  }
}

test("the same bytes are one file, however they arrive", async () => {
  const results = await Promise.all([
    store.put(Buffer.from("abc")),
    store.put(stream("a", "bc"), { maxBytes: 3 }),
  ]);

  expect(results).toEqual([
    { hash: SHA256_OF_ABC, size: 3 },
    { hash: SHA256_OF_ABC, size: 3 },
  ]);
  expect(stored()).toEqual([SHA256_OF_ABC]);
  expect(String(await store.read(SHA256_OF_ABC))).toBe("abc");
});

test("an empty file is stored", async () => {
  const { hash } = await store.put(stream());

  expect(await store.read(hash)).toHaveLength(0);
});

test("a file past the limit is refused before the rest is read", async () => {
  const source = stream("ab", "cd", new Error("read too far"));

  await expect(store.put(source, { maxBytes: 3 })).rejects.toMatchObject({ kind: "too_large" });
  expect(stored()).toEqual([]);
});

test("a source that breaks leaves nothing", async () => {
  await expect(store.put(stream("ab", new Error("cut off")))).rejects.toThrow("cut off");
  expect(stored()).toEqual([]);
});

test("only a hash names a file", () => {
  expect(() => store.path("../lock")).toThrow("Not a SHA-256 hash");
});

test("opening removes old drafts, and keeps one that may be in progress", () => {
  const incoming = join(storage.folder, "files/incoming");
  mkdirSync(incoming, { recursive: true });
  writeFileSync(join(incoming, "old"), "");
  writeFileSync(join(incoming, "recent"), "");
  utimesSync(join(incoming, "old"), 0, 0);

  openFileStore(storage.folder);

  expect(stored()).toEqual(["recent"]);
});
