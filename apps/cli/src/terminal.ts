import { resolve } from "node:path";
import type { Language, Localized } from "@tieout/shared";

export const language: Language = Intl.DateTimeFormat().resolvedOptions().locale.startsWith("zh")
  ? "zh"
  : "en";

/** npm runs a script in the checkout's root, and a path on the command line means where it was typed. */
export function typedPath(path: string): string {
  const isScript = process.env.npm_package_name === "tieout";
  return resolve((isScript && process.env.INIT_CWD) || ".", path);
}

/** Text from people's files must not steer the terminal. */
export function plain(text: string): string {
  return text.replaceAll(/\p{Cc}+/gu, " ");
}

/** One clear line, and a status that says so. */
export function fail(error: unknown): void {
  const { text, message } = error as { text?: Localized; message?: string };

  console.error(`tieout: ${plain(text?.[language] ?? (message || String(error)))}`);
  process.exitCode = 1;
}
