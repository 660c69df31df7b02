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
        业绩公告,
        业绩公布,
        results announcement,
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
  owner_list:
    label: { zh: 股权结构表, en: List of owners }
    holds: [owners]
  borrowing_list:
    label: { zh: 借款明细, en: List of borrowings }
    holds: [borrowings]
  guarantee_list:
    label: { zh: 对外担保明细, en: List of guarantees given }
    holds: [guarantees]
  policy_list:
    label: { zh: 保单清单, en: List of insurance policies }
    holds: [insurance]
  search_list:
    label: { zh: 征信与涉诉查询记录, en: List of credit searches }
    holds: [credit_searches]
  customer_list:
    label: { zh: 主要客户明细, en: List of largest customers }
    holds: [customers]
  schedules:
    label: { zh: 多项明细表, en: Several schedules }
    holds: [owners, borrowings, guarantees, insurance, credit_searches, customers]
  bank_statement:
    label: { zh: 银行流水, en: Bank statement }
    titles:
      [
        银行流水,
        交易流水,
        账户流水,
        银行对账单,
        账户对账单,
        账户明细,
        账户交易明细,
        历史明细,
        bank statement,
        account statement,
      ]
    holds: [bank_transactions]
    isIssued: true
  tax_return:
    label: { zh: 纳税申报表, en: Tax return }
    titles: [纳税申报表, 纳税申报主表, 税费申报表, 增值税申报表, 所得税申报表, tax return, vat return]
    isIssued: true
    books: tax
  application:
    label: { zh: 租赁申请, en: Lease application }
    titles:
      [
        租赁申请书,
        租赁申请表,
        业务申请书,
        业务申请表,
        项目申请书,
        项目申请表,
        融资申请书,
        融资申请表,
        回租申请书,
        回租申请表,
        lease application,
        leasing application,
        finance application,
      ]
    subjectRole: lessee
    secondHand: true
    form: application
  resolution:
    label: { zh: 股东会或董事会决议, en: Resolution }
    titles:
      [
        股东会决议,
        股东大会决议,
        董事会决议,
        股东决定,
        担保决议,
        board resolution,
        shareholders' resolution,
        shareholder resolution,
        written resolution,
        resolution of the board,
        resolution of the shareholders,
      ]
    secondHand: true
  credit_report:
    label: { zh: 征信报告, en: Credit report }
    titles: [征信报告, 企业信用报告, 个人信用报告, credit report]
    secondHand: true
  title_papers:
    label: { zh: 权属证明, en: Title papers }
    titles:
      [
        权属证明,
        权属文件,
        产权证明,
        设备发票,
        购置发票,
        设备采购合同,
        设备买卖合同,
        设备购置合同,
        机动车登记证书,
        proof of title,
        proof of ownership,
        title papers,
        bill of sale,
        equipment invoice,
        equipment purchase agreement,
      ]
    secondHand: true
    hasLetterhead: true
  insurance_policy:
    label: { zh: 保险单, en: Insurance policy }
    titles: [保险单, 财产险保单, 一切险保单, insurance policy, certificate of insurance, policy schedule]
    secondHand: true
    hasLetterhead: true
  # These two are never read from a file. Each is a person's answer, the last for a contract or a licence.
  fixed_asset_ledger:
    label: { zh: 固定资产台账（非租赁物）, en: "Fixed asset ledger, not the leased assets" }
    isBackground: true
  other:
    label: { zh: 其他材料, en: Something else }
    isBackground: true
