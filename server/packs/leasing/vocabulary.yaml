# The words by which leasing materials are read. docs/reading.md explains each key.
# Case, width, spacing, punctuation and Traditional characters never matter, so list each wording once.

statements:
  balance_sheet:
    label: { zh: 资产负债表, en: Balance sheet }
    titles:
      [
        资产负债表,
        财务状况表,
        balance sheet,
        balance sheets,
        statement of financial position,
        statements of financial position,
        statements of financial condition,
      ]
    anchors: [total_assets, total_liabilities, total_equity, current_assets, current_liabilities]
  income_statement:
    label: { zh: 利润表, en: Income statement }
    titles:
      [
        利润表,
        损益表,
        收益表,
        利润及利润分配表,
        损益及其他全面收益表,
        全面收益表,
        全面收入表,
        income statement,
        income statements,
        statement of income,
        statements of income,
        statement of operations,
        statements of operations,
        statement of earnings,
        statements of earnings,
        statement of profit or loss,
        statements of profit or loss,
        statement of comprehensive income,
        statements of comprehensive income,
        profit and loss,
        profit & loss,
        profit and loss account,
        profit and loss statement,
        profit or loss,
        p&l,
      ]
    anchors: [revenue, total_profit, net_profit]
  cash_flow_statement:
    label: { zh: 现金流量表, en: Cash flow statement }
    titles:
      [
        现金流量表,
        现金流表,
        cash flow statement,
        cash flow statements,
        cash flows statement,
        statement of cash flows,
        statements of cash flows,
        statement of cash flow,
        cash flow,
        cash flows,
      ]
    anchors: [operating_cash_flow, investing_cash_flow, financing_cash_flow]

