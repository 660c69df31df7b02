const mostKept = 4096;

/** Keeps the results of a pure function of a text. They are shared, so never change one. */
export function memoized<Result>(work: (text: string) => Result): (text: string) => Result {
  const kept = new Map<string, Result>();

  return (text) => {
    const known = kept.get(text);
    if (known !== undefined) return known;

    const result = work(text);
    if (kept.size >= mostKept) kept.clear();
    kept.set(text, result);
    return result;
  };
}
