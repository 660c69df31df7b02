import { paths } from "../../paths.ts";

/** Findings' numbers as an address holds them, such as "1-4_7", so that a thousand in a row stay short. */
export function writeNumbers(numbers: number[]): string {
  const runs: [first: number, last: number][] = [];

  for (const number of numbers.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }

  return runs.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join("_");
}

/** Tells whether a number is among those written. */
export function readNumbers(written: string): (number: number) => boolean {
  const runs = written.split("_").map((run) => run.split("-").map(Number));

  return (number) => runs.some(([first = 0, last = first]) => first <= number && number <= last);
}

/** The address of one finding, or of the board narrowed to several. */
export function pathToCards(projectId: string, findings: { id: string; number: number }[]): string {
  const [first, second] = findings;
  if (first && !second) return paths.finding(projectId, first.id);

  return `${paths.findings(projectId)}?only=${writeNumbers(findings.map(({ number }) => number))}`;
}
