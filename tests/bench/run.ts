import { readdirSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Row } from "./measure.ts";

const { values, positionals } = parseArgs({ options: { json: { type: "boolean" } }, allowPositionals: true });

const benchmarks = readdirSync(import.meta.dirname)
  .flatMap((file) => /^([^.]+)\.ts$/.exec(file)?.[1] ?? [])
  .filter((name) => name !== "run" && name !== "measure");
const unknown = positionals.find((name) => !benchmarks.includes(name));

if (unknown !== undefined) {
  console.error(`There is no benchmark named ${unknown}. Choose from: ${benchmarks.join(", ")}.`);
  process.exit(1);
}

const round = (value: number) => Number(value.toPrecision(4));
const rows: (Row & { ratio: number })[] = [];

for (const benchmark of positionals.length > 0 ? positionals : benchmarks) {
  const { default: measure } = (await import(`./${benchmark}.ts`)) as { default: () => Promise<Row[]> };

  for (const { name, unit, ours, baseline } of await measure()) {
    rows.push({ name, unit, ours: round(ours), baseline: round(baseline), ratio: round(ours / baseline) });
  }
}

if (values.json) {
  console.log(JSON.stringify({ rows }));
} else {
  console.table(Object.fromEntries(rows.map(({ name, ...figures }) => [name, figures])));
}
