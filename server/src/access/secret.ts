import { randomBytes } from "node:crypto";
import { open } from "node:fs/promises";
import { join } from "node:path";

/** Signs the session cookies. It is kept apart from the database, so that a copy of that signs nobody in. */
export async function cookieSecret(dataFolder: string): Promise<string> {
  const file = await open(join(dataFolder, "cookie-secret"), "a+", 0o600);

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
