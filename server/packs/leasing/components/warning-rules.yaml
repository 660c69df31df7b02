id: leasing.warnings
kind: rule_set
version: 1
title: { zh: 财务预警, en: Warning signs }
effectiveFrom: "2026-01-01"
dependencies: [leasing.financial, leasing.ratios, leasing.contingencies]

body:
  settings:
    high_cash_and_debt:
      label: { zh: 存贷双高：各占总资产的比例, en: "High cash beside high debt: each as a share of assets" }
      value: "0.25"
      format: percent
      example: true
    least_cash_to_profit:
      label: { zh: 经营现金流 ÷ 净利润的下限, en: Least operating cash to net profit }
      value: "0.2"
      format: percent
      example: true
    most_growth_beyond_revenue:
      label:
        {
          zh: 应收账款、存货增速超出收入增速的上限,
          en: Most that receivables or inventory may outgrow revenue,
        }
      value: "0.3"
      format: percent
      example: true
    least_share_worth_watching:
      label:
        {
          zh: 应收账款、存货占收入达到多少才看其增速,
          en: Share of revenue below which their growth is ignored,
        }
      value: "0.1"
      format: percent
      example: true
    most_other_receivables:
      label: { zh: 其他应收款占总资产的上限, en: Most other receivables to assets }
      value: "0.1"
      format: percent
      example: true
    most_long_assets_on_short_debt:
      label:
        { zh: 由短期债务支撑的长期资产的占比上限, en: Most of long-term assets that short-term debt may fund }
      value: "0.2"
      format: percent
      example: true

  metrics:
    revenue_growth:
      label: { zh: 营业收入增长率, en: Revenue growth }
      formula: revenue / PRIOR(revenue) - 1
      format: percent
      method: { zh: 本期营业收入 ÷ 上年同期 − 1, en: Revenue ÷ that of a year before − 1 }
    long_assets_on_short_debt:
      label: { zh: 用于长期资产的短期债务, en: Short-term debt that funds long-term assets }
      formula: IF(current_liabilities <= current_assets, 0, MIN(current_liabilities - current_assets, short_term_debt))
      format: money
      method:
        zh: 流动负债超出流动资产的部分，以短期债务为限
        en: The excess of current liabilities over current assets, up to the short-term debt

    # Those in the format `text` are steps on the way, and no figures.
    modified_opinions:
      label: { zh: 非无保留意见, en: Modified opinions }
      formula: FILTER(audit_opinions, COALESCE(audit_opinion <> "unmodified", FALSE()))
      format: text
      method: { zh: 保留意见、否定意见或无法表示意见, en: "A qualified or adverse opinion, or a disclaimer" }
    emphasising_opinions:
      label: { zh: 带强调事项的审计报告, en: Audit reports that emphasise a matter }
      formula: FILTER(audit_opinions, KNOWN(audit_emphasis))
      format: text
      method: { zh: 有强调事项段或持续经营段, en: They have a paragraph of emphasis or on going concern }

  rules:
    - code: warning.cash_beside_debt
      kind: hard
      severity: high
      name: { zh: 没有存贷双高, en: Cash and debt are not both high }
      holds: OR(cash < high_cash_and_debt * total_assets, interest_bearing_debt < high_cash_and_debt * total_assets)
      needs: &position [statements, balance_sheet, balance_sheet_lines]
      title: { zh: 存贷双高, en: High cash beside high debt }
      detail:
        zh: 货币资金 {cash}，有息债务 {interest_bearing_debt}{qualifier}，分别占总资产的 {cash / total_assets | percent} 和 {interest_bearing_debt / total_assets | percent}，均达到 {high_cash_and_debt}。
        en: Cash of {cash} and interest-bearing debt of {interest_bearing_debt}{qualifier} are {cash / total_assets | percent} and {interest_bearing_debt / total_assets | percent} of assets. Both reach {high_cash_and_debt}.
      advice:
        zh: 请向银行核实存款余额及其是否受限或被归集，并比较利息收入与存款规模。
        en: Confirm the balances with the banks, ask what is restricted or pooled, and compare interest earned with the cash held.

    - code: warning.profit_without_cash
      kind: hard
      severity: medium
      name: { zh: 利润有经营现金流支撑, en: Profit is backed by operating cash }
      each: YEARS(1)
      applies: net_profit > 0
      holds: operating_cash_flow >= least_cash_to_profit * net_profit
      needs: [statements, income_statement, latest_cash_flow_statement, earlier_cash_flow_statement]
      title: { zh: "有利润而缺少经营现金流{qualifier}", en: "Profit without operating cash{qualifier}" }
      detail:
        zh: "{span}净利润 {net_profit}，经营活动现金流量净额 {operating_cash_flow}，不足净利润的 {least_cash_to_profit}。"
        en: In {span}, net profit was {net_profit} and operating cash flow {operating_cash_flow}, less than {least_cash_to_profit} of it.
      advice:
        zh: 请查明利润沉淀在应收款还是存货，并抽查收入确认的依据。
        en: Find whether the profit sits in receivables or in inventory, and sample the proof of the sales.

    - code: warning.receivables_growth
      kind: hard
      severity: medium
      name: { zh: 应收账款增速与收入相称, en: Receivables grow in step with revenue }
      each: YEARS(1)
      holds: >-
        OR(trade_receivables < least_share_worth_watching * revenue,
        trade_receivables <= PRIOR(trade_receivables) * (1 + MAX(revenue_growth + most_growth_beyond_revenue, 0)))
      needs:
        &twoYears [
          statements,
          balance_sheet,
          balance_sheet_lines,
          income_statement,
          statements_of_year_before,
        ]
      title:
        { zh: "应收账款增速明显高于收入{qualifier}", en: "Receivables are outgrowing revenue{qualifier}" }
      detail:
        zh: 应收账款由 {PRIOR(trade_receivables) | money}增至 {trade_receivables}，而营业收入增长率为 {revenue_growth}，增速之差超过 {most_growth_beyond_revenue}。
        en: Receivables rose from {PRIOR(trade_receivables) | money} to {trade_receivables}, while revenue growth was {revenue_growth}. The rates differ by more than {most_growth_beyond_revenue}.
      advice:
        zh: 请了解是否放宽了信用期，并核对年末大额销售的验收单和期后回款。
        en: Ask whether credit terms were eased, and trace large year-end sales to acceptance notes and later receipts.

    - code: warning.inventory_growth
      kind: hard
      severity: medium
      name: { zh: 存货增速与收入相称, en: Inventory grows in step with revenue }
      each: YEARS(1)
      holds: >-
        NIL_IF_BLANK(OR(inventory < least_share_worth_watching * revenue,
        inventory <= PRIOR(inventory) * (1 + MAX(revenue_growth + most_growth_beyond_revenue, 0))))
      needs: *twoYears
      title: { zh: "存货增速明显高于收入{qualifier}", en: "Inventory is outgrowing revenue{qualifier}" }
      detail:
        zh: 存货由 {NIL_IF_BLANK(PRIOR(inventory)) | money}增至 {inventory}，而营业收入增长率为 {revenue_growth}，增速之差超过 {most_growth_beyond_revenue}。
        en: Inventory rose from {NIL_IF_BLANK(PRIOR(inventory)) | money} to {inventory}, while revenue growth was {revenue_growth}. The rates differ by more than {most_growth_beyond_revenue}.
      advice:
        zh: 请核对在手订单，并了解有无滞销或少结转成本。
        en: Compare it with orders in hand, and look for unsold goods or costs that were not charged.

    - code: warning.other_receivables
      kind: hard
      severity: medium
      name: { zh: 其他应收款不过大, en: Other receivables are not large }
      holds: >-
        IF(KNOWN(trade_and_other_receivables), other_receivables, NIL_IF_BLANK(other_receivables))
        <= most_other_receivables * total_assets
      needs: *position
      title: { zh: 其他应收款较大, en: Other receivables are large }
      detail:
        zh: 其他应收款 {other_receivables}{qualifier}，占总资产的 {other_receivables / total_assets | percent}，高于 {most_other_receivables}。
        en: Other receivables of {other_receivables}{qualifier} are {other_receivables / total_assets | percent} of assets, above {most_other_receivables}.
      advice:
        zh: 请查明欠款方和账龄，关注股东或关联方占用资金。
        en: Find out who owes them and since when. They may be money that owners or related parties have taken out.
      asksFor:
        zh: 其他应收款明细（欠款方、性质、账龄）
        en: A breakdown of other receivables, by debtor, nature and age

    - code: warning.short_debt_long_assets
      kind: hard
      severity: medium
      name: { zh: 没有明显的短债长用, en: Short-term debt does not fund long-term assets }
      holds: long_assets_on_short_debt <= most_long_assets_on_short_debt * (total_assets - current_assets)
      needs: *position
      title: { zh: 短债长用, en: Short-term debt is funding long-term assets }
      detail:
        zh: 非流动资产 {total_assets - current_assets | money}{qualifier}，其中 {long_assets_on_short_debt}靠短期债务支撑，占 {long_assets_on_short_debt / (total_assets - current_assets) | percent}，高于 {most_long_assets_on_short_debt}。
        en: Of long-term assets of {total_assets - current_assets | money}{qualifier}, {long_assets_on_short_debt} rests on short-term debt. That is {long_assets_on_short_debt / (total_assets - current_assets) | percent}, above {most_long_assets_on_short_debt}.
      advice:
        zh: 请了解续贷记录，并测算银行不再续贷时的资金缺口。
        en: Ask for the record of renewals, and work out the shortfall if the banks do not renew.

    # With no audit report these two do not apply. A plan that wants one lists it among the missing materials.
    - code: warning.audit_opinion
      kind: hard
      severity: high
      name: { zh: 审计意见为无保留意见, en: The audit opinion is unmodified }
      applies: KNOWN(audit_opinions)
      holds: ALL(audit_opinions, audit_opinion = "unmodified")
      title: { zh: 审计意见不是无保留意见, en: The audit opinion is modified }
      detail:
        zh: 审计师对 {MAP(modified_opinions, year)} 年度财务报表发表了{MAP(modified_opinions, audit_opinion)}。
        en: "The auditor's opinion on the statements for {MAP(modified_opinions, year)}: {MAP(modified_opinions, audit_opinion)}."
      advice:
        zh: 请阅读形成该意见的基础，估计其对净资产和利润的影响，并了解所涉事项是否已消除。
        en: Read the basis for it, estimate its effect on equity and profit, and ask whether the matter has been cleared.

    - code: warning.audit_emphasis
      kind: expert
      severity: medium
      name: { zh: 审计师强调的事项已经评估, en: What the auditor emphasised has been weighed }
      applies: IF(KNOWN(audit_opinions), COUNT(emphasising_opinions) > 0, FALSE())
      gathers: ["MAP(emphasising_opinions, audit_emphasis)"]
      title:
        zh: "{MAP(emphasising_opinions, year)} 年度审计报告提请关注：{MAP(emphasising_opinions, audit_emphasis)}"
        en: "The audit report for {MAP(emphasising_opinions, year)} draws attention to: {MAP(emphasising_opinions, audit_emphasis)}"
      detail:
        zh: 这类段落不改变审计意见，但其所述事项可能影响偿债能力，须由主审员判断。
        en: Such a paragraph does not modify the opinion, but its matter may bear on repayment. A reviewer must judge.
      advice:
        zh: 请阅读该段及其引用的附注，并了解事项的最新进展。
        en: Read the paragraph and the note that it cites, and ask how the matter now stands.

    - code: warning.contingencies
      kind: semantic
      severity: high
      name:
        {
          zh: 材料未显示报表之外的重大债务,
          en: The materials show no large obligation outside the statements,
        }
      applies: KNOWN(total_equity)
      question: >-
        Do the materials mention overdue debt, a lawsuit, frozen assets, a guarantee or a repurchase promise of the
        company under review that its statements and registers leave out, and that could affect its paying the rent?
      skill: leasing.contingencies
      gathers: [total_equity, total_liabilities]
      title: { zh: 可能存在报表之外的债务, en: There may be obligations outside the statements }
      detail:
        zh: 材料提到了报表和台账中没有的逾期、诉讼、冻结或担保事项。
        en: The materials mention arrears, a lawsuit, a freeze or a guarantee that the statements and registers leave out.
      advice:
        zh: 请对照征信报告和涉诉查询结果核实，并取得相关合同或文书。
        en: Verify it against the credit report and court searches, and get the contract or the court's papers.
