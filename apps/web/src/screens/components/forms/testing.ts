export const words = (en: string) => ({ zh: `${en}（中）`, en });

export const glossary = {
  items: {
    total_assets: { label: { zh: "资产总计", en: "Total assets" }, statement: "balance_sheet" },
    total_liabilities: { label: { zh: "负债合计", en: "Total liabilities" }, statement: "balance_sheet" },
    cash: { label: { zh: "货币资金", en: "Cash" }, statement: "balance_sheet" },
  },
  statements: { balance_sheet: { label: { zh: "资产负债表", en: "Balance sheet" } } },
  registers: {
    assets: { label: { zh: "租赁物", en: "Leased assets" }, fields: { worth: { label: words("Worth") } } },
  },
  terms: {
    size: {
      type: "choice",
      label: words("Size"),
      required: false,
      options: { small: { zh: "小微企业", en: "Small" } },
    },
  },
  settings: { limit: { label: { zh: "上限", en: "Limit" }, value: "0.7", format: "percent", example: true } },
  metrics: {},
};

export function rule(code: string, rest = {}) {
  return {
    code,
    kind: "hard",
    severity: "high",
    name: words(`Rule ${code}`),
    holds: "cash > 0",
    title: words("Too little cash"),
    detail: words("Cash is {cash}."),
    advice: words("Ask why."),
    ...rest,
  };
}

export function component(kind: string, body: object, rest = {}) {
  return {
    id: "example",
    kind,
    version: 1,
    title: words("Example"),
    effectiveFrom: "2026-01-01",
    scope: {},
    dependencies: [],
    body,
    ...rest,
  };
}
