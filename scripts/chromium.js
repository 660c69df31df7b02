import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The headless shell is the same engine, and opens a profile far faster, having no windows of its own to load. */
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];
const MAC_APPLICATIONS = ["Chromium", "Google Chrome"];

/**
 * The browser for the tests: CHROMIUM_PATH, else one on PATH, else Chrome where macOS or Windows keeps it.
 * @returns {string | undefined}
 */
export function findChromium() {
  const { CHROMIUM_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;

  if (CHROMIUM_PATH) {
    return CHROMIUM_PATH;
  }

  const windowsFolders = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  const candidates = [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    ...MAC_APPLICATIONS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...windowsFolders.flatMap((folder) =>
      folder ? join(folder, "Google/Chrome/Application/chrome.exe") : [],
    ),
  ];

  return candidates.find((path) => existsSync(path));
}
