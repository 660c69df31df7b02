import { canonical, type Evidence, type Read } from "@tieout/shared";
import { found } from "../access/index.ts";
import { publishedVersions } from "../components/index.ts";
import { type Check, fromJson, type Tx } from "../platform/index.ts";
import { ruleSetOf } from "../runs/index.ts";

type Grounds = Pick<Check, "reads" | "evidence">;
type Cited = Grounds & Pick<Check, "ruleSetId" | "code">;

/** What a hard rule asks, apart from its wording. */
async function testOf(tx: Tx, { ruleSetId, code }: Cited): Promise<string> {
  const [ruleSet] = await publishedVersions(tx, [ruleSetId]);
  const rule = ruleSetOf(found(ruleSet)).rules.find((each) => each.code === code);

  return canonical([rule?.applies, rule?.kind === "hard" && rule.holds]);
}

function quotesOf({ evidence }: Grounds): string {
  return canonical([...new Set(fromJson<Evidence[]>(evidence).map(({ quote }) => quote))].sort());
}

/** Whether two versions of a rule cite the same words, and had the same answer to each question that both asked. */
export function restOnTheSame(earlier: Grounds, later: Grounds): boolean {
  const answers = new Map(fromJson<Read[]>(earlier.reads).map(({ query, hash }) => [canonical(query), hash]));
  const agree = fromJson<Read[]>(later.reads).every(
    ({ query, hash }) => (answers.get(canonical(query)) ?? hash) === hash,
  );

  return agree && quotesOf(earlier) === quotesOf(later);
}

/**
 * A new version of a rule may read more than the old, if only for its wording, and that is no change of evidence. Each
 * decision that still rests on the same test and figures is tied to the new check.
 */
export async function carryDecisionsOver(tx: Tx, runId: string): Promise<void> {
  const pairs = await tx.$queryRaw<{ id: string; basis: string; earlier: Cited; later: Cited }[]>`
    SELECT decision.id, later.basis,
      jsonb_build_object('reads', earlier.reads, 'evidence', earlier.evidence, 'ruleSetId', earlier."ruleSetId", 'code', earlier.code) earlier,
      jsonb_build_object('reads', later.reads, 'evidence', later.evidence, 'ruleSetId', later."ruleSetId", 'code', later.code) later
    FROM "Check" later
    JOIN "Run" run ON run.id = later."runId"
    JOIN "Finding" finding ON finding."projectId" = run."projectId" AND finding.identity = later.identity AND finding.view = later.view
    JOIN "Check" earlier ON earlier.id = finding."checkId"
    JOIN "Decision" decision ON decision."findingId" = finding.id AND decision.standing AND decision.basis = earlier.basis
    WHERE run.id = ${runId} AND later.basis <> earlier.basis AND later."ruleSetId" <> earlier."ruleSetId"
      AND later."inputHash" IS NULL AND later.result = 'issue' AND earlier.result = 'issue'`;

  for (const { id, basis, earlier, later } of pairs) {
    const stands = restOnTheSame(earlier, later) && (await testOf(tx, earlier)) === (await testOf(tx, later));
    if (stands) await tx.decision.update({ where: { id }, data: { basis } });
  }
}
