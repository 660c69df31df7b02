id: leasing.completeness_small
kind: rule_set
version: 1
title: { zh: 材料完整性（小微企业）, en: "Completeness, for a small enterprise" }
effectiveFrom: "2026-01-01"
dependencies: [leasing.financial, leasing.revenue]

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
      value: "6"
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

    # Its books are seldom audited, so what the tax office and the banks hold stands in for an audit.
    - code: completeness.tax_returns
      kind: hard
      listedOnly: true
      severity: high
      name: { zh: 已提供纳税申报表, en: Tax returns are supplied }
      holds: COUNT(MATERIALS("tax_return")) > 0
      needs: [vat_return]
      title: { zh: 没有纳税申报表, en: No tax return }
      detail:
        {
          zh: 报表未经审计，须以纳税申报表印证。,
          en: Unaudited statements need tax returns to bear them out.,
        }
      advice: *ask
      asksFor:
        zh: 最近一个完整年度的企业所得税年度纳税申报表
        en: The corporate income tax return for the last full year

    - code: completeness.bank_statements
      kind: hard
      listedOnly: true
      severity: high
      name: { zh: 已提供银行流水, en: Bank statements are supplied }
      holds: COUNT(MATERIALS("bank_statement")) > 0
      needs: [bank_statements]
      title: { zh: 没有银行流水, en: No bank statement }
      detail:
        {
          zh: 报表未经审计，须以银行流水印证。,
          en: Unaudited statements need bank statements to bear them out.,
        }
      advice: *ask

    - code: small.owner_accounts
      kind: reminder
      severity: low
      name: { zh: 已核实公私账户是否混用, en: The owner's money is known to be apart from the company's }
      applies: COUNT(MATERIALS("bank_statement")) > 0
      title: { zh: 请核实公私账户是否混用, en: Verify whether the owner's accounts are used for the business }
      detail:
        zh: 小微企业常用实际控制人的个人账户收付款或借款，这些都不在企业的流水和报表里。
        en: A small company often collects, pays and borrows through its owner's own accounts, which its bank statements and books do not show.
      advice:
        zh: 请查看流水中与股东及其家属的往来；金额大的，取得其个人流水和征信报告。
        en: Look for dealings with the owners and their families. Where they are large, get their own bank statements and credit reports.
