/** One comparison. Both figures are measured in the same run, in the same unit. */
export interface Row {
  name: string;
  unit: string;
  ours: number;
  baseline: number;
}

type Subject = () => unknown;

/**
 * The median time of each, in milliseconds. They take turns, so that a busy machine slows both alike, and
 * a tenth as many rounds again come first as a warm-up.
 */
export async function compare(
  name: string,
  subjects: { ours: Subject; baseline: Subject },
  rounds: number,
): Promise<Row> {
  const times = { ours: [] as number[], baseline: [] as number[] };

  for (let round = -Math.ceil(rounds / 10); round < rounds; round++) {
    for (const side of ["ours", "baseline"] as const) {
      const start = performance.now();
      await subjects[side]();

      if (round >= 0) {
        times[side].push(performance.now() - start);
      }
    }
  }

  return { name, unit: "ms", ours: median(times.ours), baseline: median(times.baseline) };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}
