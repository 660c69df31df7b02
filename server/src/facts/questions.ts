import { type Doubt, type Guidance, groupBy } from "@tieout/shared";
import { summaryOf } from "../materials/index.ts";
import { fromJson } from "../platform/index.ts";
import { checkedRowsOf, counts } from "./holdings.ts";
import type { Ledger } from "./ledger.ts";
import type { Readings } from "./stored.ts";

/** What one answer about a whole material would settle. */
export type Question = "party" | "kind" | "period" | "scope" | "unit" | "currency";

const wholeFileDoubts = ["period", "scope", "unit", "currency"] satisfies Doubt[];

/** What Tieout needs a person to say or confirm about each material in use. */
export async function questionsOf(ledger: Ledger, readings: Readings) {
  const { holdings, vocabulary } = ledger;
  const sources = ledger.sources.filter(({ ruled }) => counts(ruled));
  const byMaterial = groupBy(sources, ({ holding }) => holding);
  const statements = sources.filter(({ standing }) => standing === "statement");
  const withScopes = new Set(
    statements.flatMap(({ party, scope }) => (scope === "unspecified" ? [] : [party])),
  );

  return Promise.all(
    holdings.materials.map(async (holding) => {
      const { materialId, versionId, version, awaitsParty } = holding;
      const { format, kind, lacksPeriod = false } = summaryOf(version);
      const guidance = fromJson<Guidance>(version.guidance);
      const own = holding.ruled.filter(counts).map(({ fact }) => fact);
      const rows = await checkedRowsOf(holding, readings, vocabulary);
      const cells = rows.flatMap(({ fields }) => Object.values(fields));
      const doubtedCells = cells.filter(({ status }) => status === "needs_confirmation");

      // Beside a party's consolidated or parent statements, one that names no scope is compared with neither.
      const lacksScope = (byMaterial.get(holding) ?? []).some(
        ({ standing, scope, party }) =>
          standing === "statement" && scope === "unspecified" && withScopes.has(party),
      );
      const asked: Record<Question, boolean> = {
        party: awaitsParty,
        kind: kind === null && version.status === "read" && format !== "archive" && own.length === 0,
        period: lacksPeriod && guidance.period === undefined,
        scope: lacksScope && guidance.scope === undefined,
        unit: cells.some((field) => field.kind === "amount" && field.lacksUnit),
        currency: false,
      };
      for (const doubt of wholeFileDoubts) asked[doubt] ||= own.some(({ doubts }) => doubts.includes(doubt));

      return {
        materialId,
        versionId,
        questions: (Object.keys(asked) as Question[]).filter((question) => asked[question]),
        unconfirmedFacts: own.filter(({ status }) => status !== "read").length,
        unconfirmedCells: doubtedCells.length,
      };
    }),
  );
}
