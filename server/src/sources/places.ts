import { isAbsolute, relative, sep } from "node:path";

/** True for the folder itself too. It follows no link. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== "..";
}
