id: leasing.ratios
kind: rule_set
version: 1
title: { zh: 财务比率, en: Ratios }
effectiveFrom: "2026-01-01"
dependencies: [leasing.financial]

body:
  settings:
    most_debt_to_assets:
      {
        label: { zh: 资产负债率上限, en: Most debt to assets },
        value: "0.75",
        format: percent,
        example: true,
      }
    least_current_ratio:
      { label: { zh: 流动比率下限, en: Least current ratio }, value: "1", format: ratio, example: true }
    least_quick_ratio:
      { label: { zh: 速动比率下限, en: Least quick ratio }, value: "0.5", format: ratio, example: true }
    least_cash_to_short_term_debt:
      {
        label: { zh: 现金短债比下限, en: Least cash to short-term debt },
        value: "0.3",
        format: ratio,
        example: true,
      }
    least_interest_cover:
      {
        label: { zh: 利息保障倍数下限, en: Least interest cover },
        value: "1.5",
        format: ratio,
        example: true,
      }
    least_gross_margin:
      { label: { zh: 毛利率下限, en: Least gross margin }, value: "0.05", format: percent, example: true }
    least_net_margin:
      { label: { zh: 净利率下限, en: Least net margin }, value: "0", format: percent, example: true }
    most_receivable_days:
      {
        label: { zh: 应收账款周转天数上限, en: Most receivable days },
        value: "180",
        format: integer,
        example: true,
      }
    most_inventory_days:
      {
        label: { zh: 存货周转天数上限, en: Most inventory days },
        value: "270",
        format: integer,
        example: true,
      }

  metrics:
    quick_ratio:
      label: { zh: 速动比率, en: Quick ratio }
      formula: (current_assets - NIL_IF_BLANK(inventory)) / current_liabilities
      format: ratio
      method: { zh: （流动资产 − 存货）÷ 流动负债, en: (Current assets − inventory) ÷ current liabilities }
    short_term_debt:
      label: { zh: 短期债务, en: Short-term debt }
      formula: NIL_IF_BLANK(short_term_borrowings + notes_payable + current_portion_of_long_term_debt)
      format: money
      method:
        zh: 短期借款 + 应付票据 + 一年内到期的非流动负债
        en: Short-term borrowings + notes payable + long-term debt due within a year
    interest_bearing_debt:
      label: { zh: 有息债务, en: Interest-bearing debt }
      formula: >-
        NIL_IF_BLANK(short_term_borrowings + current_portion_of_long_term_debt)
        + IF(COALESCE(AGREE(total_liabilities, current_liabilities), FALSE()), 0,
        NIL_IF_BLANK(long_term_borrowings + bonds_payable))
      format: money
      method:
        zh: 短期借款 + 一年内到期的非流动负债 + 长期借款 + 应付债券
        en: Short-term borrowings + long-term debt due within a year + long-term borrowings + bonds
    cash_to_short_term_debt:
      label: { zh: 现金短债比, en: Cash to short-term debt }
      formula: cash / short_term_debt
      format: ratio
      method: { zh: 货币资金 ÷ 短期债务, en: Cash ÷ short-term debt }
    interest_charge:
      label: { zh: 利息负担, en: Interest charge }
      formula: COALESCE(interest_expense, NIL_IF_BLANK(finance_costs))
      format: money
      method: { zh: 利息费用；未单列的取财务费用, en: "Interest expense, or else finance costs" }
    interest_cover:
      label: { zh: 利息保障倍数, en: Interest cover }
      formula: (total_profit + interest_charge) / interest_charge
      format: ratio
      method: { zh: （利润总额 + 利息）÷ 利息, en: (Profit before tax + interest) ÷ interest }
    gross_margin:
      label: { zh: 毛利率, en: Gross margin }
      formula: (revenue - cost_of_sales) / revenue
      format: percent
      method: { zh: （营业收入 − 营业成本）÷ 营业收入, en: (Revenue − cost of sales) ÷ revenue }
    trade_receivables:
      label: { zh: 应收账款（周转口径）, en: Trade receivables }
      formula: >-
        COALESCE(accounts_receivable, notes_and_accounts_receivable, trade_and_other_receivables,
        NIL_IF_BLANK(accounts_receivable))
      format: money
      method:
        {
          zh: 应收账款；未单列的取包含它的项目,
          en: "Accounts receivable, or else the line that includes them",
        }
    receivable_days:
      label: { zh: 应收账款周转天数, en: Receivable days }
      formula: (trade_receivables + OPENING(trade_receivables)) / 2 / revenue * DAYS(OPENING(period), period)
      format: integer
      method:
        zh: 年初与期末应收账款的平均数 ÷ 营业收入 × 本期实际天数
        en: Average of opening and closing receivables ÷ revenue × the days in the period
    inventory_days:
      label: { zh: 存货周转天数, en: Inventory days }
      formula: NIL_IF_BLANK(inventory + OPENING(inventory)) / 2 / cost_of_sales * DAYS(OPENING(period), period)
      format: integer
      method:
        zh: 年初与期末存货的平均数 ÷ 营业成本 × 本期实际天数
        en: Average of opening and closing inventory ÷ cost of sales × the days in the period

  rules:
    - code: ratio.debt_to_assets
      kind: hard
      severity: medium
      name: { zh: 资产负债率不高于上限, en: Debt to assets is within the limit }
      holds: debt_to_assets <= most_debt_to_assets
      needs: [statements, balance_sheet]
      title:
        zh: '{IF(total_liabilities > total_assets, "资不抵债", "资产负债率偏高")}'
        en: '{IF(total_liabilities > total_assets, "Liabilities exceed assets", "Debt to assets is high")}'
      detail:
        zh: 负债合计 {total_liabilities}，资产总计 {total_assets}{qualifier}，资产负债率为 {debt_to_assets}，高于 {most_debt_to_assets}。
        en: Liabilities of {total_liabilities} against assets of {total_assets}{qualifier} give {debt_to_assets}, above {most_debt_to_assets}.
      advice:
        zh: 请分析负债的构成和到期分布，并测算计入本笔融资后的水平。
        en: Look at what the debt is and when it falls due, and at the ratio once this lease is added.

    - code: ratio.current
      kind: hard
      severity: low
      name: { zh: 流动比率不低于下限, en: The current ratio meets the threshold }
      holds: IF(current_liabilities = 0, TRUE(), current_ratio >= least_current_ratio)
      needs: &position [statements, balance_sheet, balance_sheet_lines]
      title: { zh: 流动比率偏低, en: The current ratio is low }
      detail:
        zh: 流动资产 {current_assets}，流动负债 {current_liabilities}{qualifier}，流动比率为 {current_ratio}，低于 {least_current_ratio}。
        en: Current assets of {current_assets} against current liabilities of {current_liabilities}{qualifier} give {current_ratio}, below {least_current_ratio}.
      advice: &liquidity
        zh: 请了解一年内到期债务的偿还和续贷安排，以及未使用的授信。
        en: Ask how the debt due within a year will be repaid or renewed, and what credit lines are undrawn.

    - code: ratio.quick
      kind: hard
      severity: low
      name: { zh: 速动比率不低于下限, en: The quick ratio meets the threshold }
      holds: IF(current_liabilities = 0, TRUE(), quick_ratio >= least_quick_ratio)
      needs: *position
      title: { zh: 速动比率偏低, en: The quick ratio is low }
      detail:
        zh: 流动资产 {current_assets}，其中存货 {NIL_IF_BLANK(inventory) | money}，流动负债 {current_liabilities}{qualifier}，速动比率为 {quick_ratio}，低于 {least_quick_ratio}。
        en: Current assets of {current_assets}, less inventory of {NIL_IF_BLANK(inventory) | money}, against current liabilities of {current_liabilities}{qualifier} give {quick_ratio}, below {least_quick_ratio}.
      advice:
        { zh: 请了解存货的构成和变现能力。, en: "Ask what the inventory is, and how fast it could be sold." }

    - code: ratio.cash_to_short_term_debt
      kind: hard
      severity: medium
      name: { zh: 现金短债比不低于下限, en: Cash to short-term debt meets the threshold }
      holds: cash >= least_cash_to_short_term_debt * short_term_debt
      needs: *position
      title: { zh: 货币资金对短期债务的保障不足, en: Cash is thin against short-term debt }
      detail:
        zh: 货币资金 {cash}，短期债务 {short_term_debt}{qualifier}，现金短债比为 {cash_to_short_term_debt}，低于 {least_cash_to_short_term_debt}。
        en: Cash of {cash} against short-term debt of {short_term_debt}{qualifier} gives {cash_to_short_term_debt}, below {least_cash_to_short_term_debt}.
      advice: *liquidity

    # What is earned is judged over the last whole year. With no such year, the latest period stands in, and is marked.
    - code: ratio.interest_cover
      kind: hard
      severity: medium
      name: { zh: 利息保障倍数不低于下限, en: Interest cover meets the threshold }
      each: &lastYear IF(ALL(YEARS(1), KNOWN(STATEMENT("income_statement"))), YEARS(1), TAKE(PERIODS(), 1))
      # Finance costs are net of interest earned, so they can hide what a borrower at a loss has to pay.
      holds: >-
        IF(interest_charge > 0, interest_cover >= least_interest_cover,
        OR(total_profit > 0, IF(interest_bearing_debt = 0, TRUE(), interest_expense = 0)))
      needs: &earnings [statements, income_statement]
      title: { zh: "利息保障倍数偏低{qualifier}", en: "Interest cover is low{qualifier}" }
      detail:
        zh: "{span}利润总额 {total_profit}，利息 {interest_charge}，利息保障倍数为 {interest_cover}，低于 {least_interest_cover}。"
        en: In {span}, profit before tax of {total_profit} and interest of {interest_charge} give a cover of {interest_cover}, below {least_interest_cover}.
      advice:
        zh: 请了解有无资本化的利息，并测算计入本笔租金后的偿债能力。
        en: Ask whether any interest was capitalised, and work out debt service with this lease's rent added.

    - code: ratio.gross_margin
      kind: hard
      severity: low
      name: { zh: 毛利率不低于下限, en: The gross margin meets the threshold }
      each: *lastYear
      holds: gross_margin >= least_gross_margin
      needs: *earnings
      title: { zh: "毛利率偏低{qualifier}", en: "The gross margin is low{qualifier}" }
      detail:
        zh: "{span}营业收入 {revenue}，营业成本 {cost_of_sales}，毛利率为 {gross_margin}，低于 {least_gross_margin}。"
        en: In {span}, revenue of {revenue} and cost of sales of {cost_of_sales} leave {gross_margin}, below {least_gross_margin}.
      advice:
        zh: 请与同行业比较，并了解收入中贸易业务的占比。
        en: Compare it with the industry's, and ask how much of the revenue is only resale.

    - code: ratio.net_margin
      kind: hard
      severity: medium
      name: { zh: 净利率不低于下限, en: The net margin meets the threshold }
      each: *lastYear
      holds: net_profit >= least_net_margin * revenue
      needs: *earnings
      title:
        zh: '{IF(net_profit < 0, "出现亏损", "净利率偏低")}{qualifier}'
        en: '{IF(net_profit < 0, "The company made a loss", "The net margin is low")}{qualifier}'
      detail:
        zh: "{span}营业收入 {revenue}，净利润 {net_profit}，净利率为 {net_margin}，低于 {least_net_margin}。"
        en: In {span}, revenue of {revenue} and net profit of {net_profit} give {net_margin}, below {least_net_margin}.
      advice:
        zh: 请了解原因是否为一次性的，以及租金的其他偿还来源。
        en: Ask whether the cause will recur, and what else the rent could be paid from.

    - code: ratio.receivable_days
      kind: hard
      severity: low
      name: { zh: 应收账款周转天数不高于上限, en: Receivable days are within the limit }
      each: *lastYear
      holds: receivable_days <= most_receivable_days
      needs:
        &turnover [
          statements,
          balance_sheet,
          balance_sheet_lines,
          income_statement,
          statements_of_year_before,
        ]
      title: { zh: "应收账款周转缓慢{qualifier}", en: "Customers are slow to pay{qualifier}" }
      detail:
        zh: 应收账款年初 {OPENING(trade_receivables) | money}，期末 {trade_receivables}，营业收入 {revenue}，周转天数为 {receivable_days}，高于 {most_receivable_days}。
        en: Receivables opened at {OPENING(trade_receivables) | money} and closed at {trade_receivables}, on revenue of {revenue}. Receivable days are {receivable_days}, above {most_receivable_days}.
      advice:
        {
          zh: 请取得账龄表和期后回款记录。,
          en: "Ask for the ageing list, and for what has been collected since.",
        }

    - code: ratio.inventory_days
      kind: hard
      severity: low
      name: { zh: 存货周转天数不高于上限, en: Inventory days are within the limit }
      each: *lastYear
      holds: inventory_days <= most_inventory_days
      needs: *turnover
      title: { zh: "存货周转缓慢{qualifier}", en: "Inventory turns slowly{qualifier}" }
      detail:
        zh: 存货年初 {NIL_IF_BLANK(OPENING(inventory)) | money}，期末 {NIL_IF_BLANK(inventory) | money}，营业成本 {cost_of_sales}，周转天数为 {inventory_days}，高于 {most_inventory_days}。
        en: Inventory opened at {NIL_IF_BLANK(OPENING(inventory)) | money} and closed at {NIL_IF_BLANK(inventory) | money}, on cost of sales of {cost_of_sales}. Inventory days are {inventory_days}, above {most_inventory_days}.
      advice: { zh: 请取得库龄表，并在现场抽盘。, en: "Ask for the ageing list, and count a sample on site." }
