import { basisWith, fact, row } from "../../../shared/src/testing.ts";
import { loadInstalledPacks } from "../../src/installed-packs.ts";
import { templateSchema } from "../../src/reports/template.ts";
import { glossaryOf } from "../../src/runs/glossary.ts";
import { ruleSetSchema } from "../../src/runs/rule-set.ts";

export { fact };

const pack = (await loadInstalledPacks()).leasing!;
const bodies = (wanted: string) =>
  pack.components.filter(({ kind }) => kind === wanted).map(({ body }) => body);
const ruleSets = bodies("rule_set").map((body) => ruleSetSchema.parse(body));

export const rules = ruleSets.flatMap((ruleSet) => ruleSet.rules);
export const template = templateSchema.parse(bodies("template")[0]);

export function leasingBasis(parts: Parameters<typeof basisWith>[0]) {
  return basisWith({
    terms: { amount: "1000", currency: "CNY" },
    ...parts,
    glossary: glossaryOf(pack, ruleSets),
  });
}

export function balanceSheet(assets: string, liabilities: string, equity: string, rest = {}) {
  return [
    fact("total_assets", assets, rest),
    fact("total_liabilities", liabilities, rest),
    fact("total_equity", equity, rest),
  ];
}

/** Each is a serial number and an appraised value. */
export function machines(...listed: [string, string][]) {
  return listed.map(([serial, value], index) => row("assets", serial, { appraised_value: value }, index + 1));
}
