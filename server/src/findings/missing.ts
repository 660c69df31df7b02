import { groupBy, type Localized, uniqueBy } from "@tieout/shared";
import { heldIn } from "../access/index.ts";
import { inUse } from "../facts/index.ts";
import type { Db } from "../platform/index.ts";
import { briefly, checksIn, latestPublishedRun, wordingOf } from "../runs/index.ts";
import { listFindings } from "./list.ts";

interface Want {
  what: Localized;
  /** The rule that wants it. */
  check?: Localized;
  finding?: { id: string; number: number };
}

function gathered(wants: Want[]) {
  return [...groupBy(wants, ({ what }) => what.en).values()].map((same) => ({
    what: same[0].what,
    /** The checks that it holds up. */
    checks: uniqueBy(
      same.flatMap(({ check }) => check ?? []),
      ({ en }) => en,
    ),
    findings: same.flatMap(({ finding }) => finding ?? []),
  }));
}

/**
 * What the project lacks, each thing once. `materials` is what to ask the customer for, so it holds nothing from the
 * reviewers' view. `gaps` are the figures and terms that checks lack although no material is missing.
 */
export async function missingIn(db: Db, projectId: string) {
  const run = await latestPublishedRun(db, projectId);
  const rows = run
    ? await db.check.findMany({
        where: {
          runId: run.id,
          result: { in: ["unknown", "issue"] },
          ...(await checksIn(db, projectId, "members")),
        },
        orderBy: { position: "asc" },
        omit: briefly,
      })
    : [];
  const word = await wordingOf(db, rows);
  const findings = await listFindings(db, { projectId, ...heldIn("members") });
  const byIdentity = new Map(findings.map((finding) => [finding.identity, finding]));

  const checks = rows.flatMap((row) => {
    const known = byIdentity.get(row.identity);
    if (known?.decision || (row.raises && !known)) return [];

    const finding = known?.open ? known : undefined;
    return { ...word(row), finding: finding && { id: finding.id, number: finding.number } };
  });

  const asking = new Set(
    checks.flatMap(({ asks, finding }) => (asks.length > 0 && finding ? finding.id : [])),
  );
  const awaited = findings.filter(({ id, status }) => status === "awaiting_material" && !asking.has(id));
  const unreadable = await db.materialVersion.findMany({
    where: { ...inUse(projectId), status: "unreadable" },
    orderBy: { id: "asc" },
    select: { file: true },
  });

  return {
    materials: gathered([
      ...checks.flatMap(({ asks, rule, finding }) =>
        asks.map((what) => ({ what, check: rule.name, finding })),
      ),
      ...awaited.map(({ id, number, title }) => ({
        what: { zh: `关于“${title.zh}”的说明或证明材料`, en: `Papers on: ${title.en}` },
        finding: { id, number },
      })),
      ...unreadable.map(({ file }) => ({
        what: { zh: `可正常打开的「${file}」`, en: `A readable copy of “${file}”` },
      })),
    ]),
    gaps: gathered(
      checks
        .filter(({ asks }) => asks.length === 0)
        .flatMap(({ missing, rule }) => missing.map((what) => ({ what, check: rule.name }))),
    ),
  };
}
