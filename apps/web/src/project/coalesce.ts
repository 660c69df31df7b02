/**
 * Gathers requests for a moment and serves each key once. Those that arrive during the work wait for the next
 * round, so a steady stream neither starves the work nor piles it up.
 */
export function coalesce<Key>(gatherMs: number, work: (keys: Key[]) => Promise<unknown>) {
  const wanted = new Set<Key>();
  let busy = false;

  async function serve(): Promise<void> {
    busy = true;

    try {
      while (wanted.size > 0) {
        await new Promise((resolve) => setTimeout(resolve, gatherMs));

        const keys = [...wanted];
        wanted.clear();
        await work(keys);
      }
    } finally {
      busy = false;
    }
  }

  return (keys: readonly Key[]): void => {
    for (const key of keys) wanted.add(key);
    if (!busy) void serve();
  };
}
