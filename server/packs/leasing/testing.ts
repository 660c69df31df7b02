import { templateSchema } from "@tieout/shared/components";
import { basisWith, fact, row } from "../../../shared/src/testing.ts";
import { loadInstalledPacks } from "../../src/installed-packs.ts";
import { glossaryOf, ruleSetOf, shippedParts } from "../../src/runs/line-up.ts";

export { fact };

const pack = (await loadInstalledPacks()).leasing!;
const parts = shippedParts(pack);

export const rules = parts.filter(({ kind }) => kind === "rule_set").flatMap((part) => ruleSetOf(part).rules);
export const template = templateSchema.parse(parts.find(({ kind }) => kind === "template")!.body);

export function leasingBasis(given: Parameters<typeof basisWith>[0]) {
  return basisWith({
    terms: { amount: "1000", currency: "CNY" },
    ...given,
    glossary: glossaryOf(pack, parts),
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
