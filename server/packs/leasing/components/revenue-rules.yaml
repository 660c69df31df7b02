id: leasing.revenue
kind: rule_set
version: 1
title: { zh: 收入核实, en: Revenue }
effectiveFrom: "2026-01-01"
dependencies: [leasing.financial]

# Each comparison is for the last full calendar year, since a part of a year is seasonal. A tax return and a bank
# account are one company's, so they are never compared with a group's revenue.
body:
  settings:
    sales_vat_rate:
      label: { zh: 销售适用的增值税税率, en: VAT rate on sales }
      value: "0.13"
      format: percent
      example: true
    least_cash_to_sales:
      label: { zh: 销售收现 ÷ 含税收入的下限, en: Least cash from customers ÷ revenue with VAT }
      value: "0.6"
      format: percent
      example: true
    least_bank_receipts_to_sales:
      label: { zh: 银行回款 ÷ 含税收入的下限, en: Least bank receipts ÷ revenue with VAT }
      value: "0.6"
      format: percent
      example: true
    most_tax_sales_gap:
      label: { zh: 申报销售额与营业收入差异的上限, en: Most gap between declared sales and revenue }
      value: "0.2"
      format: percent
      example: true
    most_customer_share:
      label: { zh: 单一客户销售占比的上限, en: Most share of sales to one customer }
      value: "0.5"
      format: percent
      example: true

  needs:
    own_income_statement:
      has: OR(scope <> "consolidated", KNOWN(YEAR_END(own_revenue)))
      what:
        zh: 最近一个完整年度的母公司（单体）财务报表
        en: The company's own, unconsolidated statements for the last full year
    vat_return:
      has: OR(KNOWN(YEAR_END(declared_sales)), AND(NOT(KNOWN(period)), COUNT(MATERIALS("tax_return")) > 0))
      what:
        zh: 最近一个完整年度最后一期的增值税纳税申报表（含本年累计数）
        en: The last VAT return of the last full year, with its figures for the year to date
    bank_statements:
      has: >-
        IF(KNOWN(period), YEAR_END(AND(COUNT(months_banked) > 0, ALL(months_banked, SURE(whole_receipts)))),
        KNOWN(bank_inflows))
      what:
        zh: 各收款账户最近一个完整年度 1 至 12 月的银行流水（显示户名、对方户名和摘要）
        en: Bank statements for January to December of the last full year, for every account that customers pay into, showing the holder, payers and memos
    customer_list:
      has: KNOWN(largest_customer_share)
      what:
        zh: 最近一个完整年度的前五大客户名单（列明销售额和占比）
        en: The five largest customers of the last full year, with the sales to each and its share

  metrics:
    own_revenue:
      label: { zh: 本企业营业收入, en: The company's own revenue }
      formula: IF(scope = "consolidated", IN_SCOPE("parent", revenue), revenue)
      format: money
      method:
        zh: 营业收入；编制合并报表的，取母公司口径
        en: Revenue, and for a group the parent company's alone
    cash_to_sales:
      label: { zh: 销售收现 ÷ 含税收入, en: Cash from customers ÷ revenue with VAT }
      formula: cash_from_sales / (revenue * (1 + sales_vat_rate))
      format: percent
      method:
        zh: 销售商品、提供劳务收到的现金 ÷（营业收入 ×（1 + 增值税税率））
        en: Cash received from customers ÷ (revenue × (1 + the VAT rate))
    declared_sales:
      label: { zh: 增值税申报销售额, en: Sales declared for VAT }
      formula: >-
        IN_SCOPE("unspecified", IF(KNOWN(COALESCE(vat_general_sales, vat_simple_sales, vat_export_sales, vat_exempt_sales)),
        COALESCE(vat_general_sales, 0) + COALESCE(vat_simple_sales, 0) + COALESCE(vat_export_sales, 0) + COALESCE(vat_exempt_sales, 0),
        vat_general_sales))
      format: money
      method:
        zh: 申报表中按适用税率、简易办法、出口和免税销售额的本年累计之和
        en: The return's general, simplified, export and exempt sales for the year to date
    bank_receipts:
      label: { zh: 银行流水中的销售回款, en: Receipts from customers in the bank statements }
      formula: >-
        IF(AND(MONTH(period) = 12, COUNT(months_banked) > 0), SUM(MAP(months_banked, whole_receipts)),
        MISSING("该年度全年的银行流水", "Bank statements for that whole year"))
      format: money
      method:
        zh: 各账户全年的流入，扣除借款、本企业账户间划转和利息等非销售款项；重叠的流水只计一次
        en: All that came into each account in the year, less loans, transfers between own accounts, interest and the like, with overlapping statements counted once
    bank_receipts_to_sales:
      label: { zh: 银行回款 ÷ 含税收入, en: Bank receipts ÷ revenue with VAT }
      formula: bank_receipts / (own_revenue * (1 + sales_vat_rate))
      format: percent
      method:
        zh: 银行流水中的销售回款 ÷（本企业营业收入 ×（1 + 增值税税率））
        en: Receipts from customers in the bank statements ÷ (the company's own revenue × (1 + the VAT rate))
    largest_customer_share:
      label: { zh: 第一大客户销售占比, en: The largest customer's share of sales }
      formula: >-
        MAX(MAP(latest_customers, COALESCE(share,
        IF(year = YEAR(YEAR_END(period)), sales / YEAR_END(revenue), share))))
      format: percent
      method:
        zh: 最近一年客户名单中最高的销售占比；未列占比的，按销售额 ÷ 同年营业收入
        en: The highest share in the latest list of customers, or else sales ÷ that year's revenue

    # Those in the format `text` are steps on the way, and no figures.
    months_banked:
      label: { zh: 当年各账户各月的流水, en: The year's inflow by account and month }
      formula: FILTER(bank_inflows, YEAR(month_end) = YEAR(period))
      format: text
      method: { zh: 银行流水按账户和月份汇总, en: "The bank statements, summed by account and month" }
    latest_customers:
      label: { zh: 最近一年的主要客户, en: The latest year's largest customers }
      formula: >-
        FILTER(LATEST(customers, year, ""),
        NOT(LIKE(COALESCE(name, ""), "其他*|其它*|其余*|零散客户|other|others|other customers|all other*")))
      format: text
      method:
        zh: 客户名单中最近一年的各行，不含“其他”
        en: The rows of the list's latest year, without any for “others”

  rules:
    - code: revenue.cash_received
      kind: hard
      severity: medium
      name:
        zh: 销售收到的现金与含税收入相称
        en: Cash from customers bears out revenue, allowing for VAT
      holds: YEAR_END(cash_to_sales) >= least_cash_to_sales
      needs: [statements, latest_cash_flow_statement]
      title:
        zh: 销售收到的现金明显少于收入
        en: Cash from customers falls far short of revenue
      detail:
        zh: "{YEAR_END(span)}营业收入 {YEAR_END(revenue) | money}，销售收到的现金 {YEAR_END(cash_from_sales) | money}。假定按 {sales_vat_rate | percent} 加计增值税后，收现比例为 {YEAR_END(cash_to_sales) | percent}，低于 {least_cash_to_sales}。"
        en: In {YEAR_END(span)}, revenue was {YEAR_END(revenue) | money} and cash from customers was {YEAR_END(cash_from_sales) | money}. With VAT assumed at {sales_vat_rate | percent}, that is {YEAR_END(cash_to_sales) | percent}, below {least_cash_to_sales}.
      advice:
        zh: 请核实票据背书和应收账款的增长能否解释差额。
        en: Find out whether endorsed bills and the growth of receivables explain the gap.

    - code: revenue.tax_return
      kind: hard
      severity: high
      name:
        zh: 营业收入与增值税申报销售额相符
        en: Revenue agrees with the sales declared for VAT
      holds: YEAR_END(ABS(declared_sales - own_revenue) <= ABS(own_revenue) * most_tax_sales_gap)
      needs: [statements, vat_return, own_income_statement]
      sideBySide: true
      title:
        zh: 营业收入与增值税申报销售额不符
        en: Revenue differs from the sales declared for VAT
      detail:
        zh: "{YEAR_END(span)}营业收入 {YEAR_END(own_revenue) | money}，增值税申报销售额 {YEAR_END(declared_sales) | money}，差异超过收入的 {most_tax_sales_gap}。"
        en: In {YEAR_END(span)}, revenue was {YEAR_END(own_revenue) | money} and declared sales were {YEAR_END(declared_sales) | money}. They differ by more than {most_tax_sales_gap} of revenue.
      advice:
        zh: 请企业提供收入与申报销售额的调节表，说明开票时点、视同销售或分支机构申报等原因。
        en: Ask the company to reconcile the two, for instance by the timing of invoices, deemed sales or branches that file apart.

    - code: revenue.bank_receipts
      kind: hard
      severity: high
      name:
        zh: 营业收入有银行回款支持
        en: Bank receipts bear out revenue
      # A part of the year that is enough by itself passes. Only a whole year can be too little.
      holds: >-
        YEAR_END(OR(bank_receipts_to_sales >= least_bank_receipts_to_sales,
        SUM(MAP(FILTER(months_banked, account_currency = currency), receipts))
        / (own_revenue * (1 + sales_vat_rate)) >= least_bank_receipts_to_sales))
      needs: [statements, bank_statements, own_income_statement]
      title:
        zh: 已确认的收入缺少回款证明
        en: Revenue has too little proof of payment
      detail:
        zh: "{YEAR_END(span)}营业收入 {YEAR_END(own_revenue) | money}。所提供的银行流水扣除借款 {YEAR_END(SUM(MAP(months_banked, loans_in))) | money}、本企业账户间划转 {YEAR_END(SUM(MAP(months_banked, transfers_in))) | money}及其他非销售款项后，销售回款为 {YEAR_END(bank_receipts) | money}，占含税收入的 {YEAR_END(bank_receipts_to_sales) | percent}，低于 {least_bank_receipts_to_sales}。"
        en: In {YEAR_END(span)}, revenue was {YEAR_END(own_revenue) | money}. Without loans of {YEAR_END(SUM(MAP(months_banked, loans_in))) | money}, own transfers of {YEAR_END(SUM(MAP(months_banked, transfers_in))) | money} and other money not from sales, the bank statements supplied show receipts of {YEAR_END(bank_receipts) | money}. That is {YEAR_END(bank_receipts_to_sales) | percent} of revenue with VAT, below {least_bank_receipts_to_sales}.
      advice:
        zh: 请核实是否还有其他收款账户或以票据结算，并抽查主要客户的合同、验收单和回款。
        en: Find out whether there are other accounts, or payment by bills, and sample the largest customers' contracts, acceptances and payments.
      asksFor:
        zh: 其他收款账户的银行流水、票据台账，以及主要客户的回款凭证
        en: Statements of any other accounts, the register of bills received, and proof of the largest customers' payments

    - code: revenue.customer_concentration
      kind: hard
      severity: medium
      name:
        zh: 销售没有集中于单一客户
        en: Sales do not depend on one customer
      holds: largest_customer_share <= most_customer_share
      needs: [customer_list]
      title:
        zh: 销售集中于单一客户
        en: Sales depend on one customer
      detail:
        zh: 第一大客户{INDEX(SORT(latest_customers, COALESCE(share, sales / YEAR_END(revenue))), 1)}占销售的 {largest_customer_share}，高于 {most_customer_share}。
        en: The largest customer, {INDEX(SORT(latest_customers, COALESCE(share, sales / YEAR_END(revenue))), 1)}, takes {largest_customer_share} of sales, above {most_customer_share}.
      advice:
        zh: 请了解该客户的资信、合同期限，以及是否为关联方。
        en: Look into that customer's credit, how long its contracts run, and whether it is a related party.
