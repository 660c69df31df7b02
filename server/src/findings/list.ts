import { type Localized, localize, openStatuses } from "@tieout/shared";
import { found } from "../access/index.ts";
import { type Db, fromJson, type Prisma, type Tx } from "../platform/index.ts";
import { briefly, wordingOf } from "../runs/index.ts";
import type { Answer } from "./work.ts";
import { writtenOf } from "./written.ts";

function asTyped(text: string): Localized {
  return localize(() => text);
}

/** In the order in which they were raised, each in the words of the check that last raised it, or of its author. */
export async function listFindings(db: Db | Tx, where: Prisma.FindingWhereInput) {
  const findings = await db.finding.findMany({
    where,
    orderBy: { number: "asc" },
    include: { check: { omit: briefly }, decisions: { where: { standing: true } } },
  });
  const word = await wordingOf(
    db,
    findings.flatMap(({ check }) => check ?? []),
  );

  return findings.map(({ decisions, ...finding }) => {
    const check = finding.check && word(finding.check);
    const written = writtenOf(finding);

    return {
      ...finding,
      /** Null when a person raised it. */
      check,
      written,
      runId: finding.check?.runId ?? null,
      open: openStatuses.includes(finding.status),
      title: check?.title ?? asTyped(found(written).title),
      detail: check?.detail ?? asTyped(found(written).detail),
      severity: finding.severity ?? found(check).rule.severity,
      answer: fromJson<Answer | null>(finding.answer),
      /** Null while it is open, and when its own check resolved it. */
      decision: decisions[0] ?? null,
    };
  });
}

export type ListedFinding = Awaited<ReturnType<typeof listFindings>>[number];