items:
  cash:
    label: { zh: 货币资金, en: Cash }
    statement: balance_sheet
    names:
      [
        货币资金,
        现金及现金等价物,
        现金及现金等值,
        现金及等同现金,
        现金及约当现金,
        银行结余及现金,
        现金及银行结余,
        现金及银行存款,
        银行存款及现金,
        cash and cash equivalents,
        cash and equivalents,
        cash and bank balances,
        bank balances and cash,
        cash at bank and on hand,
        cash at bank and in hand,
        cash at bank,
        cash and bank,
        monetary funds,
        cash,
      ]
    prose: [货币资金, cash and cash equivalents]
  trading_financial_assets:
    label: { zh: 交易性金融资产, en: Trading financial assets }
    statement: balance_sheet
    names: [交易性金融资产, 短期投资, financial assets held for trading, short-term investments]
  notes_receivable:
    label: { zh: 应收票据, en: Notes receivable }
    statement: balance_sheet
    names: [应收票据, notes receivable, bills receivable]
  accounts_receivable:
    label: { zh: 应收账款, en: Accounts receivable }
    statement: balance_sheet
    names:
      [
        应收账款,
        应收账款净额,
        应收贸易账款,
        贸易应收款项,
        贸易应收款,
        贸易应收账款,
        应收贸易款项,
        accounts receivable,
        account receivable,
        trade receivables,
        trade accounts receivable,
        accounts receivable trade,
        trade debtors,
        receivables,
      ]
    prose: [应收账款, accounts receivable, trade receivables]
  prepayments:
    label: { zh: 预付款项, en: Prepayments }
    statement: balance_sheet
    names: [预付款项, 预付账款, prepayments, prepaid expenses, advances to suppliers]
  other_receivables:
    label: { zh: 其他应收款, en: Other receivables }
    statement: balance_sheet
    names: [其他应收款合计, 其他应收款, other receivables]
  inventory:
    label: { zh: 存货, en: Inventory }
    statement: balance_sheet
    names: [存货, 存货净额, inventories, inventory, total inventories, merchandise inventories, stocks]
    prose: [存货, inventories, inventory]
  contract_assets:
    label: { zh: 合同资产, en: Contract assets }
    statement: balance_sheet
    names: [合同资产, 合约资产, contract assets]
  other_current_assets:
    label: { zh: 其他流动资产, en: Other current assets }
    statement: balance_sheet
    names: [其他流动资产, other current assets]
  current_assets:
    label: { zh: 流动资产合计, en: Current assets }
    statement: balance_sheet
    names:
      [
        流动资产合计,
        流动资产总额,
        流动资产总值,
        流动资产总计,
        流动资产小计,
        总流动资产,
        total current assets,
        current assets total,
        流动资产,
        current assets,
      ]
    prose: [流动资产合计, 流动资产总额, 流动资产, total current assets, current assets]
  long_term_equity_investments:
    label: { zh: 长期股权投资, en: Long-term equity investments }
    statement: balance_sheet
    names: [长期股权投资, long-term equity investments]
  investment_property:
    label: { zh: 投资性房地产, en: Investment property }
    statement: balance_sheet
    names: [投资性房地产, 投资物业, investment property, investment properties]
  fixed_assets:
    label: { zh: 固定资产, en: Fixed assets }
    statement: balance_sheet
    names:
      [
        固定资产,
        固定资产账面价值,
        固定资产净额,
        固定资产净值,
        物业、厂房及设备,
        物业、机器及设备,
        不动产、厂房及设备,
        property plant and equipment,
        property and equipment,
        fixed assets,
      ]
  construction_in_progress:
    label: { zh: 在建工程, en: Construction in progress }
    statement: balance_sheet
    names: [在建工程, construction in progress]
  right_of_use_assets:
    label: { zh: 使用权资产, en: Right-of-use assets }
    statement: balance_sheet
    names: [使用权资产, right-of-use assets]
  intangible_assets:
    label: { zh: 无形资产, en: Intangible assets }
    statement: balance_sheet
    names: [无形资产, intangible assets]
  goodwill:
    label: { zh: 商誉, en: Goodwill }
    statement: balance_sheet
    names: [商誉, goodwill]
  other_non_current_assets:
    label: { zh: 其他非流动资产, en: Other non-current assets }
    statement: balance_sheet
    names: [其他非流动资产, other non-current assets]
  non_current_assets:
    label: { zh: 非流动资产合计, en: Non-current assets }
    statement: balance_sheet
    names:
      [
        非流动资产合计,
        非流动资产总额,
        非流动资产总值,
        非流动资产总计,
        非流动资产小计,
        total non-current assets,
        非流动资产,
        non-current assets,
      ]
    prose: [非流动资产合计, 非流动资产, total non-current assets, non-current assets]
  total_assets:
    label: { zh: 资产总计, en: Total assets }
    statement: balance_sheet
    names: [资产总计, 资产合计, 资产总额, 资产总值, 总资产, 资产总数, total assets, assets total]
    prose: [资产总额, 资产总计, 资产合计, 资产总值, 总资产, 全部资产, 资产总规模, 资产规模, total assets]
  short_term_borrowings:
    label: { zh: 短期借款, en: Short-term borrowings }
    statement: balance_sheet
    names:
      [短期借款, 短期贷款, short-term borrowings, short-term loans, short-term bank loans, short-term debt]
    prose: [短期借款, short-term borrowings]
  notes_payable:
    label: { zh: 应付票据, en: Notes payable }
    statement: balance_sheet
    names: [应付票据, notes payable, bills payable]
  accounts_payable:
    label: { zh: 应付账款, en: Accounts payable }
    statement: balance_sheet
    names:
      [
        应付账款,
        应付贸易账款,
        贸易应付款项,
        贸易应付款,
        accounts payable,
        trade payables,
        trade accounts payable,
        trade creditors,
      ]
    prose: [应付账款, accounts payable, trade payables]
  advances_from_customers:
    label: { zh: 预收款项, en: Advances from customers }
    statement: balance_sheet
    names: [预收款项, 预收账款, advances from customers]
  contract_liabilities:
    label: { zh: 合同负债, en: Contract liabilities }
    statement: balance_sheet
    names: [合同负债, 合约负债, contract liabilities]
  payroll_payable:
    label: { zh: 应付职工薪酬, en: Payroll payable }
    statement: balance_sheet
    names: [应付职工薪酬, employee benefits payable, payroll payable]
  taxes_payable:
    label: { zh: 应交税费, en: Taxes payable }
    statement: balance_sheet
    names: [应交税费, 应交税金, taxes payable]
  other_payables:
    label: { zh: 其他应付款, en: Other payables }
    statement: balance_sheet
    names: [其他应付款合计, 其他应付款, other payables]
  current_portion_of_long_term_debt:
    label: { zh: 一年内到期的非流动负债, en: Non-current liabilities due within a year }
    statement: balance_sheet
    names:
      [
        一年内到期的非流动负债,
        一年内到期的长期负债,
        current portion of long-term debt,
        non-current liabilities due within one year,
      ]
  other_current_liabilities:
    label: { zh: 其他流动负债, en: Other current liabilities }
    statement: balance_sheet
    names: [其他流动负债, other current liabilities]
  current_liabilities:
    label: { zh: 流动负债合计, en: Current liabilities }
    statement: balance_sheet
    names:
      [
        流动负债合计,
        流动负债总额,
        流动负债总值,
        流动负债总计,
        流动负债小计,
        总流动负债,
        total current liabilities,
        current liabilities total,
        流动负债,
        current liabilities,
      ]
    prose: [流动负债合计, 流动负债总额, 流动负债, total current liabilities, current liabilities]
  long_term_borrowings:
    label: { zh: 长期借款, en: Long-term borrowings }
    statement: balance_sheet
    names:
      [
        长期借款,
        长期贷款,
        long-term borrowings,
        long-term loans,
        long-term bank loans,
        long-term debt net of current portion,
        long-term debt,
      ]
    prose: [长期借款, long-term borrowings]
  bonds_payable:
    label: { zh: 应付债券, en: Bonds payable }
    statement: balance_sheet
    names: [应付债券, bonds payable]
  long_term_payables:
    label: { zh: 长期应付款, en: Long-term payables }
    statement: balance_sheet
    names: [长期应付款, long-term payables]
  other_non_current_liabilities:
    label: { zh: 其他非流动负债, en: Other non-current liabilities }
    statement: balance_sheet
    names: [其他非流动负债, other non-current liabilities]
  non_current_liabilities:
    label: { zh: 非流动负债合计, en: Non-current liabilities }
    statement: balance_sheet
    names:
      [
        非流动负债合计,
        非流动负债总额,
        非流动负债总计,
        非流动负债小计,
        长期负债合计,
        total non-current liabilities,
        total long-term liabilities,
        非流动负债,
        non-current liabilities,
      ]
    prose: [非流动负债合计, 非流动负债, total non-current liabilities, non-current liabilities]
  total_liabilities:
    label: { zh: 负债合计, en: Total liabilities }
    statement: balance_sheet
    names: [负债合计, 负债总计, 负债总额, 负债总值, 总负债, total liabilities, liabilities total]
    prose: [负债总额, 负债合计, 负债总计, 总负债, 全部负债, 负债总规模, 负债规模, 负债, total liabilities]
  paid_in_capital:
    label: { zh: 实收资本, en: Paid-in capital }
    statement: balance_sheet
    names: [实收资本, 股本, share capital, paid-in capital, issued capital]
  capital_reserve:
    label: { zh: 资本公积, en: Capital reserve }
    statement: balance_sheet
    names: [资本公积, 资本公积金, capital reserve, additional paid-in capital]
  surplus_reserve:
    label: { zh: 盈余公积, en: Surplus reserve }
    statement: balance_sheet
    names: [盈余公积, 盈余公积金, surplus reserve]
  retained_earnings:
    label: { zh: 未分配利润, en: Retained earnings }
    statement: balance_sheet
    names:
      [未分配利润, 保留盈利, 保留溢利, 留存收益, retained earnings, retained profits, undistributed profit]
  parent_equity:
    label: { zh: 归属于母公司所有者权益, en: Equity attributable to owners of the parent }
    statement: balance_sheet
    names:
      [
        归属*权益合计,
        归属*权益,
        归属*净资产,
        "*应占权益",
        "*应占权益总额",
        归母净资产,
        "*equity attributable to*",
      ]
  minority_interests:
    label: { zh: 少数股东权益, en: Non-controlling interests }
    statement: balance_sheet
    names:
      [
        少数股东权益,
        非控股权益,
        非控制性权益,
        非控制权益,
        non-controlling interests,
        non-controlling interest,
        minority interests,
        minority interest,
      ]
  total_equity:
    label: { zh: 所有者权益合计, en: Total equity }
    statement: balance_sheet
    names:
      [
        所有者权益合计,
        股东权益合计,
        所有者权益总计,
        股东权益总计,
        所有者权益总额,
        股东权益总额,
        权益总额,
        权益合计,
        权益总计,
        权益总值,
        总权益,
        净资产合计,
        total equity,
        total owners' equity,
        total equity including non-controlling interests,
        净资产,
        资产净值,
        资产净额,
        所有者权益,
        net assets,
      ]
    looseNames:
      [
        股东权益,
        total shareholders' equity,
        total stockholders' equity,
        total shareowners' equity,
        shareholders' equity,
        stockholders' equity,
        owners' equity,
        equity,
      ]
    prose:
      [
        所有者权益合计,
        所有者权益总额,
        所有者权益,
        股东权益合计,
        股东权益,
        权益总额,
        权益合计,
        股东权益总额,
        所有者权益（或股东权益）合计,
        净资产,
        total equity,
        total shareholders' equity,
        total owners' equity,
        shareholders' equity,
        owners' equity,
        net assets,
        equity,
      ]
  total_liabilities_and_equity:
    label: { zh: 负债和所有者权益总计, en: Total liabilities and equity }
    statement: balance_sheet
    names:
      [
        负债和*权益总计,
        负债和*权益合计,
        负债及*权益总计,
        负债及*权益合计,
        负债及*权益总额,
        负债与*权益总计,
        负债与*权益合计,
        权益及负债总额,
        "*权益及负债总计",
        "*权益和负债总计",
        总权益及负债,
        total liabilities and*equity,
        total liabilities*interests and*equity,
        total*equity and liabilities,
      ]
  revenue:
    label: { zh: 营业收入, en: Revenue }
    statement: income_statement
    names:
      [
        营业收入,
        营业收入合计,
        total revenue,
        total revenues,
        total net revenue,
        total net revenues,
        total net sales,
        total operating revenue,
        total operating revenues,
        operating revenue,
        operating revenues,
        营业额,
        revenue,
        revenues,
        net sales,
        net revenue,
        net revenues,
        sales revenue,
        turnover,
        营业总收入,
      ]
    looseNames: [收入总额, 总收入, 收入合计, 收入, 收益, 主营业务收入, 销售收入, sales]
    prose:
      [
        营业收入,
        营业总收入,
        营收,
        销售额,
        销售总额,
        收入总额,
        总收入,
        销售收入,
        营业额,
        收入,
        total revenue,
        operating revenue,
        revenues,
        revenue,
        net sales,
        turnover,
      ]
  cost_of_sales:
    label: { zh: 营业成本, en: Cost of sales }
    statement: income_statement
    names:
      [
        营业成本,
        销售成本,
        total cost of sales,
        total cost of revenue,
        total cost of revenues,
        cost of sales,
        cost of goods sold,
        cost of revenue,
        cost of revenues,
      ]
    looseNames: [主营业务成本, operating costs]
    prose: [营业成本, cost of sales]
    cost: always
  taxes_and_surcharges:
    label: { zh: 税金及附加, en: Taxes and surcharges }
    statement: income_statement
    names: [税金及附加, 营业税金及附加, taxes and surcharges]
    cost: always
  selling_expenses:
    label: { zh: 销售费用, en: Selling expenses }
    statement: income_statement
    names: [销售费用, 营业费用, 销售及分销开支, selling expenses, selling and distribution expenses]
    cost: always
  administrative_expenses:
    label: { zh: 管理费用, en: Administrative expenses }
    statement: income_statement
    names: [管理费用, 行政开支, administrative expenses, general and administrative expenses]
    cost: always
  research_expenses:
    label: { zh: 研发费用, en: Research and development expenses }
    statement: income_statement
    names:
      [
        研发费用,
        研发开支,
        research and development expenses,
        research and development costs,
        research and development,
      ]
    cost: always
  finance_costs:
    label: { zh: 财务费用, en: Finance costs }
    statement: income_statement
    names: [财务费用, 融资成本, 财务成本, finance costs, finance expenses, financial expenses]
    cost: usually
  interest_expense:
    label: { zh: 利息费用, en: Interest expense }
    statement: income_statement
    names: [利息费用, interest expense, interest expenses]
    cost: always
  operating_profit:
    label: { zh: 营业利润, en: Operating profit }
    statement: income_statement
    names:
      [
        营业利润,
        经营溢利,
        经营利润,
        经营盈利,
        operating profit,
        operating income,
        income from operations,
        profit from operations,
      ]
    lossNames: [营业亏损, 经营亏损, operating loss, loss from operations]
  total_profit:
    label: { zh: 利润总额, en: Profit before tax }
    statement: income_statement
    names:
      [
        利润总额,
        税前利润,
        除税前溢利,
        除税前利润,
        除税前盈利,
        除所得税前溢利,
        除所得税前利润,
        税前净利,
        profit before tax,
        profit before taxation,
        profit before income tax,
        income before income taxes,
        income before taxes,
        income before provision for income taxes,
        earnings before income taxes,
        total profit,
      ]
    lossNames:
      [
        亏损总额,
        除税前亏损,
        loss before tax,
        loss before taxation,
        loss before income tax,
        loss before income taxes,
      ]
    prose: [利润总额, profit before tax]
  income_tax:
    label: { zh: 所得税费用, en: Income tax }
    statement: income_statement
    names:
      [
        所得税费用,
        所得税,
        所得税开支,
        income tax expense,
        income tax expenses,
        income tax,
        income taxes,
        provision for income taxes,
        taxation,
      ]
    cost: usually
  net_profit:
    label: { zh: 净利润, en: Net profit }
    statement: income_statement
    names:
      [
        净利润,
        net income including*,
        net earnings including*,
        net income before*non-controlling interests,
        consolidated net income,
        年内溢利,
        年度溢利,
        本年度溢利,
        期内溢利,
        本期溢利,
        年内利润,
        年度利润,
        期内利润,
        年度盈利,
        年内盈利,
        期内盈利,
        本期净利,
        税后利润,
        净利,
        net profit,
        profit for the year,
        profit for the period,
        profit for the financial year,
        net profit for the year,
        net profit for the period,
        profit after tax,
        net profit after tax,
      ]
    looseNames: [net income, net earnings]
    lossNames:
      [
        净亏损,
        亏损,
        年内亏损,
        年度亏损,
        本年度亏损,
        期内亏损,
        net loss,
        loss for the year,
        loss for the period,
        net loss for the year,
      ]
    prose:
      [
        净利润,
        税后净利润,
        税后净利,
        净利,
        纯利润,
        税后利润,
        net profit,
        net income,
        profit after tax,
        profit for the year,
      ]
  parent_net_profit:
    label: { zh: 归属于母公司所有者的净利润, en: Net profit attributable to owners of the parent }
    statement: income_statement
    names:
      [
        归属于母公司所有者的净利润,
        归属于母公司股东的净利润,
        归属于上市公司股东的净利润,
        归属于母公司的净利润,
        归母净利润,
        profit attributable to owners of the parent,
        profit attributable to owners of the company,
      ]
  minority_profit:
    label: { zh: 少数股东损益, en: Profit attributable to non-controlling interests }
    statement: income_statement
    names:
      [
        少数股东损益,
        net income attributable to non-controlling interests,
        profit attributable to non-controlling interests,
      ]
  cash_from_sales:
    label: { zh: 销售商品、提供劳务收到的现金, en: Cash received from customers }
    statement: cash_flow_statement
    names:
      [
        销售商品、提供劳务收到的现金,
        销售产成品、商品、提供劳务收到的现金,
        cash received from sales of goods and rendering of services,
        cash received from customers,
        cash receipts from customers,
      ]
  operating_cash_inflow:
    label: { zh: 经营活动现金流入小计, en: Operating cash inflows }
    statement: cash_flow_statement
    names: [经营活动现金流入小计, subtotal of cash inflows from operating activities]
  operating_cash_outflow:
    label: { zh: 经营活动现金流出小计, en: Operating cash outflows }
    statement: cash_flow_statement
    names: [经营活动现金流出小计, subtotal of cash outflows from operating activities]
    cost: always
  operating_cash_flow:
    label: { zh: 经营活动产生的现金流量净额, en: Net cash from operating activities }
    statement: cash_flow_statement
    names:
      [
        经营活动*现金流量净额,
        经营活动*现金净额,
        经营活动*现金流净额,
        经营活动*现金净流量,
        经营活动*净现金流量,
        经营活动*净现金流,
        经营活动*现金流入净额,
        经营业务*现金净额,
        经营业务*现金流量净额,
        经营性现金流量净额,
        经营性现金流净额,
        经营性净现金流,
        经营性现金净流量,
        net cash*operating activities,
        cash provided by operating activities,
        cash generated by operating activities,
        operating cash flow,
        net operating cash flow,
        营业活动之净现金流入,
      ]
    looseNames:
      [
        cash flow from operating activities,
        cash flows from operating activities,
        经营活动现金流,
        经营性现金流,
      ]
    lossNames:
      [
        经营活动所用现金净额,
        经营活动现金净流出,
        net cash used in operating activities,
        net cash outflow from operating activities,
      ]
    prose:
      [
        经营活动产生的现金流量净额,
        经营活动现金流量净额,
        经营活动现金流净额,
        经营活动现金净流量,
        经营活动净现金流,
        经营性现金流量净额,
        经营性现金流净额,
        经营性净现金流,
        net cash from operating activities,
        net cash flow from operating activities,
        net cash provided by operating activities,
        net cash generated from operating activities,
        operating cash flow,
      ]
  investing_cash_flow:
    label: { zh: 投资活动产生的现金流量净额, en: Net cash from investing activities }
    statement: cash_flow_statement
    names:
      [
        投资活动*现金流量净额,
        投资活动*现金净额,
        投资活动*现金流净额,
        投资活动*现金净流量,
        投资活动*净现金流量,
        投资活动*净现金流,
        投资活动*现金流入净额,
        投资业务*现金净额,
        投资业务*现金流量净额,
        投资性现金流量净额,
        投资性现金流净额,
        投资性净现金流,
        投资性现金净流量,
        net cash*investing activities,
        cash provided by investing activities,
        cash generated by investing activities,
        investing cash flow,
        net investing cash flow,
      ]
    looseNames:
      [
        cash flow from investing activities,
        cash flows from investing activities,
        投资活动现金流,
        投资性现金流,
      ]
    lossNames:
      [
        投资活动所用现金净额,
        投资活动现金净流出,
        net cash used in investing activities,
        net cash outflow from investing activities,
      ]
    prose:
      [
        投资活动产生的现金流量净额,
        投资活动现金流量净额,
        投资活动现金流净额,
        投资活动现金净流量,
        投资活动净现金流,
        投资性现金流量净额,
        投资性现金流净额,
        投资性净现金流,
        net cash from investing activities,
        net cash flow from investing activities,
        net cash provided by investing activities,
        net cash generated from investing activities,
        investing cash flow,
      ]
  financing_cash_flow:
    label: { zh: 筹资活动产生的现金流量净额, en: Net cash from financing activities }
    statement: cash_flow_statement
    names:
      [
        筹资活动*现金流量净额,
        筹资活动*现金净额,
        筹资活动*现金流净额,
        筹资活动*现金净流量,
        筹资活动*净现金流量,
        筹资活动*净现金流,
        筹资活动*现金流入净额,
        融资活动*现金净额,
        融资活动*现金流量净额,
        筹资性现金流量净额,
        筹资性现金流净额,
        筹资性净现金流,
        筹资性现金净流量,
        net cash*financing activities,
        cash provided by financing activities,
        cash generated by financing activities,
        financing cash flow,
        net financing cash flow,
      ]
    looseNames:
      [
        cash flow from financing activities,
        cash flows from financing activities,
        筹资活动现金流,
        筹资性现金流,
      ]
    lossNames:
      [
        筹资活动所用现金净额,
        筹资活动现金净流出,
        net cash used in financing activities,
        net cash outflow from financing activities,
      ]
    prose:
      [
        筹资活动产生的现金流量净额,
        筹资活动现金流量净额,
        筹资活动现金流净额,
        筹资活动现金净流量,
        筹资活动净现金流,
        筹资性现金流量净额,
        筹资性现金流净额,
        筹资性净现金流,
        net cash from financing activities,
        net cash flow from financing activities,
        net cash provided by financing activities,
        net cash generated from financing activities,
        financing cash flow,
      ]
  exchange_effect:
    label: { zh: 汇率变动对现金的影响, en: Effect of exchange rates on cash }
    statement: cash_flow_statement
    names: [汇率变动*影响, effect of*exchange rate*]
  net_change_in_cash:
    label: { zh: 现金及现金等价物净增加额, en: Net change in cash }
    statement: cash_flow_statement
    names:
      [
        现金及现金等价物净增加额,
        现金及现金等价物增加净额,
        现金净增加额,
        net increase in cash*,
        net change in cash*,
      ]
    lossNames: [net decrease in cash*]
  opening_cash:
    label: { zh: 期初现金及现金等价物余额, en: Cash at the start of the period }
    statement: cash_flow_statement
    names: [期初现金及现金等价物余额, 年初现金及现金等价物余额, 期初现金余额, cash*beginning of*]
  closing_cash:
    label: { zh: 期末现金及现金等价物余额, en: Cash at the end of the period }
    statement: cash_flow_statement
    names: [期末现金及现金等价物余额, 年末现金及现金等价物余额, 期末现金余额, cash*end of*]

