import { expect, onTestFinished, test, vi } from "vitest";
import { coalesce } from "./coalesce.ts";

test("a burst is served once, and what arrives during the work is served after it", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());

  const rounds = [];
  const ask = coalesce(10, async (keys) => {
    rounds.push(keys);
    await new Promise((resolve) => setTimeout(resolve, 100));
  });

  ask(["runs"]);
  ask(["runs", "findings"]);
  await vi.advanceTimersByTimeAsync(50);
  ask(["runs"]);
  await vi.advanceTimersByTimeAsync(50);
  expect(rounds).toEqual([["runs", "findings"]]);

  await vi.runAllTimersAsync();
  expect(rounds).toEqual([["runs", "findings"], ["runs"]]);
});
