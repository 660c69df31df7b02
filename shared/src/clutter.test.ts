import { expect, test } from "vitest";
import { isClutter } from "./clutter.ts";

test.each(["./.DS_Store", "/deal/.git/config", "/deal/~$报告.docx", "/__MACOSX/a.pdf", "/deal/Thumbs.db"])(
  "%s is skipped",
  (path) => expect(isClutter(path)).toBe(true),
);

test.each(["./报表.xlsx", "/deal/2025.12/a~$b.docx", "/deal/v1.2/report.pdf"])("%s is kept", (path) =>
  expect(isClutter(path)).toBe(false),
);