sums:
  - { total: total_assets, add: [total_liabilities, total_equity] }
  - { total: total_liabilities_and_equity, add: [total_liabilities, total_equity] }
  - { total: total_assets, add: [current_assets, non_current_assets] }
  - { total: total_liabilities, add: [current_liabilities, non_current_liabilities] }
  - { total: total_equity, add: [parent_equity, minority_interests] }
  - { total: net_profit, add: [total_profit], subtract: [income_tax] }
  - { total: net_profit, add: [parent_net_profit, minority_profit] }
  - { total: operating_cash_flow, add: [operating_cash_inflow], subtract: [operating_cash_outflow] }
  - { total: net_change_in_cash, add: [operating_cash_flow, investing_cash_flow, financing_cash_flow] }
  - { total: closing_cash, add: [opening_cash, net_change_in_cash] }

registers:
  assets:
    label: { zh: 租赁物清单, en: The list of leased assets }
    fields:
      name:
        label: { zh: 名称, en: Name }
        type: text
        headers:
          [
            设备名称,
            租赁物名称,
            资产名称,
            固定资产名称,
            机器名称,
            机器设备名称,
            车辆名称,
            标的物名称,
            标的名称,
            租赁设备名称,
            租赁资产名称,
            货物名称,
            物品名称,
            产品名称,
            品名,
            设备名称及*,
            名称及*,
            租赁设备,
            equipment name,
            asset name,
            machine name,
            item name,
            equipment description,
            asset description,
            item description,
            equipment,
            machine,
          ]
        looseHeaders: [名称, 租赁物, 设备, description, asset, name, item]
      model:
        label: { zh: 规格型号, en: Model }
        type: text
        headers:
          [
            规格型号,
            型号规格,
            设备型号,
            型号,
            规格,
            model,
            model no,
            model number,
            make and model,
            make/model,
            specification,
          ]
      serial:
        label: { zh: 出厂编号, en: Serial number }
        type: text
        headers:
          [
            出厂编号,
            出厂编码,
            出厂序列号,
            出厂号,
            设备序列号,
            产品序列号,
            序列号,
            序列编号,
            机身编号,
            机身编码,
            机身号,
            铭牌编号,
            铭牌号,
            制造编号,
            制造号,
            生产编号,
            唯一编号,
            唯一编码,
            "*识别码",
            机器编号,
            整机编号,
            车架号,
            车辆识别代号,
            识别号,
            "*序列号*",
            "*出厂编号*",
            serial number,
            serial no,
            serial,
            s/n,
            sn码,
            sn号,
            vin,
            chassis number,
            "*serial*",
            设备编号,
            产品编号,
            设备编码,
            机号,
            equipment no,
            equipment id,
            machine no,
            资产编号,
            资产编码,
            固定资产编号,
            租赁物编号,
            asset number,
            asset no,
            asset id,
            asset tag,
          ]
      invoice:
        label: { zh: 发票号码, en: Invoice number }
        type: text
        headers:
          [发票号码, 发票号, 发票编号, "*发票号*", 发票, invoice number, invoice no, invoice ref, invoice]
      quantity:
        label: { zh: 数量, en: Quantity }
        type: text
        headers: [数量, 台数, quantity, qty, units]
      original_value:
        label: { zh: 原值, en: Original cost }
        type: amount
        headers:
          [
            账面原值,
            账面价值原值,
            原值,
            资产原值,
            设备原值,
            固定资产原值,
            购置原值,
            购置金额,
            购置价格,
            购置价,
            购置成本,
            发票金额,
            original cost,
            original value,
            historical cost,
            acquisition cost,
            purchase price,
            purchase cost,
            gross book value,
            invoice amount,
            cost,
          ]
      net_book_value:
        label: { zh: 账面净值, en: Net book value }
        type: amount
        headers:
          [
            账面净值,
            账面价值净值,
            账面净额,
            资产净值,
            设备净值,
            固定资产净值,
            净值,
            净额,
            "*账面净值",
            账面价值,
            账面值,
            net book value,
            nbv,
            book value net,
            carrying amount,
            carrying value,
            book value,
            net value,
          ]
      appraised_value:
        label: { zh: 评估价值, en: Appraised value }
        type: amount
        headers:
          [
            评估净值,
            评估价值净值,
            评估值净值,
            评估结果净值,
            评估净额,
            评估市值,
            评估现值,
            评估价值,
            评估值,
            评估价,
            评估金额,
            评估价格,
            评估总价,
            评估作价,
            "*评估净值",
            "*评估价值",
            "*评估值",
            评估*价值,
            估值,
            市场价值,
            公允价值,
            appraised net value,
            appraised value net,
            appraised value,
            appraisal value,
            appraised amount,
            apprais*value,
            appraised,
            appraisal,
            valuation,
            assessed value,
            fair market value,
            market value,
            fair value,
          ]
    identity:
      unique: serial
      shared: invoice
      name: name
      values: [appraised_value, net_book_value, original_value]
    numberHeaders:
      words: [号, 码, 标识, "no", number, id, code, tag]
      except:
        [
          序号,
          行号,
          型号,
          图号,
          批,
          合同,
          订单,
          凭证,
          单号,
          物料,
          类,
          科目,
          厂房,
          车间,
          证,
          电话,
          contract,
          order,
          batch,
          lot,
          part,
          voucher,
        ]
    closingRows:
      [
        合计,
        总计,
        小计,
        共计,
        累计,
        总额,
        汇总,
        制表,
        制表人,
        填表人,
        填表日期,
        编制人,
        审核,
        审核人,
        复核,
        复核人,
        负责人,
        经办人,
        评估人员,
        签字,
        盖章,
        注,
        备注,
        说明,
        以下空白,
        total,
        totals,
        subtotal,
        sub-total,
        grand total,
        prepared by,
        checked by,
        reviewed by,
        approved by,
        signed,
        signature,
        note,
        notes,
      ]
    placeholders:
      [
        无,
        暂无,
        没有,
        不详,
        未知,
        待补,
        待补充,
        待定,
        待提供,
        未提供,
        缺失,
        缺,
        无编号,
        无铭牌,
        无发票,
        不适用,
        自制,
        n/a,
        nil,
        none,
        "null",
        tbd,
        tbc,
        unknown,
        pending,
        not available,
        "0",
      ]

