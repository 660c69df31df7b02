id: leasing.financial
kind: rule_set
version: 2
title: { zh: 报表勾稽, en: Tie-outs }
effectiveFrom: "2026-01-01"

body:
  settings:
    retained_earnings_tolerance:
      label:
        {
          zh: 未分配利润衔接差额占所有者权益的容差,
          en: "Tolerance in rolling retained earnings forward, as a share of equity",
        }
      value: "0.01"
      format: percent
      example: true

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
    retained_earnings_gap:
      label: { zh: 未分配利润未能衔接的差额, en: Unexplained change in retained earnings }
      formula: >-
        retained_earnings - OPENING(retained_earnings) - COALESCE(parent_net_profit, net_profit)
        + COALESCE(surplus_reserve, 0) - COALESCE(OPENING(surplus_reserve), 0)
        + COALESCE(general_risk_reserve, 0) - COALESCE(OPENING(general_risk_reserve), 0)
      format: money
      method:
        zh: 期末未分配利润 − 期初未分配利润 − 归属于所有者的净利润 + 本期提取的公积和准备；分红使其为负
        en: Closing less opening retained earnings, less the owners' profit, plus transfers to reserves. Dividends make it negative
    most_distributed:
      label: { zh: 至多可能分配的利润, en: The most that can have been distributed }
      formula: >-
        COALESCE(dividends_and_interest_paid, NIL_IF_BLANK(dividends_paid))
        + COALESCE(dividends_payable, NIL_IF_BLANK(MAX(other_payables - OPENING(other_payables), 0)))
        + MAX(paid_in_capital + COALESCE(capital_reserve, 0) - OPENING(paid_in_capital + COALESCE(capital_reserve, 0)), 0)
        + MAX(COALESCE(OPENING(treasury_shares), 0) - COALESCE(treasury_shares, 0), 0)
      format: money
      method:
        zh: 分配股利、利润或偿付利息支付的现金，加应付未付的股利、资本的增加额和注销的库存股
        en: Cash paid as dividends or interest, plus dividends still owed, any rise in capital, and treasury shares cancelled

    # Those in the format `text` are steps on the way, and no figures.
    uneven_subtotals:
      label: { zh: 与明细不符的合计数, en: Subtotals that do not add up }
      formula: FILTER(TOTALS("subtotal"), NOT(COALESCE(AGREE(stated, expected), TRUE())))
      format: text
      method:
        &uneven { zh: 与各项之和的差异超出四舍五入, en: They differ from their lines by more than rounding }
    imbalances:
      label: { zh: 不平的资产总计, en: Total assets that do not balance }
      formula: FILTER(TOTALS("balance"), NOT(COALESCE(AGREE(stated, expected), TRUE())))
      format: text
      method: *uneven
    subtotals_show_imbalance:
      label:
        { zh: 合计数的差额就是资产负债表的差额, en: The subtotals are out by just what the balance sheet is }
      formula: >-
        IF(COUNT(imbalances) = 0, FALSE(), AND(COUNT(uneven_subtotals) > 0, ALL(uneven_subtotals,
        COALESCE(AGREE(ABS(stated - expected), AT(INDEX(imbalances, 1), ABS(stated - expected))), FALSE()))))
      format: text
      method: { zh: 同一处错误只提一个问题, en: One wrong figure raises one finding }
    is_wide_dispute:
      label: { zh: 两份报表多处不一致, en: Two statements differ on many lines }
      formula: COUNT(DISPUTES()) >= 3
      format: text
      method:
        zh: 同期至少三个科目不一致，如重述或另一套账；只就差异最大的一项提出问题
        en: At least three of a period's lines differ, as after a restatement or in a second set of books. Only the widest gap raises a finding
    uneven_cash_totals:
      label: { zh: 与各项不符的现金变动或余额, en: Cash totals that do not add up }
      formula: FILTER(TOTALS("cash"), NOT(COALESCE(AGREE(stated, expected), TRUE())))
      format: text
      method: *uneven
    broken_balances:
      label: { zh: 与下期期初不符的余额, en: Balances that the next period opens differently }
      formula: FILTER(CARRIED(), NOT(COALESCE(AGREE(stated, expected), TRUE())))
      format: text
      method:
        { zh: 差异超出四舍五入，且未注明重述, en: "They differ by more than rounding, and were not restated" }

  needs:
    statements:
      has: KNOWN(STATEMENT("balance_sheet", "income_statement", "cash_flow_statement"))
      what:
        zh: '{COALESCE(span, "最近一期")}的财务报表'
        en: Financial statements for {COALESCE(span, "the latest period")}
    # Where a period has no statement at all, `statements` asks for them together.
    balance_sheet:
      has: OR(KNOWN(STATEMENT("balance_sheet")), NOT(KNOWN(STATEMENT("income_statement", "cash_flow_statement"))))
      what: { zh: "{period}的资产负债表", en: "The balance sheet at {period}" }
    balance_sheet_lines:
      has: OR(NOT(KNOWN(STATEMENT("balance_sheet"))), KNOWN(current_assets + current_liabilities))
      what:
        zh: "{period}的完整资产负债表（列明各科目及小计）"
        en: The full balance sheet at {period}, with every line and subtotal
    income_statement:
      has: OR(KNOWN(STATEMENT("income_statement")), NOT(KNOWN(STATEMENT("balance_sheet", "cash_flow_statement"))))
      what: { zh: "{span}的利润表", en: "The income statement for {span}" }
    latest_cash_flow_statement:
      has: COMPANY(KNOWN(STATEMENT("cash_flow_statement")))
      what: &latestCashFlow { zh: 最近一期现金流量表, en: The latest cash flow statement }
    earlier_cash_flow_statement:
      has: >-
        OR(KNOWN(STATEMENT("cash_flow_statement")), NOT(KNOWN(STATEMENT("balance_sheet", "income_statement"))),
        period = COMPANY(period))
      what: { zh: "{span}的现金流量表", en: "The cash flow statement for {span}" }
    statements_of_year_before:
      has: OR(NOT(KNOWN(period)), OPENING(KNOWN(STATEMENT("balance_sheet", "income_statement", "cash_flow_statement"))))
      what: { zh: "{OPENING(span)}的财务报表", en: "Financial statements for {OPENING(span)}" }

  rules:
    - code: financial.balance
      kind: hard
      severity: high
      name:
        zh: 资产等于负债加所有者权益
        en: Assets equal liabilities plus equity
      each: STATEMENTS("balance_sheet")
      holds: >-
        IF(AND(total_assets = 0, total_liabilities = 0, total_equity = 0),
        MISSING("已填写的资产负债表（现有合计数均为零）", "A balance sheet that is filled in (its totals are all zero)"),
        OR(AGREE(total_assets, total_liabilities + total_equity),
        IF(KNOWN(mezzanine_equity), AGREE(total_assets, total_liabilities + mezzanine_equity + total_equity), FALSE())))
      needs: [statements, balance_sheet]
      title:
        zh: 资产负债表不平{qualifier}
        en: The balance sheet does not balance{qualifier}
      detail:
        zh: '资产总计 {total_assets}，负债合计 {total_liabilities}，{IF(KNOWN(mezzanine_equity), "夹层权益及", "")}所有者权益 {total_equity + COALESCE(mezzanine_equity, 0) | money}，相差 {ABS(total_assets - total_liabilities - total_equity - COALESCE(mezzanine_equity, 0)) | money}。{IF(subtotals_show_imbalance, PHRASE(MAP(uneven_subtotals, item), "与其各项之和也相差此数。"), "")}'
        en: 'Total assets are {total_assets}, against liabilities of {total_liabilities} and {IF(KNOWN(mezzanine_equity), "mezzanine and other ", "")}equity of {total_equity + COALESCE(mezzanine_equity, 0) | money}, a difference of {ABS(total_assets - total_liabilities - total_equity - COALESCE(mezzanine_equity, 0)) | money}.{IF(subtotals_show_imbalance, PHRASE(" The same gap lies between these totals and their lines: ", MAP(uneven_subtotals, item), "."), "")}'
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
      covered: IF(is_wide_dispute, item <> AT(INDEX(DISPUTES(), 1), item), FALSE())
      sideBySide: true
      title:
        zh: '{item}{IF(is_wide_dispute, "等多个科目", "")}在各材料中不一致{qualifier}'
        en: '{item}{IF(is_wide_dispute, " and other lines", "")}: the materials disagree{qualifier}'
      detail:
        zh: 「{FILE(INDEX(SOURCES(), 1))}」为 {INDEX(SOURCES(), 1) | money}，「{FILE(INDEX(SOURCES(), 2))}」为 {INDEX(SOURCES(), 2) | money}，相差 {ABS(INDEX(SOURCES(), 1) - INDEX(SOURCES(), 2)) | money}。{IF(is_wide_dispute, PHRASE("这两份报表共有 ", COUNT(DISPUTES()), " 个科目不一致：", FIRST_FEW(DISPUTES()), "。"), "")}{IF(ANY(DISPUTES(), restated), "其中一份注明已重述。", "")}
        en: “{FILE(INDEX(SOURCES(), 1))}” gives {INDEX(SOURCES(), 1) | money} and “{FILE(INDEX(SOURCES(), 2))}” gives {INDEX(SOURCES(), 2) | money}, a difference of {ABS(INDEX(SOURCES(), 1) - INDEX(SOURCES(), 2)) | money}.{IF(is_wide_dispute, PHRASE(" The two differ on ", COUNT(DISPUTES()), " lines (", FIRST_FEW(DISPUTES()), ")."), "")}{IF(ANY(DISPUTES(), restated), " One is marked as restated.", "")}
      advice:
        zh: 请确认哪一份正确，并上传更正后的材料；属于重述的，请取得调整说明。
        en: Find out which is right, and add the corrected material. For a restatement, ask what was adjusted and why.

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
      asksFor: *latestCashFlow

    - code: financial.statements_missing
      kind: hard
      listedOnly: true
      severity: medium
      name:
        {
          zh: 已提供最近一期资产负债表和利润表,
          en: The latest balance sheet and income statement are supplied,
        }
      holds: AND(KNOWN(STATEMENT("balance_sheet")), KNOWN(STATEMENT("income_statement")))
      needs: [statements, balance_sheet, income_statement]
      title: { zh: 最近一期报表不全, en: The latest statements are incomplete }
      detail:
        zh: 材料中缺少最近一期{qualifier}的资产负债表或利润表。
        en: The materials lack a balance sheet or an income statement for the latest period{qualifier}.
      advice: { zh: 请企业补充。, en: Ask the company for them. }

    - code: financial.subtotals
      kind: hard
      severity: medium
      name: { zh: 各项合计与明细相符, en: Subtotals add up }
      each: STATEMENTS("balance_sheet", "income_statement", "cash_flow_statement")
      applies: AND(COUNT(TOTALS("subtotal")) > 0, NOT(subtotals_show_imbalance))
      holds: ALL(TOTALS("subtotal"), AGREE(stated, expected))
      needs: [statements]
      title:
        zh: 报表合计与明细不符{qualifier}
        en: A subtotal does not add up{qualifier}
      detail:
        zh: "{MAP(uneven_subtotals, item)}列示为 {MAP(uneven_subtotals, stated) | exact_money}，而明细相加为 {MAP(uneven_subtotals, expected) | exact_money}。"
        en: "{MAP(uneven_subtotals, item)}: stated as {MAP(uneven_subtotals, stated) | exact_money}, but the lines add up to {MAP(uneven_subtotals, expected) | exact_money}."
      advice:
        zh: 请对照原件核对读数；读数无误的，请企业提供更正后的报表。
        en: Compare the figures with the original. If they were read rightly, ask the company for corrected statements.

    - code: financial.cash_change
      kind: hard
      severity: high
      name:
        zh: 三项现金流量加汇率影响等于现金的变动
        en: The three cash flows and exchange effects equal the change in cash
      each: STATEMENTS("cash_flow_statement")
      applies: COUNT(TOTALS("cash")) > 0
      holds: ALL(TOTALS("cash"), AGREE(stated, expected))
      needs: [latest_cash_flow_statement]
      title:
        zh: 现金流量表不平{qualifier}
        en: The cash flow statement does not add up{qualifier}
      detail:
        zh: "{MAP(uneven_cash_totals, item)}列示为 {MAP(uneven_cash_totals, stated) | exact_money}，而按表内各项计算为 {MAP(uneven_cash_totals, expected) | exact_money}。"
        en: "{MAP(uneven_cash_totals, item)}: stated as {MAP(uneven_cash_totals, stated) | exact_money}, but the lines above give {MAP(uneven_cash_totals, expected) | exact_money}."
      advice:
        zh: 请企业核对并提供更正后的现金流量表。
        en: Ask the company for a corrected cash flow statement.

    # Where two files differ, `financial.source_conflict` has the card. This finds what one file says twice.
    - code: financial.opening_balances
      kind: hard
      severity: high
      name:
        zh: 期初数等于上年期末数，或已注明重述
        en: Opening balances equal last year's closing, or were restated
      each: FILTER(STATEMENTS("balance_sheet"), COUNT(CARRIED()) > 0)
      applies: ALL(broken_balances, AGREE(SOURCES()))
      holds: ALL(CARRIED(), AGREE(stated, expected))
      sideBySide: true
      needs: [statements, balance_sheet]
      title:
        zh: 期末数与下期期初数不一致{qualifier}
        en: Closing balances differ from the next opening balances{qualifier}
      detail:
        zh: 有 {COUNT(broken_balances) | integer} 项不一致，且未注明重述。其中{AT(INDEX(broken_balances, 1), item)}期末为 {AT(INDEX(broken_balances, 1), expected) | exact_money}，下期期初为 {AT(INDEX(broken_balances, 1), stated) | exact_money}。
        en: "{AT(INDEX(broken_balances, 1), item)} closed at {AT(INDEX(broken_balances, 1), expected) | exact_money} and opened at {AT(INDEX(broken_balances, 1), stated) | exact_money}, with no word of a restatement. Lines that differ: {COUNT(broken_balances) | integer}."
      advice:
        zh: 请企业说明是否作过追溯调整，并提供调整分录或更正后的报表。
        en: Ask whether the year was restated, and for the adjusting entries or corrected statements.

    - code: financial.opening_cash
      kind: hard
      severity: medium
      name: { zh: 期初现金等于上年期末现金, en: Opening cash equals last year's closing cash }
      each: FILTER(STATEMENTS("cash_flow_statement"), AND(KNOWN(opening_cash), KNOWN(OPENING(closing_cash))))
      applies: NOT(DISPUTED(opening_cash + OPENING(closing_cash)))
      holds: AGREE(opening_cash, OPENING(closing_cash))
      sideBySide: true
      needs: [latest_cash_flow_statement]
      title:
        zh: 期初现金与上年期末不一致{qualifier}
        en: Opening cash differs from last year's closing cash{qualifier}
      detail:
        zh: 现金流量表的期初现金为 {opening_cash | exact_money}，上年期末为 {OPENING(closing_cash) | exact_money}。
        en: The cash flow statement opens with {opening_cash | exact_money}, and the year before closed with {OPENING(closing_cash) | exact_money}.
      advice:
        zh: 请企业说明差异，如合并范围或受限资金口径的变化。
        en: Ask the company why, such as a change in the group or in what counts as restricted cash.

    # Monthly books keep the year's profit on a line of its own, so it is enough that equity as a whole rose by it.
    - code: financial.retained_earnings
      kind: hard
      severity: medium
      name: { zh: 未分配利润前后衔接, en: Retained earnings roll forward }
      each: FILTER(STATEMENTS("income_statement"), AND(KNOWN(retained_earnings), KNOWN(OPENING(retained_earnings))))
      applies: NOT(DISPUTED(retained_earnings_gap))
      holds: >-
        OR(AGREE(retained_earnings_gap, 0),
        COALESCE(AGREE(total_equity - OPENING(total_equity), net_profit), FALSE()),
        ABS(retained_earnings_gap) <= retained_earnings_tolerance * ABS(total_equity),
        AND(retained_earnings_gap < 0, -retained_earnings_gap <= most_distributed + retained_earnings_tolerance * ABS(total_equity)))
      needs: [statements, income_statement, latest_cash_flow_statement]
      title:
        zh: 未分配利润前后不衔接{qualifier}
        en: Retained earnings do not roll forward{qualifier}
      detail:
        zh: 未分配利润由 {OPENING(retained_earnings) | money}变为 {retained_earnings}，本期净利润为 {COALESCE(parent_net_profit, net_profit) | money}。计入提取的公积后仍相差 {retained_earnings_gap}，分红不足以解释，且超过所有者权益的 {retained_earnings_tolerance}。
        en: Retained earnings went from {OPENING(retained_earnings) | money} to {retained_earnings} on a profit of {COALESCE(parent_net_profit, net_profit) | money}. After transfers to reserves, {retained_earnings_gap} is left. Dividends cannot explain it, and it is beyond the tolerance of {retained_earnings_tolerance} of equity.
      advice:
        zh: 请企业提供所有者权益变动表、利润分配决议或以前年度损益调整的明细。
        en: Ask for the statement of changes in equity, the dividend resolution, or the details of any prior-year adjustment.
