import type { Choice } from "./choose.ts";
import { Decimal } from "./decimal.ts";
import type { Fact } from "./facts.ts";
import { agree } from "./formula/arithmetic.ts";
import { groupBy } from "./group.ts";

/** A figure in use, and the furthest value that another file's statement gives for it. */
export interface Dispute {
  fact: Fact;
  rival: Fact;
}

function disputeIn({ fact, sources }: Choice): Dispute[] {
  const rivals = sources.filter((other) => !agree([fact, other]));
  const isLikeForLike = [fact, ...rivals].every(
    ({ standing, currency }) => standing === "statement" && currency === fact.currency,
  );

  return rivals[0] && isLikeForLike ? [{ fact, rival: rivals[0] }] : [];
}

function causeOf({ fact, rival }: Dispute): string {
  const files = [fact, rival].map(({ evidence }) => evidence.versionId).sort();
  return JSON.stringify([fact.party, fact.period, fact.scope, files]);
}

function byWeight(a: Dispute, b: Dispute): number {
  const gapOf = ({ fact, rival }: Dispute) => new Decimal(fact.value).minus(rival.value).abs();
  const sizeOf = ({ fact }: Dispute) => new Decimal(fact.value).abs();

  return (
    gapOf(b).comparedTo(gapOf(a)) || sizeOf(b).comparedTo(sizeOf(a)) || (a.fact.item < b.fact.item ? -1 : 1)
  );
}

/**
 * A restatement, or a second set of books, changes many lines at once. For each figure on which statements disagree,
 * this gives all on which the same two files do for that period, the widest gap first.
 */
export function disputesIn(choices: Map<string, Choice>): Map<Fact, Dispute[]> {
  const causes = groupBy([...choices.values()].flatMap(disputeIn).sort(byWeight), causeOf);

  return new Map([...causes.values()].flatMap((disputes) => disputes.map(({ fact }) => [fact, disputes])));
}