roles:
  lessee:
    label: { zh: 承租人, en: Lessee }
    names: [承租人, 承租方, 承租企业, 承租单位, 承租主体, 申请人, 申请企业, lessee, applicant]
  guarantor:
    label: { zh: 担保人, en: Guarantor }
    names:
      [
        担保人,
        保证人,
        担保方,
        保证方,
        担保单位,
        担保企业,
        担保公司,
        担保主体,
        保证单位,
        保证企业,
        增信方,
        guarantor,
      ]
    topics: [担保, 保证, 增信, guarantee, guarantees, guaranteed, credit support]
  owner:
    label: { zh: 股东, en: Owner }
    names:
      [控股股东, 大股东, 实际控制人, 实控人, controlling shareholder, majority shareholder, sole shareholder]
  other:
    label: { zh: 其他, en: Other }

underReviewRole: lessee

kinds:
  due_diligence:
    label: { zh: 尽职调查报告, en: Due diligence report }
    titles: [尽职调查, 尽调, 调查报告, due diligence]
    subjectRole: lessee
    secondHand: true
  appraisal:
    label: { zh: 评估报告, en: Appraisal report }
    titles: [评估报告, appraisal report, valuation report]
    secondHand: true
  balance_sheet:
    label: { zh: 资产负债表, en: Balance sheet }
    holds: [balance_sheet]
  income_statement:
    label: { zh: 利润表, en: Income statement }
    holds: [income_statement]
  cash_flow_statement:
    label: { zh: 现金流量表, en: Cash flow statement }
    holds: [cash_flow_statement]
  financial_statements:
    label: { zh: 财务报表, en: Financial statements }
    titles:
      [
        年度报告,
        季度报告,
        中期报告,
        审计报告,
        annual report,
        interim report,
        quarterly report,
        form 10-k,
        form 10-q,
        form 20-f,
      ]
    holds: [balance_sheet, income_statement, cash_flow_statement]
  equipment_list:
    label: { zh: 设备清单, en: Equipment list }
    holds: [assets]

