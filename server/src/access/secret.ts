import { randomBytes } from "node:crypto";
import { open } from "node:fs/promises";
import { join } from "node:path";

/** A random key in a file of this name. It is kept apart from the database, so that a copy of that opens nothing. */
export async function keptSecret(dataFolder: string, name: string): Promise<string> {
  const file = await open(join(dataFolder, name), "a+", 0o600);

  try {
    const kept = await file.readFile("utf8");
    if (kept) return kept;

    const made = randomBytes(32).toString("base64url");
    await file.writeFile(made);
    await file.sync();
    return made;
  } finally {
    await file.close();
  }
}
