import { randomUUID } from "node:crypto";
import type { View } from "@tieout/shared";
import type { Rule } from "@tieout/shared/components";
import { found } from "../access/index.ts";
import { publishedVersions } from "../components/index.ts";
import { restrictedVersions } from "../materials/index.ts";
import { type Check as CheckRow, type Db, fromJson, type Prisma, type Tx } from "../platform/index.ts";
import type { Check } from "./apply-rule.ts";
import { ruleSetOf } from "./line-up.ts";
import { type Wording, wordCheck } from "./wording.ts";

/** A sum over a long list cites every row. A page shows the first of them, and how many there are. */
export const evidenceShown = 200;

/** Checks are ordered by their step's position, and then within it. */
const checksInStep = 10_000_000;

export type ViewedCheck = Check & { view: View; inputHash?: string };

/** Sent as one JSON value: as parameters, some hundreds of checks take several times as long. */
export async function storeChecks(
  tx: Tx,
  { runId, position, ruleSetId }: { runId: string; position: number; ruleSetId: string },
  checks: ViewedCheck[],
): Promise<void> {
  const rows = checks.map((check, index) => ({
    ...check,
    id: randomUUID(),
    runId,
    ruleSetId,
    position: position * checksInStep + index,
    // There are hundreds in each run, and these can be worked out again from its snapshot.
    ...(!check.raises && check.result !== "issue" && !check.inputHash && { evidence: [], reads: [] }),
  }));

  await tx.$executeRaw`
    INSERT INTO "Check" SELECT * FROM jsonb_populate_recordset(NULL::"Check", ${JSON.stringify(rows)}::jsonb)`;
}

/** The filter for the checks that a view holds. */
export async function checksIn(db: Db | Tx, projectId: string, view: View): Promise<Prisma.CheckWhereInput> {
  if (view === "reviewers") return {};

  return { view, NOT: { sources: { hasSome: await restrictedVersions(db, projectId) } } };
}

/** Where both views have a check of one identity, the reviewers' stands. */
export function widest<Row extends Pick<CheckRow, "identity" | "view">>(checks: Row[]): Row[] {
  const overruled = new Set(
    checks.filter(({ view }) => view === "reviewers").map(({ identity }) => identity),
  );
  return checks.filter(({ view, identity }) => view === "reviewers" || !overruled.has(identity));
}

/** Leaves out the columns that can be long, for a list of checks. */
export const briefly = { evidence: true, reads: true } as const;

export type BriefCheck = Omit<CheckRow, keyof typeof briefly>;

export interface WordedCheck
  extends Wording,
    Pick<Check, "code" | "result" | "raises" | "subject" | "missing" | "asks" | "about"> {
  rule: Rule;
}

/** Words each of these checks by the version of the rule that made it. */
export async function wordingOf(
  db: Db | Tx,
  checks: BriefCheck[],
): Promise<(check: BriefCheck) => WordedCheck> {
  const ruleSets = await publishedVersions(
    db,
    checks.map(({ ruleSetId }) => ruleSetId),
  );
  const rules = new Map(
    ruleSets.flatMap((part) =>
      ruleSetOf(part).rules.map((rule) => [`${part.id} ${rule.code}`, rule] as const),
    ),
  );

  return ({ ruleSetId, code, result, raises, ...row }) => {
    const rule = found(rules.get(`${ruleSetId} ${code}`));
    const check = {
      code,
      result,
      raises,
      subject: fromJson<Check["subject"]>(row.subject),
      about: fromJson<Check["about"]>(row.about),
      missing: fromJson<Check["missing"]>(row.missing),
      asks: fromJson<Check["asks"]>(row.asks),
    };
    const wording = wordCheck(rule, {
      ...check,
      values: fromJson(row.values),
      opinion: fromJson(row.opinion),
    });

    return { ...check, ...wording, rule };
  };
}
