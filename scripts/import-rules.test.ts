import { expect, test } from "vitest";
import { violations } from "./import-rules.ts";

test.each([
  ["shared/src/a.ts", 'import "@tieout/editor"', "shared may not depend on editor"],
  ["shared/src/a.ts", 'import "node:fs"', "runs in browsers"],
  ["editor/src/a.ts", 'import { join } from "path"', "runs in browsers"],
  ["editor/src/a.ts", 'export * from "../../shared/src/hash.ts"', "by its package name"],
  ["apps/web/src/a.tsx", 'import { serve } from "@tieout/server"; <p />', "only types"],
  ["apps/web/src/a.ts", 'import { type Router } from "@tieout/server"', "only types"],
  ["server/src/demo/a.ts", 'import "@tieout/fixtures/expected"', "only tests"],
  ["server/src/facts/a.ts", 'import type { Run } from "../runs/index.ts"', "runs comes after facts"],
  ["server/src/facts/a.ts", 'await import("../runs/index.ts")', "runs comes after facts"],
  ["server/src/facts/a.ts", 'type Run = import("../runs/index.ts").Run', "runs comes after facts"],
  ["server/src/runs/a.ts", 'export { read } from "../facts/read.ts"', "through its index.ts"],
  ["server/src/runs/a.ts", 'import "../../packs/leasing/index.ts"', "may import a pack"],
  ["server/src/packs/a.ts", 'import "#packs/leasing/index.ts"', "may import a pack"],
  ["server/src/runs/a.ts", 'import "../app.ts"', "may import the composition root"],
  ["server/src/runs/a.ts", 'import "../http/trpc.ts"', "may import the composition root"],
  ["server/src/runs/a.ts", 'import "./testing.ts"', "only tests"],
  ["server/src/novel/a.ts", 'import "../platform/index.ts"', "give novel its place"],
  ["server/packs/tender/a.ts", 'import "../leasing/a.ts"', "may import a pack"],
])("%s may not %s", (path, source, reason) => {
  expect(violations(path, source)).toEqual([expect.stringContaining(reason)]);
});

test.each([
  ["editor/src/a.ts", 'import "@tieout/shared"; import "yjs"'],
  ["apps/web/src/a.ts", 'import type { Router } from "@tieout/server"'],
  ["apps/web/vite.config.ts", 'import "node:path"'],
  ["server/src/runs/steps/a.ts", 'import "../plan.ts"; import "../../facts/index.ts"; import "node:fs"'],
  ["server/src/app.ts", 'import "./runs/router.ts"; import "../packs/leasing/index.ts"'],
  ["server/src/http/a.ts", 'import "../reports/router.ts"; import "../app.ts"'],
  ["server/packs/leasing/a.ts", 'import "../../src/packs/index.ts"'],
  ["server/src/facts/a.test.ts", 'import "../runs/plan.ts"'],
  ["server/src/facts/testing.ts", 'import "../app.ts"'],
])("%s may %s", (path, source) => {
  expect(violations(path, source)).toEqual([]);
});
