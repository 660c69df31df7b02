import type { Basis } from "../basis.ts";
import type { Query } from "../query.ts";
import type { Glossary } from "../snapshot.ts";
import type { Value } from "../value.ts";

interface Memory {
  /** Each answer once, with the question that it answered. */
  asked: [Value, Query][];
  value: Value;
}

const mostKept = 256;

/** Each snapshot has a glossary of its own, so its memories go when it does. */
const memories = new WeakMap<Glossary, Map<string, Memory>>();

/**
 * Gives an earlier result if the basis still gives the very answers that led to it. Those questions are asked
 * again, so a recorder sees the same reads either way. A report names one long sum many times.
 */
export function remembered(basis: Basis, key: string, work: (basis: Basis) => Value): Value {
  const { glossary } = basis;
  const kept = memories.get(glossary) ?? new Map<string, Memory>();
  memories.set(glossary, kept);

  const memory = kept.get(key);
  if (memory?.asked.every(([answer, query]) => basis.answer(query) === answer)) return memory.value;

  const asked = new Map<Value, Query>();
  const value = work({
    glossary,
    answer(query) {
      const answer = basis.answer(query);
      asked.set(answer, query);
      return answer;
    },
  });

  if (kept.size >= mostKept) kept.clear();
  kept.set(key, { asked: [...asked], value });
  return value;
}
