import type { Basis } from "../basis.ts";
import type { Subject } from "../figure.ts";

export const undatedSubject: Subject = { party: null, period: null, scope: "unspecified" };

/** The company under review, at its latest period. */
export function latestSubject(basis: Basis): Subject {
  const latest = basis.answer({ kind: "latest" });
  return { ...undatedSubject, ...(latest.type === "row" && latest.subject) };
}
