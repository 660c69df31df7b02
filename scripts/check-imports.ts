import { existsSync, readdirSync, readFileSync } from "node:fs";
import { WORKSPACE_FOLDERS } from "./commands.js";
import { violations } from "./import-rules.ts";

const NOT_SOURCE = new Set(["node_modules", "dist", "generated"]);

function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;

    if (entry.isDirectory()) {
      return NOT_SOURCE.has(entry.name) ? [] : sourcesIn(path);
    }

    return /\.tsx?$/.test(path) ? [path] : [];
  });
}

const sources = WORKSPACE_FOLDERS.filter((folder) => existsSync(folder)).flatMap(sourcesIn);
const found = sources.flatMap((path) => violations(path, readFileSync(path, "utf8")));

console.log(found.join("\n") || `Imports point the right way in ${sources.length} files.`);
process.exitCode = found.length > 0 ? 1 : 0;
