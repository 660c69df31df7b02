id: leasing.due_diligence
kind: template
version: 2
title: { zh: 尽职调查报告, en: Due diligence report }
effectiveFrom: "2026-01-01"
dependencies: [leasing.financial, leasing.ratios, leasing.assets, leasing.revenue, leasing.credit_support]

body:
  title: { zh: 尽职调查报告, en: Due diligence report }
  chapters:
    - title: { zh: 交易方案, en: Terms }
      sections:
        - key: terms
          title: { zh: 交易条件, en: Terms of the lease }
          blocks:
            - key: summary
              type: paragraph
              text:
                zh: 本项目承租人为{company}，融资金额 {amount}。主要交易条件如下。
                en: The lessee is {company}, and the amount financed is {amount}. The main terms follow.
            - key: terms
              type: values
              names: [amount, lease_type, term_months, annual_rate, frequency, method, timing]

    - title: { zh: 承租人, en: The lessee }
      sections:
        - key: owners
          title: { zh: 基本情况与股东, en: Background and owners }
          hint:
            zh: 说明成立时间、注册资本、股权结构和实际控制人。
            en: Say when it was founded, what its capital is, who owns it and who controls it.
          blocks:
            - key: owners
              type: paragraph
              when: COUNT(owners) > 0
              text:
                zh: 股权结构如下，已列明的股东合计持股 {owners_shares}。
                en: These are its owners, who together hold {owners_shares}.
            - key: owner_table
              type: table
              each: owners
              columns:
                - { title: { zh: 股东, en: Owner }, blank: name }
                - { title: { zh: 类型, en: Type }, blank: owner_type }
                - { title: { zh: 持股比例, en: Share }, blank: share | percent }
                - { title: { zh: 实缴出资, en: Paid in }, blank: paid_in | money }
                - { title: { zh: 实际控制人, en: Controller }, blank: is_controller }
            - key: no_owners
              type: paragraph
              when: NOT(COALESCE(COUNT(owners) > 0, FALSE()))
              text:
                zh: 材料中没有股东名册。
                en: The materials hold no list of owners.
        - key: operations
          title: { zh: 行业与经营, en: Industry and operations }
          hint:
            zh: 说明主要产品、产能、上下游客户和行业地位。
            en: Describe its products, capacity, suppliers, customers and place in its industry.
          blocks:
            - key: customers
              type: paragraph
              when: COUNT(latest_customers) > 0
              text:
                zh: 主要客户如下。
                en: These are its largest customers.
            - key: customer_table
              type: table
              each: TAKE(latest_customers, 10)
              columns:
                - { title: { zh: 客户, en: Customer }, blank: name }
                - { title: { zh: 销售额, en: Sales }, blank: sales | money }
                - { title: { zh: 占比, en: Share }, blank: share | percent }

    - title: { zh: 财务分析, en: Finances }
      sections:
        - key: position
          title: { zh: 资产负债, en: Financial position }
          blocks:
            - key: summary
              type: paragraph
              when: KNOWN(total_assets)
              text:
                zh: 截至{period}，承租人资产总计 {total_assets}，负债合计 {total_liabilities}，所有者权益 {total_equity}，资产负债率为 {debt_to_assets}。
                en: At {period}, the lessee had total assets of {total_assets}, liabilities of {total_liabilities} and equity of {total_equity}. Debt to assets was {debt_to_assets}.
            - key: scope
              type: paragraph
              when: scope = "consolidated"
              text: { zh: 本章数据均为合并口径。, en: The figures in this chapter are consolidated. }
            - key: parent
              type: paragraph
              when: scope = "parent"
              text:
                {
                  zh: 本章数据均为母公司口径。,
                  en: The figures in this chapter are the parent company's alone.,
                }
            - key: absent
              type: paragraph
              when: NOT(KNOWN(total_assets))
              text:
                zh: 材料中没有最近一期的资产负债表。
                en: The materials hold no balance sheet for the latest period.
            - key: table
              type: series
              periods: TAKE(PERIODS(), 3)
              names:
                [
                  cash,
                  accounts_receivable,
                  inventory,
                  total_assets,
                  total_liabilities,
                  total_equity,
                  debt_to_assets,
                  current_ratio,
                  quick_ratio,
                  cash_to_short_term_debt,
                ]
              optional:
                [cash, accounts_receivable, inventory, current_ratio, quick_ratio, cash_to_short_term_debt]
        - key: earnings
          title: { zh: 盈利情况, en: Earnings }
          blocks:
            - key: summary
              type: paragraph
              when: KNOWN(revenue)
              text:
                zh: "{span}，承租人实现营业收入 {revenue}，净利润 {net_profit}，净利率为 {net_margin}。"
                en: In {span}, revenue was {revenue} and net profit was {net_profit}, a net margin of {net_margin}.
            - key: absent
              type: paragraph
              when: NOT(KNOWN(revenue))
              text:
                zh: 材料中没有最近一期的利润表。
                en: The materials hold no income statement for the latest period.
            - key: table
              type: series
              periods: TAKE(PERIODS(), 3)
              heading: span
              names: [revenue, cost_of_sales, net_profit, gross_margin, net_margin, interest_cover]
              optional: [cost_of_sales, gross_margin, interest_cover]
            - key: turnover
              type: series
              periods: TAKE(PERIODS(), 3)
              heading: span
              names: [receivable_days, inventory_days]
              optional: [receivable_days, inventory_days]
            - key: verified
              type: paragraph
              when: KNOWN(YEAR_END(COALESCE(cash_to_sales, declared_sales, bank_receipts)))
              text:
                zh: 最近一个完整年度收入的核实情况如下。含税收入按 {sales_vat_rate} 的增值税税率估算。
                en: This is how the last full year's revenue is borne out. Revenue with VAT assumes a rate of {sales_vat_rate}.
            - key: verification
              type: series
              periods: FILTER(PERIODS(), period = COMPANY(YEAR_END(period)))
              heading: span
              names: [cash_to_sales, declared_sales, bank_receipts, bank_receipts_to_sales]
              optional: [cash_to_sales, declared_sales, bank_receipts, bank_receipts_to_sales]
        - key: cash_flow
          title: { zh: 现金流量, en: Cash flow }
          blocks:
            - key: summary
              type: paragraph
              when: KNOWN(STATEMENT("cash_flow_statement"))
              text:
                zh: "{span}，承租人经营活动产生的现金流量净额为 {operating_cash_flow}。"
                en: In {span}, net cash from operating activities was {operating_cash_flow}.
            - key: absent
              type: paragraph
              when: NOT(KNOWN(STATEMENT("cash_flow_statement")))
              text:
                zh: 材料中没有最近一期的现金流量表，因此不对经营现金流和偿债能力作出结论。
                en: The materials hold no cash flow statement for the latest period, so nothing is concluded about operating cash or debt service.
            - key: table
              type: series
              periods: TAKE(PERIODS(), 3)
              heading: span
              names: [operating_cash_flow, investing_cash_flow, financing_cash_flow]
              optional: [investing_cash_flow, financing_cash_flow]
        - key: debt
          title: { zh: 债务与或有事项, en: Debt and contingencies }
          hint:
            zh: 列示借款、对外担保、诉讼及其他或有负债。
            en: List its borrowings, the guarantees it has given, lawsuits and other contingencies.
          blocks:
            - key: lead
              type: paragraph
              when: KNOWN(COALESCE(short_term_borrowings, accounts_payable, long_term_borrowings))
              text: { zh: 报表列示的主要债务如下。, en: The statements show these main debts. }
            - key: table
              type: series
              periods: TAKE(PERIODS(), 3)
              names: [short_term_borrowings, accounts_payable, long_term_borrowings]
              optional: [short_term_borrowings, accounts_payable, long_term_borrowings]
            - key: borrowings
              type: paragraph
              when: COUNT(borrowings) > 0
              text:
                zh: 借款明细如下，余额合计 {listed_borrowings}。
                en: Its schedule of borrowings follows, and adds up to {listed_borrowings}.
            - key: borrowing_table
              type: table
              each: borrowings
              columns:
                - { title: { zh: 贷款机构, en: Lender }, blank: lender }
                - { title: { zh: 类型, en: Type }, blank: borrowing_type }
                - { title: { zh: 余额, en: Balance }, blank: balance | money }
                - { title: { zh: 年利率, en: Rate }, blank: rate | percent }
                - { title: { zh: 到期日, en: Due }, blank: due_date | date }
                - { title: { zh: 担保方式, en: Security }, blank: security }
            - key: no_borrowings
              type: paragraph
              when: COUNT(borrowings) = 0
              text:
                zh: 承租人没有借款{IF(SURE(borrowings), '', '（据述，未核实）')}。
                en: The lessee has no borrowings{IF(SURE(borrowings), '', ' (stated, unverified)')}.
            - key: borrowings_absent
              type: paragraph
              when: NOT(KNOWN(borrowings))
              text:
                zh: 材料中没有借款明细。
                en: The materials hold no schedule of borrowings.
            - key: guarantees
              type: paragraph
              when: COUNT(guarantees) > 0
              text:
                zh: 对外担保如下。尚未到期的合计 {guarantees_given}。
                en: It has given these guarantees for others. Those still running come to {guarantees_given}.
            - key: guarantee_table
              type: table
              each: guarantees
              columns:
                - { title: { zh: 被担保人, en: Debtor }, blank: debtor }
                - { title: { zh: 债权人, en: Creditor }, blank: creditor }
                - { title: { zh: 担保金额, en: Amount }, blank: guaranteed_amount | money }
                - { title: { zh: 到期日, en: Ends }, blank: end_date | date }
            - key: guarantee_ratio
              type: paragraph
              when: AND(COUNT(guarantees) > 0, KNOWN(guarantees_to_equity))
              text:
                zh: 对外担保占净资产的 {guarantees_to_equity}。
                en: Guarantees given are {guarantees_to_equity} of its equity.
            - key: no_guarantees
              type: paragraph
              when: COUNT(guarantees) = 0
              text:
                zh: 承租人没有对外担保{IF(SURE(guarantees), '', '（据述，未核实）')}。
                en: The lessee has given no guarantees{IF(SURE(guarantees), '', ' (stated, unverified)')}.
            - key: guarantees_absent
              type: paragraph
              when: NOT(KNOWN(guarantees))
              text:
                zh: 材料中没有对外担保明细，不能据此认为没有对外担保。
                en: The materials hold no schedule of guarantees given, which does not mean that there are none.
            - key: searches
              type: paragraph
              when: COUNT(all_searches) > 0
              text:
                zh: 征信与涉诉查询情况如下。
                en: These credit searches were made.
            - key: search_table
              type: table
              each: all_searches
              columns:
                - { title: { zh: 查询对象, en: Party }, blank: searched_party }
                - { title: { zh: 渠道, en: Source }, blank: search_source }
                - { title: { zh: 日期, en: Date }, blank: search_date | date }
                - {
                    title: { zh: 结果, en: Result },
                    blank: "COALESCE(search_result, WORDS('未查询', 'Not searched'))",
                  }
                - { title: { zh: 逾期金额, en: Overdue }, blank: overdue_amount | money }
            - key: not_searched
              type: paragraph
              when: NOT(KNOWN(is_searched))
              text:
                zh: 承租人的征信未查询，不能视为无不良记录。
                en: The lessee's credit record has not been searched, so it cannot be called clean.

    - title: { zh: 租赁物, en: Leased assets }
      sections:
        - key: assets
          title: { zh: 租赁物及其价值, en: The assets and their value }
          blocks:
            - key: summary
              type: paragraph
              when: KNOWN(assets)
              text:
                zh: 租赁物共 {asset_count} 项，价值 {asset_value}（取评估价值，无评估价值的取账面净值，重复列示的只计一次）。租赁物价值 ÷ 融资金额为 {asset_value_coverage}，{IF(EXAMPLE(least_asset_value_coverage), '示例阈值', '阈值')}为 {least_asset_value_coverage}。
                en: There are {asset_count} assets, worth {asset_value} at appraised value, or else net book value, with each duplicate counted once. Asset value ÷ amount financed is {asset_value_coverage}, against {IF(EXAMPLE(least_asset_value_coverage), 'an example', 'a')} threshold of {least_asset_value_coverage}.
            - key: absent
              type: paragraph
              when: NOT(KNOWN(assets))
              text: { zh: 材料中没有租赁物清单。, en: The materials hold no list of the leased assets. }
            - key: appraisal
              type: paragraph
              when: AND(KNOWN(appraisal_premium), KNOWN(appraisal_age_months))
              text:
                zh: 评估基准日为{MIN(MAP(appraised_assets, appraisal_date)) | date}，评估价值较账面净值增值 {appraisal_premium}。
                en: The appraisal is as of {MIN(MAP(appraised_assets, appraisal_date)) | date}, at a premium of {appraisal_premium} over net book value.
            - key: longer
              type: paragraph
              when: asset_count > 20
              text: { zh: 下表列示清单中的前二十项。, en: The table shows the first twenty. }
            - key: table
              type: table
              each: TAKE(UNIQUE(assets), 20)
              columns:
                - { title: { zh: 名称, en: Asset }, blank: name }
                - { title: { zh: 规格型号, en: Model }, blank: model }
                - { title: { zh: 编号, en: Serial number }, blank: serial }
                - {
                    title: { zh: 价值, en: Value },
                    blank: "COALESCE(appraised_value, net_book_value) | money",
                  }

    - title: { zh: 增信与还款, en: Credit support and repayment }
      sections:
        - key: support
          title: { zh: 增信措施, en: Credit support }
          hint:
            zh: 说明保证人、抵质押、保证金和保险。
            en: Describe the guarantors, security, deposit and insurance.
          blocks:
            - key: guarantor
              type: paragraph
              each: PARTIES("guarantor")
              text:
                { zh: "材料中列明的保证人：{company}。", en: "The materials name {company} as a guarantor." }
            - key: guarantor_figures
              type: paragraph
              each: FILTER(PARTIES("guarantor"), AND(KNOWN(total_assets), KNOWN(total_liabilities)))
              text:
                zh: 截至{period}，{company}资产总计 {total_assets}，负债合计 {total_liabilities}{IF(scope = 'consolidated', '（合并口径，可能包含承租人）', '')}。
                en: At {period}, {company} had total assets of {total_assets} and liabilities of {total_liabilities}{IF(scope = 'consolidated', ', consolidated, which may include the lessee', '')}.
            - key: insurance
              type: paragraph
              when: COUNT(insurance) > 0
              text:
                zh: 投保情况如下。保险、保证和保证金的作用不同，不能相加。
                en: These policies are held. Insurance, guarantees and deposits protect against different things, and do not add up.
            - key: insurance_table
              type: table
              each: insurance
              columns:
                - { title: { zh: 保单号, en: Policy }, blank: policy_number }
                - { title: { zh: 保险公司, en: Insurer }, blank: insurer }
                - { title: { zh: 标的或险种, en: Covers }, blank: covers }
                - { title: { zh: 保险金额, en: Sum insured }, blank: sum_insured | money }
                - { title: { zh: 到期日, en: Ends }, blank: end_date | date }
                - { title: { zh: 受益人, en: Beneficiary }, blank: beneficiary }
            - key: no_insurance
              type: paragraph
              when: NOT(COALESCE(COUNT(insurance) > 0, FALSE()))
              text:
                zh: 材料中没有保险明细。
                en: The materials hold no schedule of insurance.
        - key: repayment
          title: { zh: 资金用途与还款来源, en: Use of funds and repayment }
          hint:
            zh: 说明资金用途，以及第一、第二还款来源。
            en: Say what the money is for, and what will repay it.
        - key: yield
          title: { zh: 项目收益, en: Yield }
          hint:
            zh: 说明租金、手续费和项目收益。
            en: Set out the rent, the fees and the yield.

    - title: { zh: 风险与结论, en: Risks and conclusion }
      sections:
        - key: risks
          title: { zh: 未结问题与风险, en: Open findings and risks }
          blocks:
            - key: none
              type: paragraph
              when: COUNT(FINDINGS("open")) = 0
              text:
                zh: 已执行的检查没有未结问题。未能执行的检查不视为通过。
                en: The checks that ran leave no open finding. A check that could not run has not passed.
            - key: open
              type: findings
              state: open
            - key: settled
              type: paragraph
              when: COUNT(FINDINGS("closed")) > 0
              text: { zh: 以下问题已由主审员关闭。, en: A reviewer has closed the following. }
            - key: closed
              type: findings
              state: closed
        - key: conclusion
          title: { zh: 调查结论, en: Conclusion }
          hint:
            zh: 写明调查结论和建议的放款条件。
            en: State your conclusion, and the conditions that you propose.
