import { readdir, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import type { LocalFile } from "@tieout/server/review";
import { isClutter, Refusal } from "@tieout/shared";
import { typedPath } from "./terminal.ts";

async function demand(kind: "file" | "folder", typed: string): Promise<string> {
  const path = typedPath(typed);
  const entry = await stat(path).catch(() => undefined);
  if (entry && entry.isDirectory() === (kind === "folder")) return path;

  throw new Refusal("not_found", "cli.path", {
    zh: `找不到${kind === "file" ? "文件" : "文件夹"} ${typed}。`,
    en: `There is no ${kind} at ${typed}.`,
  });
}

/** Each goes by its own name, unless another has the same one. */
export async function namedFiles(typed: string[]): Promise<LocalFile[]> {
  const distinct = [...new Set(typed)];
  const isShared = (name: string) => distinct.filter((other) => basename(other) === name).length > 1;

  return Promise.all(
    distinct.map(async (one) => ({
      path: await demand("file", one),
      file: isShared(basename(one)) ? one : basename(one),
    })),
  );
}

async function walk(folder: string, prefix: string): Promise<LocalFile[]> {
  const entries = (await readdir(folder, { withFileTypes: true })).filter(({ name }) => !isClutter(name));
  const found = entries
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(async (entry) => {
      const [path, file] = [join(folder, entry.name), prefix + entry.name];
      return entry.isDirectory() ? walk(path, `${file}/`) : [{ path, file }];
    });

  return (await Promise.all(found)).flat();
}

/** The files in a folder and those under it, each named by its path from there. */
export async function filesUnder(typed: string): Promise<LocalFile[]> {
  const files = await walk(await demand("folder", typed), "");
  if (files.length > 0) return files;

  throw new Refusal("not_found", "cli.empty", {
    zh: `文件夹 ${typed} 中没有文件。`,
    en: `There are no files in ${typed}.`,
  });
}
