id: leasing
title: { zh: 融资租赁, en: Financial lease }

terms:
  - name: amount
    type: money
    required: true
    label: { zh: 融资金额, en: Amount financed }
  - name: currency
    type: choice
    default: CNY
    label: { zh: 币种, en: Currency }
    options:
      CNY: { zh: 人民币, en: CNY }
      USD: { zh: 美元, en: USD }
      HKD: { zh: 港元, en: HKD }
      EUR: { zh: 欧元, en: EUR }
      GBP: { zh: 英镑, en: GBP }
  - name: lease_type
    type: choice
    label: { zh: 租赁方式, en: Lease type }
    options:
      leaseback: { zh: 售后回租, en: Sale and leaseback }
      direct: { zh: 直接租赁, en: Direct lease }
  - name: term_months
    type: integer
    max: 600
    label: { zh: 租赁期限（月）, en: Term in months }
  - name: annual_rate
    type: percent
    label: { zh: 年租赁利率, en: Annual rate }
  - name: frequency
    type: choice
    label: { zh: 付租频率, en: Rent is paid }
    options:
      monthly: { zh: 按月, en: Monthly }
      quarterly: { zh: 按季, en: Quarterly }
      half_yearly: { zh: 按半年, en: Half-yearly }
      yearly: { zh: 按年, en: Yearly }
  - name: method
    type: choice
    label: { zh: 还租方式, en: Repayment method }
    options:
      annuity: { zh: 等额本息, en: Equal rent }
      equal_principal: { zh: 等额本金, en: Equal principal }
  - name: timing
    type: choice
    label: { zh: 先付或后付, en: Timing }
    options:
      arrears: { zh: 后付, en: In arrears }
      advance: { zh: 先付, en: In advance }

profile:
  - name: stage
    type: choice
    default: due_diligence
    label: { zh: 阶段, en: Stage }
    options:
      screening: { zh: 立项初筛, en: Screening }
      due_diligence: { zh: 尽调与评审, en: Due diligence and review }
  - name: size
    type: choice
    label: { zh: 企业规模, en: Size }
    options:
      small: { zh: 小微企业, en: Small }
      medium: { zh: 中型企业, en: Medium }
      large: { zh: 大型企业, en: Large }
  - name: industry
    type: choice
    label: { zh: 行业, en: Industry }
    options:
      manufacturing: { zh: 制造业, en: Manufacturing }
      construction: { zh: 建筑业, en: Construction }
      transport: { zh: 交通运输, en: Transport }
      energy: { zh: 能源与公用事业, en: Energy and utilities }
      healthcare: { zh: 医疗, en: Healthcare }
      trade: { zh: 批发零售, en: Wholesale and retail }
      services: { zh: 服务业, en: Services }
      other: { zh: 其他, en: Other }
  - name: review_date
    type: date
    label: { zh: 评审基准日, en: Review date }

keyFigures:
  - asset_value
  - asset_value_coverage
  - total_assets
  - total_liabilities
  - debt_to_assets
  - revenue
  - net_profit
  - operating_cash_flow
