id: leasing.credit_support
kind: rule_set
version: 1
title: { zh: 增信与或有事项, en: Credit support and contingencies }
effectiveFrom: "2026-01-01"
dependencies: [leasing.financial]

body:
  settings:
    least_guarantor_equity:
      label: { zh: 保证人净资产 ÷ 融资金额的下限, en: Least guarantor's equity ÷ amount financed }
      value: "1"
      format: percent
      example: true
    most_guarantor_debt_to_assets:
      label: { zh: 保证人资产负债率的上限, en: Most debt to assets for a guarantor }
      value: "0.85"
      format: percent
      example: true
    most_guarantees_to_equity:
      label: { zh: 对外担保 ÷ 净资产的上限, en: Most guarantees given ÷ equity }
      value: "0.5"
      format: percent
      example: true
    most_borrowings_gap:
      label: { zh: 借款明细与报表差异的上限, en: Most gap between listed and reported borrowings }
      value: "0.1"
      format: percent
      example: true

  needs:
    guarantor_statements:
      has: AND(KNOWN(total_equity), KNOWN(is_up_to_date))
      what:
        zh: 保证人{company}最近一期的财务报表
        en: The latest financial statements of the guarantor {company}
    owner_list:
      has: COMPANY(KNOWN(owners_shares))
      what: &owners
        zh: 完整的股东名册或公司章程（列明各股东的持股比例和实缴出资）
        en: The full list of owners or the articles of association, with each owner's share and paid-in capital
    borrowing_list:
      has: OR(KNOWN(borrowings), COUNT(MATERIALS("borrowing_list")) > 0)
      what:
        zh: 借款明细（列明贷款机构、余额、起止日期和担保方式；如无借款，请书面说明）
        en: A schedule of borrowings, with each one's lender, balance, dates and security, or a written statement that there are none
    guarantee_list:
      has: OR(KNOWN(guarantees), COUNT(MATERIALS("guarantee_list")) > 0)
      what:
        zh: 对外担保明细（列明被担保人、金额和到期日；如无，请书面说明）
        en: A schedule of guarantees given, with each one's debtor, amount and end date, or a written statement that there are none
    insurance_policy:
      has: OR(COALESCE(COUNT(insurance) > 0, FALSE()), COUNT(MATERIALS("insurance_policy")) > 0)
      what:
        zh: 租赁物的保险单（载明保险金额、保险期间和受益人）
        en: The insurance policies on the assets, with the sum insured, the period and the beneficiary
    # A report that was supplied leaves only its result to be entered in the register.
    credit_report:
      has: OR(COALESCE(is_searched, FALSE()), COUNT(MATERIALS("credit_report")) > 0)
      what:
        zh: '{COALESCE(company, WORDS("承租人", "the lessee"))}近期的征信报告'
        en: A recent credit report on {COALESCE(company, WORDS("承租人", "the lessee"))}

  metrics:
    guarantees_given:
      label: { zh: 对外担保余额, en: Guarantees given }
      formula: SUM(MAP(FILTER(guarantees, COALESCE(end_date >= review_date, TRUE())), guaranteed_amount))
      format: money
      method:
        zh: 评审基准日尚未到期的对外担保之和
        en: The sum of the guarantees given for others that have not ended by the review date
    guarantees_to_equity:
      label: { zh: 对外担保 ÷ 净资产, en: Guarantees given ÷ equity }
      formula: IF(total_equity > 0, guarantees_given / total_equity, MISSING("为正的净资产", "Equity above zero"))
      format: percent
      method: { zh: 对外担保余额 ÷ 所有者权益, en: Guarantees given ÷ total equity }
    listed_borrowings:
      label: { zh: 借款明细合计, en: Borrowings as listed }
      formula: SUM(MAP(borrowings, balance))
      format: money
      method: { zh: 借款明细中各笔余额之和, en: The sum of the balances in the schedule of borrowings }
    reported_loans:
      label: { zh: 报表列示的长短期借款, en: Loans in the balance sheet }
      formula: >-
        IF(KNOWN(COALESCE(short_term_borrowings, long_term_borrowings)),
        COALESCE(short_term_borrowings, 0) + COALESCE(long_term_borrowings, 0), short_term_borrowings)
      format: money
      method: { zh: 短期借款 + 长期借款, en: Short-term borrowings + long-term borrowings }
    owners_shares:
      label: { zh: 持股比例合计, en: The owners' shares together }
      formula: IF(COUNT(owners) > 0, SUM(MAP(owners, share)), MISSING("股东", "Owners"))
      format: percent
      method: { zh: 各股东持股比例之和, en: The sum of each owner's share }

    # Those in the format `text` are steps on the way, and no figures.
    is_company:
      label: { zh: 当前一方是企业, en: The party is a company }
      formula: >-
        OR(KNOWN(total_assets), LIKE(company, "担保人|guarantor"),
        LIKE(company, "*公司*|*集团*|*合伙*|*厂*|*医院*|*holdings*|*group*|*corporation*|*company*"),
        LIKE(company, "*ltd|*limited|*inc|*llc|*plc|*corp|*gmbh"))
      format: text
      method:
        zh: 有财务报表，或名称是企业名称。自然人没有报表和决议
        en: It has statements, or a company's name. A person has neither statements nor resolutions
    is_up_to_date:
      label: { zh: 当前一方的报表不过时, en: The party's statements are up to date }
      formula: >-
        IF(COALESCE(MONTHS(period, COMPANY(period)) > 12, FALSE()),
        MISSING("保证人较新的财务报表", "Newer statements of the guarantor"), TRUE())
      format: text
      method:
        zh: 比承租人的最近一期早一年以上的报表，不能说明现状
        en: Statements more than a year older than the lessee's latest say nothing of today
    lease_end:
      label: { zh: 租期最早的届满日, en: The earliest end of the lease }
      formula: EDATE(review_date, term_months)
      format: text
      method: { zh: 评审基准日加租赁期限, en: The review date plus the term }
    lapsing_policies:
      label: { zh: 租期内到期的保单, en: Policies that lapse during the lease }
      formula: FILTER(LATEST(insurance, end_date, covers), COALESCE(end_date < lease_end, FALSE()))
      format: text
      method:
        zh: 同一保险标的最晚的一份保单，到期日早于租期届满日
        en: For each thing covered, the last policy, where it ends before the lease does
    all_searches:
      label: { zh: 承租人和保证人的查询记录, en: Searches on the lessee and the guarantors }
      formula: COMPANY(ROWS(credit_searches, MAP(PARTIES("guarantor"), credit_searches)))
      format: text
      method:
        zh: 承租人和各保证人名下的征信与涉诉查询
        en: The credit searches in the lessee's register and in each guarantor's
    adverse_searches:
      label: { zh: 有不良记录的查询, en: Adverse searches }
      formula: >-
        FILTER(all_searches, OR(COALESCE(search_result = "adverse", FALSE()), COALESCE(overdue_amount > 0, FALSE())))
      format: text
      method:
        zh: 结果为不良，或列有逾期金额的查询
        en: The searches whose result is adverse, or that show an amount overdue
    is_searched:
      label: { zh: 当前一方已查询, en: The party has been searched }
      formula: >-
        IF(ANY(NAMING(all_searches, searched_party), KNOWN(search_result)),
        ANY(NAMING(all_searches, searched_party), search_result <> ""),
        MISSING("征信查询结果（未查询）", "The result of a credit search (not searched)"))
      format: text
      method:
        zh: 有以其为对象且填有结果的查询。空白是未查询，不是无不良记录
        en: A search names it and has a result. A blank means not searched, never clean

  rules:
    - code: support.guarantor_equity
      kind: hard
      severity: medium
      name:
        zh: 保证人自身的净资产不低于下限
        en: Each guarantor's own equity meets the threshold
      each: PARTIES("guarantor")
      applies: is_company
      # No exchange rate could make enough of a deficit.
      holds: AND(total_equity > 0, total_equity >= amount * least_guarantor_equity, is_up_to_date)
      needs: [guarantor_statements]
      title:
        zh: 保证人{company}的净资产偏低
        en: The guarantor {company} has little equity
      detail:
        zh: 截至{period}，其所有者权益为 {total_equity}，低于融资金额 {amount}的 {least_guarantor_equity}。
        en: At {period} its equity was {total_equity}, below {least_guarantor_equity} of the {amount} financed.
      advice:
        zh: 请评估其代偿能力，或追加其他增信措施。
        en: Judge whether it could pay, or ask for other support.

    - code: support.guarantor_debt
      kind: hard
      severity: medium
      name:
        zh: 保证人的资产负债率不高于上限
        en: Each guarantor's debt to assets is within the limit
      each: PARTIES("guarantor")
      # A deficit is the finding of `support.guarantor_equity`.
      applies: AND(is_company, COALESCE(total_equity > 0, TRUE()))
      holds: AND(debt_to_assets <= most_guarantor_debt_to_assets, is_up_to_date)
      needs: [guarantor_statements]
      title:
        zh: 保证人{company}的资产负债率偏高
        en: The guarantor {company} is heavily indebted
      detail:
        zh: 截至{period}，其负债合计 {total_liabilities}，资产总计 {total_assets}，资产负债率为 {debt_to_assets}，高于 {most_guarantor_debt_to_assets}。
        en: At {period} its liabilities of {total_liabilities} against assets of {total_assets} gave {debt_to_assets}, above {most_guarantor_debt_to_assets}.
      advice:
        zh: 请了解其债务的到期分布和已有的对外担保。
        en: Look at when its debt falls due, and at what else it has guaranteed.

    - code: support.guarantor_resolution
      kind: hard
      listedOnly: true
      severity: medium
      name:
        zh: 保证人已作出同意担保的决议
        en: Each guarantor's resolution is supplied
      each: PARTIES("guarantor")
      applies: is_company
      holds: COUNT(MATERIALS("resolution")) > 0
      title:
        zh: 缺少保证人{company}的决议
        en: No resolution of the guarantor {company}
      detail:
        zh: 材料中没有其股东会或董事会的决议。
        en: The materials hold no resolution of its shareholders or its board.
      advice:
        zh: 请保证人按其章程作出决议。
        en: Ask the guarantor for the resolution that its articles require.
      asksFor:
        zh: 保证人{company}同意本次担保的股东会或董事会决议
        en: The resolution of the shareholders or the board of {company} that approves its guarantee

    - code: support.guarantor_consolidates
      kind: expert
      severity: medium
      name:
        zh: 保证人的数据没有重复计算承租人
        en: No guarantor's figures count the lessee again
      each: PARTIES("guarantor")
      applies: >-
        AND(scope = "consolidated", ANY(NAMING(COMPANY(owners), name),
        OR(COALESCE(is_controller = "yes", FALSE()), share >= 0.5)))
      gathers: [total_equity, COMPANY(total_equity)]
      needs: [owner_list]
      title:
        zh: 保证人{company}的合并报表可能包含承租人
        en: The consolidated figures of {company} may include the lessee
      detail:
        zh: 该保证人控股承租人，且提供的是合并报表。其所有者权益 {total_equity}中可能已含承租人的净资产，两者不能相加。
        en: This guarantor controls the lessee, and its statements are consolidated. Its equity of {total_equity} may already hold the lessee's, so the two must not be added.
      advice:
        zh: 请主审员剔除承租人后判断其担保能力。
        en: A reviewer must judge what it is worth without the lessee.

    - code: support.insurance_term
      kind: hard
      severity: low
      name:
        zh: 保险期间覆盖整个租期
        en: Insurance lasts until the term ends
      holds: AND(COUNT(lapsing_policies) = 0, MIN(MAP(LATEST(insurance, end_date, covers), end_date)) >= lease_end)
      needs: [insurance_policy]
      title:
        zh: 保险在租期届满前到期
        en: Insurance lapses before the term ends
      detail:
        zh: 即使在评审基准日起租，租期也要到{lease_end | date}届满。此前到期的保单有 {COUNT(lapsing_policies) | integer} 份（{FIRST_FEW(lapsing_policies)}），最早为{MIN(MAP(lapsing_policies, end_date)) | date}。
        en: "Even from the review date, the lease would run to {lease_end | date}. Policies that end sooner: {COUNT(lapsing_policies) | integer} ({FIRST_FEW(lapsing_policies)}), the first on {MIN(MAP(lapsing_policies, end_date)) | date}."
      advice:
        zh: 请延长保险期间，或将按期续保列为条件。
        en: Extend the cover, or make its renewal a condition.

    - code: support.credit_record
      kind: hard
      severity: high
      name:
        zh: 承租人已查询，且各项查询均无不良记录
        en: The lessee has been searched, and no search is adverse
      holds: AND(COUNT(adverse_searches) = 0, is_searched, ALL(all_searches, search_result = "clean"))
      needs: [credit_report]
      title:
        zh: 征信或涉诉查询有不良记录
        en: A credit search is adverse
      detail:
        zh: 有不良记录的查询有 {COUNT(adverse_searches) | integer} 项，涉及{FIRST_FEW(adverse_searches)}。
        en: "Adverse searches: {COUNT(adverse_searches) | integer}, on {FIRST_FEW(adverse_searches)}."
      advice:
        zh: 请了解其原因、金额，以及是否已结清。
        en: Find out the cause and the amount, and whether it has been settled.

    - code: support.guarantor_searched
      kind: hard
      listedOnly: true
      severity: medium
      name:
        zh: 保证人的征信已查询
        en: Each guarantor has been searched
      each: PARTIES("guarantor")
      holds: is_searched
      needs: [credit_report]
      title:
        zh: 保证人{company}未查询
        en: The guarantor {company} has not been searched
      detail:
        zh: 没有以其为对象且填有结果的查询。
        en: No search names it and has a result.
      advice:
        zh: 请查询其征信，并登记结果。
        en: Search its credit record, and enter the result.

    - code: support.guarantees_to_equity
      kind: hard
      severity: medium
      name:
        zh: 对外担保 ÷ 净资产不高于上限
        en: Guarantees given ÷ equity is within the limit
      holds: OR(guarantees_given = 0, guarantees_given <= total_equity * most_guarantees_to_equity)
      needs: [guarantee_list, statements, balance_sheet]
      title:
        zh: 对外担保相对于净资产偏高
        en: Guarantees given are large against equity
      detail:
        zh: 尚未到期的对外担保 {guarantees_given}，超过所有者权益 {total_equity}的 {most_guarantees_to_equity}。
        en: Guarantees of {guarantees_given} are still running, above {most_guarantees_to_equity} of equity of {total_equity}.
      advice:
        zh: 请了解被担保人的经营和偿债情况，以及是否互保。
        en: Look into whether the debtors can pay, and whether the guarantees are mutual.

    # A schedule may also list bills, bonds and leases, and may be later than the balance sheet. So it is an issue only
    # below the company's own loans, or, without what was drawn since, above every line that could hold debt.
    - code: support.borrowings_listed
      kind: hard
      severity: high
      name:
        zh: 借款明细与资产负债表相符
        en: The schedule of borrowings agrees with the balance sheet
      holds: >-
        AND(OR(listed_borrowings >= reported_loans * (1 - most_borrowings_gap),
        listed_borrowings >= IF(scope = "consolidated", IN_SCOPE("parent", reported_loans), reported_loans) * (1 - most_borrowings_gap)),
        SUM(MAP(FILTER(borrowings, COALESCE(start_date <= period, TRUE())), balance)) <= (1 + most_borrowings_gap) *
        SUM(reported_loans, COALESCE(current_portion_of_long_term_debt, 0), COALESCE(notes_payable, notes_and_accounts_payable, 0),
        COALESCE(bonds_payable, 0), COALESCE(current_lease_liabilities, 0), COALESCE(lease_liabilities, 0), COALESCE(long_term_payables, 0)))
      needs: [borrowing_list, statements, balance_sheet, balance_sheet_lines]
      title:
        zh: 借款明细与资产负债表不符
        en: The schedule of borrowings differs from the balance sheet
      detail:
        zh: 借款明细合计 {listed_borrowings}，{period}报表列示的长短期借款为 {reported_loans}。即使考虑应付票据、债券和租赁负债，差异仍超过 {most_borrowings_gap}。
        en: The schedule adds up to {listed_borrowings}, against loans of {reported_loans} at {period}. Even allowing for bills, bonds and leases, they differ by more than {most_borrowings_gap}.
      advice:
        zh: 请对照征信报告，核实是否有未入账或未列示的借款，或报表日后的还款。
        en: Against the credit report, look for loans that were not booked or not listed, or that were repaid since.

    # A tenth of a point allows for shares that were rounded, as three of 33.33% are.
    - code: support.owners_shares
      kind: hard
      severity: medium
      name:
        zh: 持股比例合计不超过 100%
        en: The owners' shares come to no more than 100%
      holds: owners_shares <= 1.001
      needs: [owner_list]
      title:
        zh: 持股比例合计超过 100%
        en: The owners' shares come to more than 100%
      detail:
        zh: "{COUNT(owners) | integer} 名股东的持股比例合计为 {owners_shares}。"
        en: The shares of {COUNT(owners) | integer} owners add up to {owners_shares}.
      advice:
        zh: 请对照章程和工商登记，核实是否混入了原股东或间接持股。
        en: Against the articles and the companies register, look for former owners or indirect holdings in the list.

    - code: support.owners_complete
      kind: hard
      listedOnly: true
      severity: low
      name:
        zh: 股东已全部列明
        en: Every owner is listed
      holds: owners_shares >= 0.999
      needs: [owner_list]
      title:
        zh: 股东未全部列明
        en: Not every owner is listed
      detail:
        zh: 已列明的股东合计持股 {owners_shares}。
        en: The owners who are listed hold {owners_shares} in all.
      advice:
        zh: 请企业提供完整的股东名册。
        en: Ask the company for the full list.
      asksFor: *owners
