id: leasing.construction
kind: rule_set
version: 1
title: { zh: 建筑业, en: Construction }
effectiveFrom: "2026-01-01"
scope: { industry: [construction] }
dependencies: [leasing.financial, leasing.ratios]

body:
  settings:
    most_unpaid_work_to_revenue:
      label: { zh: 未收回工程款占年收入的上限, en: Most unpaid work to a year's revenue }
      value: "1"
      format: percent
      example: true

  metrics:
    unpaid_work:
      label: { zh: 未收回的工程款, en: Work done and not yet paid for }
      formula: trade_receivables + NIL_IF_BLANK(contract_assets)
      format: money
      method: { zh: 应收账款 + 合同资产, en: Receivables + contract assets }

  rules:
    # Work that is done and not yet certified is a contract asset, which receivable days do not see.
    - code: construction.unpaid_work
      kind: hard
      severity: medium
      name: { zh: 未收回的工程款与收入相称, en: Unpaid work is in proportion to revenue }
      each: YEARS(1)
      holds: unpaid_work <= most_unpaid_work_to_revenue * revenue
      needs: [statements, balance_sheet, balance_sheet_lines, income_statement]
      title: { zh: "未收回的工程款较多{qualifier}", en: "Much work is still unpaid{qualifier}" }
      detail:
        zh: 应收账款和合同资产共 {unpaid_work}，超过{span}营业收入 {revenue}的 {most_unpaid_work_to_revenue}。
        en: Receivables and contract assets come to {unpaid_work}, more than {most_unpaid_work_to_revenue} of the {revenue} earned in {span}.
      advice:
        zh: 请按项目了解业主、结算进度和账龄，关注已完工而长期未结算的项目。
        en: Go through them by project, with the client, certification and age. Look for work that was finished long ago and never certified.
      asksFor:
        zh: 在建及已完工未结算项目清单（列明业主、合同额、已结算和已收款金额）
        en: A list of projects in progress or not yet settled, with the client, contract sum, and amounts certified and received
