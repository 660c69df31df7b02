import type { CheckedFiles, ReadFiles } from "@tieout/server/review";
import {
  type Books,
  type Doubt,
  describePlace,
  type Evidence,
  type Fact,
  groupBy,
  type Language,
  type Localized,
  scopeLabels,
  showMoney,
  showValue,
  verdictOf,
} from "@tieout/shared";
import Table from "cli-table3";
import { plain } from "./terminal.ts";

const outcomes = {
  read: { zh: "已读取", en: "read" },
  partial: { zh: "部分读取", en: "partly read" },
  unreadable: { zh: "无法读取", en: "unreadable" },
  needs_confirmation: { zh: "待确认", en: "to confirm" },
  pass: { zh: "通过", en: "pass" },
  issue: { zh: "有问题", en: "ISSUE" },
  wanted: { zh: "缺材料", en: "missing" },
  forPerson: { zh: "待人工判断", en: "TO JUDGE" },
  notRun: { zh: "未运行", en: "not run" },
  unknown: { zh: "无法判断", en: "unknown" },
  not_applicable: { zh: "不适用", en: "not applicable" },
  error: { zh: "出错", en: "ERROR" },
} satisfies Record<string, Localized>;

const remarks = {
  unit: { zh: "单位", en: "unit" },
  currency: { zh: "币种", en: "currency" },
  period: { zh: "期间", en: "period" },
  scope: { zh: "口径", en: "scope" },
  digits: { zh: "数字", en: "digits" },
  label: { zh: "科目", en: "label" },
  party: { zh: "主体", en: "party" },
  source: { zh: "来源", en: "source" },
  audited: { zh: "经审计", en: "audited" },
  management: { zh: "管理报表", en: "management" },
  tax: { zh: "纳税申报", en: "tax" },
  restated: { zh: "已重述", en: "restated" },
} satisfies Record<Doubt | Books | "restated", Localized>;

const headings = {
  materials: { zh: ["材料", "状态", "原因"], en: ["Material", "Status", "Reason"] },
  facts: {
    zh: ["主体", "科目", "期间", "口径", "金额", "状态", "来源"],
    en: ["Party", "Item", "Period", "Scope", "Amount", "Status", "Source"],
  },
  checks: { zh: ["结果", "检查"], en: ["Result", "Check"] },
  metrics: { zh: ["指标", "数值"], en: ["Metric", "Value"] },
};

/** A cell may be several lines. */
function table(head: string[], rows: (string | string[])[][], alignedRight?: number): string {
  const drawn = new Table({
    head,
    colAligns: head.map((_, column) => (column === alignedRight ? "right" : "left")),
    style: { head: [], border: [], compact: true },
  });

  for (const row of rows) drawn.push(row.map((cell) => [cell].flat().map(plain).join("\n")));
  return drawn.toString();
}

function cite({ file, place }: Evidence, language: Language): string {
  return `${file}, ${describePlace(place, language)}`;
}

/** Such as "to confirm: unit, period (audited, restated)". */
function statusOf({ status, doubts = [], books, restated }: Fact, language: Language): string {
  const list = (keys: (keyof typeof remarks)[]) => keys.map((key) => remarks[key][language]).join(", ");
  const notes = list([...(books ? [books] : []), ...(restated ? ["restated" as const] : [])]);

  return (
    outcomes[status][language] + (doubts.length > 0 ? `: ${list(doubts)}` : "") + (notes && ` (${notes})`)
  );
}

export function materialsTable({ materials }: ReadFiles, language: Language): string {
  const rows = materials.map(({ file, status, reason }) => [
    file,
    outcomes[status][language],
    reason?.[language] ?? "",
  ]);
  return table(headings.materials[language], rows);
}

export function factsTable({ facts, gathered, pack }: ReadFiles, language: Language): string {
  const rows = facts.map((fact) => [
    fact.party ?? gathered.company ?? "",
    pack.vocabulary.items[fact.item]?.label[language] ?? fact.item,
    fact.period,
    fact.scope === "unspecified" ? "" : scopeLabels[fact.scope][language],
    showMoney(fact.value, fact.currency, language, true),
    statusOf(fact, language),
    cite(fact.evidence, language),
  ]);

  return table(headings.facts[language], rows, 4);
}

const linesShown = 3;

/** The findings come first, each in a row of its own. A rule's other results are gathered by outcome. */
export function checksTable({ checks }: CheckedFiles, language: Language): string {
  const issuesFirst = checks.toSorted((a, b) => Number(b.raises) - Number(a.raises));
  const groups = groupBy(issuesFirst, ({ code, result, raises, identity }) =>
    raises ? identity : `${code} ${result}`,
  );

  const rows = [...groups.values()].map((group) => {
    const [{ raises, title, evidence }] = group;
    const places = raises ? evidence.map((source) => cite(source, language)) : [];
    const notes = [...group.map(({ detail }) => detail[language]), ...places].filter(Boolean);
    const more = notes.length - linesShown;
    const shown =
      more > 1
        ? [...notes.slice(0, linesShown), { zh: `另有 ${more} 项`, en: `and ${more} more` }[language]]
        : notes;

    return [outcomes[verdictOf(group[0])][language], [title[language], ...shown.map((note) => `  ${note}`)]];
  });

  return table(headings.checks[language], rows);
}

export function metricsTable({ metrics }: CheckedFiles, language: Language): string {
  const rows = metrics.map(({ label, value, format }) => [
    label[language],
    showValue(value, format, language),
  ]);
  return table(headings.metrics[language], rows, 1);
}
