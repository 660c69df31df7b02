id: leasing.financial
kind: rule_set
version: 2
title: { zh: 报表勾稽, en: Tie-outs }
effectiveFrom: "2026-01-01"

body:
  metrics:
    debt_to_assets:
      label: { zh: 资产负债率, en: Debt to assets }
      formula: total_liabilities / total_assets
      format: percent
      method: { zh: 负债合计 ÷ 资产总计, en: Total liabilities ÷ total assets }
    current_ratio:
      label: { zh: 流动比率, en: Current ratio }
      formula: current_assets / current_liabilities
      format: ratio
      method: { zh: 流动资产 ÷ 流动负债, en: Current assets ÷ current liabilities }
    net_margin:
      label: { zh: 净利率, en: Net margin }
      formula: net_profit / revenue
      format: percent
      method: { zh: 净利润 ÷ 营业收入, en: Net profit ÷ revenue }

  rules:
    - code: financial.balance
      kind: hard
      severity: high
      name:
        zh: 资产等于负债加所有者权益
        en: Assets equal liabilities plus equity
      each: STATEMENTS("balance_sheet")
      holds: AGREE(total_assets, total_liabilities + total_equity)
      title:
        zh: 资产负债表不平{qualifier}
        en: The balance sheet does not balance{qualifier}
      detail:
        zh: 资产总计 {total_assets}，负债合计 {total_liabilities}，所有者权益 {total_equity}，相差 {ABS(total_assets - total_liabilities - total_equity) | money}。
        en: Total assets are {total_assets}, against liabilities of {total_liabilities} and equity of {total_equity}, a difference of {ABS(total_assets - total_liabilities - total_equity) | money}.
      advice:
        zh: 请企业核对并提供更正后的资产负债表。
        en: Ask the company for a corrected balance sheet.

    - code: financial.source_conflict
      kind: hard
      severity: high
      name:
        zh: 同一数字在各材料中一致
        en: The materials agree on each figure
      each: REPEATED()
      whenNone: not_applicable
      applies: COUNT(SOURCES()) > 1
      holds: AGREE(SOURCES())
      sideBySide: true
      title:
        zh: "{item}在各材料中不一致{qualifier}"
        en: "{item}: the materials disagree{qualifier}"
      detail:
        zh: 「{FILE(INDEX(SOURCES(), 1))}」为 {INDEX(SOURCES(), 1) | money}，「{FILE(INDEX(SOURCES(), 2))}」为 {INDEX(SOURCES(), 2) | money}，相差 {ABS(INDEX(SOURCES(), 1) - INDEX(SOURCES(), 2)) | money}。
        en: “{FILE(INDEX(SOURCES(), 1))}” gives {INDEX(SOURCES(), 1) | money} and “{FILE(INDEX(SOURCES(), 2))}” gives {INDEX(SOURCES(), 2) | money}, a difference of {ABS(INDEX(SOURCES(), 1) - INDEX(SOURCES(), 2)) | money}.
      advice:
        zh: 请确认哪一份正确，并上传更正后的材料。
        en: Find out which is right, and add the corrected material.

    - code: financial.cash_flow_missing
      kind: hard
      severity: medium
      name:
        zh: 已提供最近一期现金流量表
        en: The latest cash flow statement is supplied
      holds: KNOWN(STATEMENT("cash_flow_statement"))
      title:
        zh: 缺少现金流量表
        en: No cash flow statement
      detail:
        zh: 材料中没有最近一期{qualifier}的现金流量表，无法核实经营现金流。
        en: The materials hold no cash flow statement for the latest period{qualifier}, so operating cash cannot be verified.
      advice:
        zh: 请企业补充最近一期现金流量表。
        en: Ask the company for its latest cash flow statement.
      asksFor:
        zh: 最近一期现金流量表
        en: The latest cash flow statement
