id: leasing.completeness_screening
kind: rule_set
version: 1
title: { zh: 材料完整性（立项初筛）, en: "Completeness, at screening" }
effectiveFrom: "2026-01-01"
dependencies: [leasing.financial]

body:
  settings:
    years_of_statements:
      label: { zh: 须提供报表的完整年度数, en: Whole years of statements required }
      value: "2"
      format: integer
      example: true
    most_months_old:
      label:
        {
          zh: 最近一期报表距评审基准日的月数上限,
          en: Most months from the latest statements to the review date,
        }
      value: "12"
      format: integer
      example: true

  needs:
    years_of_statements:
      has: KNOWN(period)
      what:
        zh: 最近 {years_of_statements} 个完整年度的财务报表
        en: Financial statements for the last {years_of_statements} full years

  rules:
    - code: completeness.years
      kind: hard
      listedOnly: true
      severity: medium
      name: { zh: 各年度都有资产负债表和利润表, en: Each year has a balance sheet and an income statement }
      each: YEARS(years_of_statements)
      holds: AND(KNOWN(STATEMENT("balance_sheet")), KNOWN(STATEMENT("income_statement")))
      needs: [years_of_statements, statements, balance_sheet, income_statement]
      title: { zh: "{span}的报表不全", en: "The statements for {span} are incomplete" }
      detail:
        {
          zh: 每个年度都须有资产负债表和利润表。,
          en: Each year needs a balance sheet and an income statement.,
        }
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
