import { canonical, type Field } from "@tieout/shared";
import { type Mark, marksOf } from "../facts/marks.ts";
import type { Row, RowSource } from "./queries.ts";

export function keyOfSource({ read, entry }: RowSource): string {
  return canonical(read ?? entry?.number);
}

/** Stays the same while rows come and go around it. */
export function keyOfRow({ sources: [first] }: Row): string {
  return first ? keyOfSource(first) : "";
}

export function fieldsOf(source: RowSource, row: Row): Record<string, Field> {
  return source.fields ?? row.fields;
}

/** An entry's row says once who made it and on what, so its cells need no mark for that. */
export function marksIn({ fields, differing }: Row, id: string): Mark[] {
  const { status, evidence } = fields[id] ?? {};
  const verdict = evidence?.ruling?.kind;
  const differs = differing.includes(id);
  const isStated = evidence?.place.kind === "stated";

  return marksOf({
    status: differs || isStated ? "read" : status,
    verdict: verdict === "entered" ? null : verdict,
    differs,
    chosen: status !== "needs_confirmation",
  });
}
