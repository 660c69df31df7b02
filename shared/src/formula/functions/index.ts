import type { Localized } from "../../language.ts";
import { entryOf } from "../../snapshot.ts";
import { FormulaError } from "../parse.ts";
import { dates } from "./dates.ts";
import type { Definition, Definitions } from "./definition.ts";
import { elsewhere } from "./elsewhere.ts";
import { lists } from "./lists.ts";
import { logic } from "./logic.ts";
import { lookups } from "./lookups.ts";
import { numbers } from "./numbers.ts";
import { records } from "./records.ts";
import { sources } from "./sources.ts";
import { statements } from "./statements.ts";
import { texts } from "./texts.ts";

const functions: Definitions = {
  ...logic,
  ...numbers,
  ...lists,
  ...texts,
  ...dates,
  ...elsewhere,
  ...statements,
  ...sources,
  ...lookups,
  ...records,
};

function signatureOf(name: string, { takes }: Definition): string {
  return `${name}(${takes.join(", ")})`;
}

/** Every function, for people who write formulas. */
export const functionGuide: { name: string; signature: string; description: Localized }[] = Object.entries(
  functions,
).map(([name, definition]) => ({
  name,
  signature: signatureOf(name, definition),
  description: definition.gives,
}));

/** Throws unless there is such a function, and it takes that many operands. */
export function functionFor(name: string, count: number): Definition {
  const definition = entryOf(functions, name);
  if (!definition) throw new FormulaError(`no function is called ${name}`, `没有名为 ${name} 的函数`);

  const repeats = definition.takes.at(-1) === "…";
  const least = definition.takes.length - Number(repeats);
  if (repeats ? count >= least : count === least) return definition;

  const signature = signatureOf(name, definition);
  throw new FormulaError(
    `${name} takes ${repeats ? "at least " : ""}${least} operands, not ${count}: ${signature}`,
    `${name} ${repeats ? "至少" : ""}需要 ${least} 个参数，而不是 ${count} 个：${signature}`,
  );
}
