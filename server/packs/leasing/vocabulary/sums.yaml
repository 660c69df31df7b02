sums:
  # Balance sheet
  - total: total_assets
    kind: balance
    add: [total_liabilities, total_equity]
    addOptional: [mezzanine_equity]
    within:
      total_liabilities: [mezzanine_equity]
  - total: total_liabilities_and_equity
    add: [total_liabilities, total_equity]
    addOptional: [mezzanine_equity]
    within:
      total_liabilities: [mezzanine_equity]
  - { total: total_assets, add: [current_assets, non_current_assets] }
  - { total: total_liabilities, add: [current_liabilities, non_current_liabilities] }
  - { total: total_equity, add: [parent_equity, minority_interests] }
  - { total: net_current_assets, add: [current_assets], subtract: [current_liabilities] }
  - { total: assets_less_current_liabilities, add: [non_current_assets, net_current_assets] }
  - { total: total_equity, add: [assets_less_current_liabilities], subtract: [non_current_liabilities] }
  - total: current_assets
    addOptional:
      [
        cash,
        central_bank_balances,
        due_from_banks,
        precious_metals,
        restricted_cash,
        settlement_reserves,
        funds_lent,
        trading_financial_assets,
        derivative_assets,
        notes_and_accounts_receivable,
        notes_receivable,
        accounts_receivable,
        trade_and_other_receivables,
        receivables_financing,
        prepayments,
        premiums_receivable,
        reinsurance_receivable,
        reinsurance_reserves_receivable,
        other_receivables,
        interest_receivable,
        dividends_receivable,
        subsidies_receivable,
        reverse_repurchase_assets,
        inventory,
        contract_assets,
        held_for_sale_assets,
        deferred_expenses,
        tax_recoverable,
        current_portion_of_non_current_assets,
        other_current_assets,
      ]
    within:
      notes_and_accounts_receivable: [notes_receivable, accounts_receivable]
      other_receivables: [interest_receivable, dividends_receivable]
  - total: non_current_assets
    addOptional:
      [
        loans_and_advances,
        debt_investments,
        available_for_sale_assets,
        other_debt_investments,
        held_to_maturity_investments,
        long_term_receivables,
        finance_lease_receivables,
        long_term_equity_investments,
        investments_in_associates,
        investments_in_joint_ventures,
        other_equity_investments,
        other_non_current_financial_assets,
        investment_property,
        fixed_assets,
        construction_in_progress,
        construction_materials,
        fixed_assets_for_disposal,
        biological_assets,
        oil_and_gas_assets,
        right_of_use_assets,
        intangible_assets,
        development_expenditure,
        goodwill,
        long_term_prepaid_expenses,
        deferred_tax_assets,
        other_non_current_assets,
      ]
    within:
      fixed_assets: [fixed_assets_for_disposal]
      construction_in_progress: [construction_materials]
  - total: current_liabilities
    addOptional:
      [
        short_term_borrowings,
        central_bank_borrowings,
        due_to_banks,
        funds_borrowed,
        trading_financial_liabilities,
        derivative_liabilities,
        notes_and_accounts_payable,
        notes_payable,
        accounts_payable,
        trade_and_other_payables,
        advances_from_customers,
        contract_liabilities,
        repurchase_liabilities,
        customer_deposits,
        brokerage_deposits,
        underwriting_proceeds,
        payroll_payable,
        welfare_payable,
        taxes_payable,
        accrued_expenses,
        other_payables,
        interest_payable,
        dividends_payable,
        commissions_payable,
        reinsurance_payable,
        held_for_sale_liabilities,
        current_lease_liabilities,
        current_portion_of_long_term_debt,
        other_current_liabilities,
      ]
    within:
      notes_and_accounts_payable: [notes_payable, accounts_payable]
      other_payables: [interest_payable, dividends_payable]
      payroll_payable: [welfare_payable]
  - total: non_current_liabilities
    addOptional:
      [
        insurance_reserves,
        long_term_borrowings,
        bonds_payable,
        lease_liabilities,
        long_term_payables,
        special_payables,
        long_term_payroll_payable,
        provisions,
        deferred_income,
        deferred_tax_liabilities,
        other_non_current_liabilities,
      ]
    within:
      long_term_payables: [special_payables]
  - total: parent_equity
    otherTotal: total_equity
    addOptional:
      [
        paid_in_capital,
        other_equity_instruments,
        capital_reserve,
        accumulated_other_comprehensive_income,
        special_reserve,
        surplus_reserve,
        general_risk_reserve,
        reserves,
        retained_earnings,
        translation_reserve,
      ]
    subtractOptional: [treasury_shares]

  # Income statement
  - { total: gross_profit, add: [revenue], subtract: [cost_of_sales] }
  - total: operating_profit
    add: [revenue]
    addOptional:
      [other_income, investment_income, exchange_gains, hedging_gains, fair_value_gains, disposal_gains]
    subtractOptional:
      [
        cost_of_sales,
        taxes_and_surcharges,
        selling_expenses,
        administrative_expenses,
        selling_and_administrative_expenses,
        research_expenses,
        finance_costs,
        credit_impairment_losses,
        asset_impairment_losses,
      ]
  - total: total_profit
    add: [operating_profit]
    addOptional: [subsidy_income, non_operating_income]
    subtractOptional: [non_operating_expenses]
  - total: net_profit
    add: [total_profit]
    subtract: [income_tax]
    addOptional: [equity_method_income, discontinued_profit]
    within:
      total_profit: [equity_method_income]
      income_tax: [discontinued_profit]
  - { total: net_profit, add: [parent_net_profit, minority_profit] }
  - { total: net_profit, add: [continuing_profit], addOptional: [discontinued_profit] }
  - { total: total_comprehensive_income, add: [net_profit], addOptional: [other_comprehensive_income] }
  - { total: total_comprehensive_income, add: [parent_comprehensive_income, minority_comprehensive_income] }

  # Cash flow statement. The effect of exchange rates is counted in the net change, or after it.
  - total: operating_cash_inflow
    addOptional:
      [
        cash_from_sales,
        deposits_increase,
        central_bank_borrowings_increase,
        other_institution_funds_increase,
        premiums_received,
        reinsurance_cash_received,
        policyholder_deposits_increase,
        interest_and_fees_received,
        funds_borrowed_increase,
        repurchase_funds_increase,
        brokerage_cash_received,
        tax_refunds,
        other_operating_receipts,
      ]
  - total: operating_cash_outflow
    addOptional:
      [
        cash_paid_for_goods,
        loans_increase,
        bank_deposits_increase,
        claims_cash_paid,
        funds_lent_increase,
        interest_and_fees_paid,
        policyholder_dividends_paid,
        cash_paid_to_employees,
        taxes_paid,
        other_operating_payments,
      ]
  - { total: operating_cash_flow, add: [operating_cash_inflow], subtract: [operating_cash_outflow] }
  - total: investing_cash_inflow
    addOptional:
      [
        investments_recovered,
        investment_income_received,
        asset_disposal_proceeds,
        subsidiary_disposal_proceeds,
        other_investing_receipts,
      ]
  - total: investing_cash_outflow
    addOptional:
      [
        capital_expenditure,
        investments_paid,
        pledged_loans_increase,
        subsidiary_acquisitions,
        other_investing_payments,
      ]
  - { total: investing_cash_flow, add: [investing_cash_inflow], subtract: [investing_cash_outflow] }
  - total: financing_cash_inflow
    addOptional: [capital_received, borrowings_received, bonds_issued, other_financing_receipts]
  - total: financing_cash_outflow
    addOptional:
      [debt_repaid, dividends_and_interest_paid, interest_paid, dividends_paid, other_financing_payments]
    within:
      dividends_and_interest_paid: [interest_paid, dividends_paid]
  - { total: financing_cash_flow, add: [financing_cash_inflow], subtract: [financing_cash_outflow] }
  - total: net_change_in_cash
    kind: cash
    add: [operating_cash_flow, investing_cash_flow, financing_cash_flow]
    addOptional: [exchange_effect]
    within:
      financing_cash_flow: [exchange_effect]
  - total: closing_cash
    kind: cash
    add: [opening_cash, net_change_in_cash]
    addOptional: [exchange_effect]
    within:
      net_change_in_cash: [exchange_effect]
