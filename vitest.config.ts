import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // Worker threads inherit these conditions, and cannot load TypeScript: start them with `execArgv: []`.
  ssr: { resolve: { conditions: ["tieout-source", "node"] } },
  test: {
    include: ["**/*.test.{ts,tsx}"],
    exclude: ["**/node_modules/**", "**/dist/**"],
    // Files share a worker's loaded and warmed-up code, so a test must put back any global that it changes.
    isolate: false,
    // Tests wait for disks and timers, so two cores have room for three.
    maxWorkers: Math.max(availableParallelism() - 1, 3),
    tags: [{ name: "once", description: "Slow, and the same on any database and version of Node" }],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
