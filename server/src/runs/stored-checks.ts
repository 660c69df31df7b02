import { found } from "../access/index.ts";
import { type Check as CheckRow, type Db, fromJson, type Tx, toJson } from "../platform/index.ts";
import type { Check } from "./apply-rule.ts";
import { type Rule, ruleSetSchema } from "./rule-set.ts";
import { type Wording, wordCheck } from "./wording.ts";

export async function storeChecks(tx: Tx, runId: string, ruleSetId: string, checks: Check[]): Promise<void> {
  const before = await tx.check.count({ where: { runId } });

  await tx.check.createMany({
    data: checks.map((check, index) => ({
      ...check,
      runId,
      ruleSetId,
      position: before + index,
      values: toJson(check.values),
      evidence: toJson(check.evidence),
      reads: toJson(check.reads),
    })),
  });
}

/** Leaves out the columns that can be long, for a list of checks. */
export const briefly = { evidence: true, reads: true } as const;

export type BriefCheck = Omit<CheckRow, keyof typeof briefly>;

export interface WordedCheck extends Wording, Pick<Check, "code" | "result" | "subject" | "missing"> {
  rule: Rule;
}

/** Words each of these checks by the version of the rule that made it. */
export async function wordingOf(
  db: Db | Tx,
  checks: BriefCheck[],
): Promise<(check: BriefCheck) => WordedCheck> {
  const ruleSets = await db.component.findMany({
    where: { id: { in: [...new Set(checks.map(({ ruleSetId }) => ruleSetId))] } },
  });
  const rules = new Map(ruleSets.map(({ id, body }) => [id, ruleSetSchema.parse(body).rules]));

  return ({ ruleSetId, code, result, ...row }) => {
    const rule = found(rules.get(ruleSetId)?.find((candidate) => candidate.code === code));
    const missing = fromJson<Check["missing"]>(row.missing);
    const wording = wordCheck(rule, {
      result,
      missing,
      about: fromJson(row.about),
      values: fromJson(row.values),
    });

    return { ...wording, rule, code, result, missing, subject: fromJson(row.subject) };
  };
}

/** A sum over a long list cites every row. A page shows the first of them, and how many there are. */
export const evidenceShown = 200;