prose:
  self:
    [
      本公司,
      本集团,
      本企业,
      我公司,
      我司,
      公司,
      企业,
      借款人,
      融资人,
      融资方,
      the borrower,
      the company,
      the group,
      the business,
      we,
      our,
    ]
  selfAsSubject: [客户]
  pronouns:
    [
      该客户,
      该公司,
      该企业,
      该集团,
      该单位,
      其,
      it,
      its,
      this company,
      that company,
      the latter,
      which,
      whose,
    ]
  strangers:
    [
      子公司,
      孙公司,
      分公司,
      参股公司,
      联营,
      合营,
      合资公司,
      关联方,
      关联公司,
      关联企业,
      母公司,
      股东,
      集团公司,
      同行,
      同业,
      行业,
      可比公司,
      竞争对手,
      供应商,
      最大客户,
      主要客户,
      下游客户,
      出租人,
      标的公司,
      目标公司,
      被投资,
      被购买方,
      分部,
      板块,
      事业部,
      subsidiary,
      subsidiaries,
      affiliate,
      associate,
      joint venture,
      parent,
      shareholder,
      peer,
      peers,
      competitor,
      competitors,
      industry,
      supplier,
      suppliers,
      largest customer,
      main customer,
      main customers,
      lessor,
      segment,
      division,
      acquiree,
    ]
  counterparties:
    [
      供应商,
      最大客户,
      主要客户,
      下游客户,
      竞争对手,
      supplier,
      suppliers,
      largest customer,
      main customer,
      main customers,
      competitor,
      competitors,
    ]
  advisers:
    [会计师事务所, 评估, 律师事务所, 融资租赁, 金融租赁, leasing, appraisal, appraisers, valuers, accountants]
  hypothetical:
    [
      预计,
      预测,
      预期,
      预算,
      计划,
      目标,
      力争,
      争取,
      有望,
      将达,
      将增,
      将为,
      将升,
      将降,
      将实现,
      假设,
      假定,
      如果,
      若,
      承诺,
      测算,
      模拟,
      备考,
      不得,
      须,
      完成后,
      建成后,
      达产后,
      投放后,
      expect,
      expects,
      expected,
      forecast,
      forecasts,
      projected,
      projects,
      budget,
      budgeted,
      target,
      targets,
      plans,
      will,
      would,
      if,
      assuming,
      pro forma,
      must,
      shall,
      covenant,
    ]
  qualifiers:
    [
      有息,
      带息,
      或有,
      刚性,
      金融,
      利息,
      其他,
      受限,
      归母,
      归属,
      扣非,
      扣除,
      平均,
      人均,
      新增,
      净,
      主营,
      对外,
      逾期,
      出口,
      内销,
      外销,
      月均,
      申报,
      开票,
      前五,
      占,
      年均,
      年累计,
      other,
      deferred,
      restricted,
      average,
      adjusted,
      attributable,
    ]
  fillers:
    [
      实现,
      完成,
      取得,
      录得,
      分别,
      依次,
      合计,
      总共,
      最终,
      实际,
      已,
      再,
      会计,
      最近一个,
      虽然,
      虽,
      尽管,
      却,
      然而,
      不过,
      但是,
      加上,
      同样,
      继,
      仍,
      也,
      亦,
      又,
      并,
      还,
      了,
      有,
      现有,
      自身,
      本身,
      整体,
      总体,
      全口径,
      对应,
      相应,
      另,
      形成,
      确认,
      产生,
      发生,
      出现,
      报告,
      账载,
      列报,
      因此,
      故,
      导致,
      使得,
      致使,
      带动,
      达成,
      创造,
      获得,
      拥有,
      累计,
      共计,
      共,
      全年,
      当年,
      当期,
      本期,
      本年,
      年度,
      期末,
      年末,
      账面,
      其中,
      的,
      和,
      及,
      与,
      而,
      但,
      则,
      且,
      为,
      显示,
      列示,
      记载,
      披露,
      称,
      口径,
      合并,
      报表,
      审计,
      审定,
      同时,
      此外,
      另外,
      止,
      内,
      时,
      日,
      a,
      an,
      the,
      and,
      with,
      while,
      whereas,
      but,
      had,
      has,
      have,
      was,
      were,
      reported,
      recorded,
      posted,
      generated,
      achieved,
      earned,
      made,
      held,
      showed,
      show,
      shows,
      of,
      on,
      in,
      that,
      against,
      to,
      audited,
      unaudited,
      consolidated,
      annual,
      year,
      total,
      including,
      also,
      carried,
      booked,
      closed,
      delivered,
      respectively,
    ]
