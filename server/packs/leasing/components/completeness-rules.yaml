id: leasing.completeness
kind: rule_set
version: 1
title: { zh: 材料完整性, en: "Completeness" }
effectiveFrom: "2026-01-01"
dependencies: [leasing.financial]

body:
  settings:
    years_of_statements:
      label: { zh: 须提供报表的完整年度数, en: Whole years of statements required }
      value: "3"
      format: integer
      example: true
    most_months_old:
      label:
        {
          zh: 最近一期报表距评审基准日的月数上限,
          en: Most months from the latest statements to the review date,
        }
      value: "6"
      format: integer
      example: true

  needs:
    years_of_statements:
      has: KNOWN(period)
      what:
        zh: 最近 {years_of_statements} 个完整年度的财务报表
        en: Financial statements for the last {years_of_statements} full years
    audit_report:
      has: OR(NOT(KNOWN(period)), COALESCE(ANY(audit_opinions, year = YEAR(period)), FALSE()))
      what:
        {
          zh: "{span}的审计报告（含审计意见页）",
          en: "The audit report for {span}, with the auditor's opinion",
        }
    any_audit_report:
      has: OR(KNOWN(period), KNOWN(audit_opinions))
      what: { zh: 最近一个完整年度的审计报告, en: The audit report for the last full year }

  rules:
    - code: completeness.years
      kind: hard
      listedOnly: true
      severity: medium
      name: { zh: 各年度都有三张报表, en: Each year has all three statements }
      each: YEARS(years_of_statements)
      holds: AND(KNOWN(STATEMENT("balance_sheet")), KNOWN(STATEMENT("income_statement")), KNOWN(STATEMENT("cash_flow_statement")))
      needs:
        [
          years_of_statements,
          statements,
          balance_sheet,
          income_statement,
          latest_cash_flow_statement,
          earlier_cash_flow_statement,
        ]
      title: { zh: "{span}的报表不全", en: "The statements for {span} are incomplete" }
      detail: { zh: 每个年度都须有三张报表。, en: Each year needs all three statements. }
      advice: &ask { zh: 请企业补充。, en: Ask the company for what is missing. }

    - code: completeness.age
      kind: hard
      listedOnly: true
      severity: medium
      name: { zh: 最近一期报表足够新, en: The latest statements are recent }
      holds: MONTHS(period, review_date) <= most_months_old
      needs: [statements]
      title: { zh: 报表较旧, en: The statements are old }
      detail:
        zh: 最近一期报表截至{period}，距评审基准日已有 {MONTHS(period, review_date) | integer} 个月，月数上限为 {most_months_old}。
        en: The latest statements run to {period}, {MONTHS(period, review_date) | integer} months before the review date. The limit in months is {most_months_old}.
      advice: *ask
      asksFor:
        zh: 最新一期的财务报表（现有报表截至{period}）
        en: The newest financial statements (those supplied run to {period})

    - code: completeness.audit_report
      kind: hard
      listedOnly: true
      severity: medium
      name: { zh: 最近一个完整年度经过审计, en: The last full year was audited }
      each: YEARS(1)
      holds: COALESCE(ANY(audit_opinions, year = YEAR(period)), FALSE())
      needs: [audit_report, any_audit_report]
      title: { zh: "没有{span}的审计报告", en: "No audit report for {span}" }
      detail:
        {
          zh: 材料中没有读到该年度的审计意见。,
          en: No auditor's opinion on that year was found in the materials.,
        }
      advice: *ask

    - code: completeness.application
      kind: hard
      listedOnly: true
      severity: low
      name: { zh: 已提供租赁申请书, en: The lease application is supplied }
      holds: COUNT(MATERIALS("application")) > 0
      title: { zh: 没有租赁申请书, en: No lease application }
      detail: { zh: 材料中没有企业的租赁申请书。, en: The materials hold no application from the company. }
      advice: *ask
      asksFor: { zh: 融资租赁申请书, en: The lease application }
