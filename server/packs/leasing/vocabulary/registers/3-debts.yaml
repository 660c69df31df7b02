borrowings:
  label: { zh: 借款, en: Borrowings }
  fields:
    lender:
      label: { zh: 贷款机构, en: Lender }
      type: text
      headers:
        [
          贷款机构,
          贷款银行,
          贷款人,
          贷款单位,
          贷款行,
          借款银行,
          借款机构,
          融资机构,
          融资银行,
          授信银行,
          授信机构,
          放款机构,
          放款银行,
          金融机构,
          金融机构名称,
          出借人,
          资金方,
          lender,
          lender name,
          name of lender,
          lending bank,
          financial institution,
        ]
      looseHeaders: [债权人, 债权人名称, 银行, 银行名称, 机构, 机构名称, creditor, bank, institution]
    borrowing_type:
      label: { zh: 借款类型, en: Type }
      type: text
      headers:
        [
          借款类型,
          贷款类型,
          融资类型,
          借款种类,
          贷款种类,
          业务品种,
          贷款品种,
          融资品种,
          授信品种,
          业务种类,
          融资方式,
          借款性质,
          品种,
          类型,
          facility type,
          loan type,
          type of loan,
          facility,
          type,
        ]
    balance:
      label: { zh: 余额, en: Balance }
      type: amount
      headers:
        [
          借款余额,
          贷款余额,
          融资余额,
          本金余额,
          用信余额,
          未还本金,
          剩余本金,
          期末余额,
          当前余额,
          余额,
          outstanding balance,
          balance outstanding,
          outstanding principal,
          principal outstanding,
          amount outstanding,
          outstanding amount,
          loan balance,
          outstanding,
          balance,
          借款金额,
          贷款金额,
          融资金额,
          借款本金,
          loan amount,
        ]
      looseHeaders: [金额, 本金, amount, principal]
    start_date:
      label: { zh: 起始日, en: Start date }
      type: date
      headers:
        [
          起始日,
          起始日期,
          借款日,
          借款日期,
          借款起始日,
          贷款起始日,
          放款日,
          放款日期,
          发放日,
          发放日期,
          起息日,
          开始日期,
          start date,
          drawdown date,
          date drawn,
          start,
          from,
        ]
    due_date:
      label: { zh: 到期日, en: Due date }
      type: date
      headers:
        [
          到期日,
          到期日期,
          到期时间,
          借款到期日,
          贷款到期日,
          终止日,
          终止日期,
          借款终止日,
          结束日期,
          maturity date,
          maturity,
          due date,
          end date,
          due,
        ]
    rate:
      label: { zh: 年利率, en: Rate }
      type: percent
      isAside: true
      headers:
        [年利率, 执行利率, 借款利率, 贷款利率, 年化利率, 利率, 融资成本, interest rate, annual rate, rate]
    security:
      label: { zh: 担保方式, en: Security }
      type: text
      headers:
        [
          担保方式,
          担保措施,
          担保情况,
          担保类型,
          增信措施,
          抵质押物,
          抵押物,
          借款条件,
          security,
          collateral,
          secured by,
        ]
  identity: { by: likeness, name: lender, values: [balance], apart: [start_date, due_date] }
  table:
    needs: [[lender], [balance]]
    titles:
      [
        借款,
        贷款,
        融资明细,
        融资情况,
        有息负债,
        有息债务,
        刚性负债,
        borrowings,
        loans,
        debt schedule,
        bank facilities,
      ]
    lookAlikes:
      [
        被担保,
        对外担保,
        存款,
        货币资金,
        理财,
        委托贷款,
        发放贷款,
        已结清,
        已还清,
        还款计划,
        拟申请,
        应付账款,
        其他应付,
        应收,
        guarantees given,
        guaranteed party,
        deposits,
        repaid,
        receivable,
        receivables,
        payables,
      ]
    whose:
      [借款人, 借款主体, 融资主体, 贷款主体, 借款方, 债务人, 授信主体, borrower, borrowing entity, entity]
    currency: *currency
    span:
      {
        headers: [起止日期, 起止时间, 起止日, 借款期限, 贷款期限, 融资期限, 借款期间, 期限, term, period],
        from: start_date,
        to: due_date,
      }
  closingRows: *closingRows
  placeholders: *placeholders

guarantees:
  label: { zh: 对外担保, en: Guarantees given }
  fields:
    debtor:
      label: { zh: 被担保人, en: Debtor }
      type: text
      headers:
        [
          被担保人,
          被担保方,
          被担保单位,
          被担保企业,
          被担保人名称,
          被担保方名称,
          被担保单位名称,
          被担保企业名称,
          担保对象,
          担保对象名称,
          被保证人,
          guaranteed party,
          party guaranteed,
          guaranteed company,
          on behalf of,
        ]
      looseHeaders: [债务人, 主债务人, 借款人, debtor, borrower, obligor]
    creditor:
      label: { zh: 债权人, en: Creditor }
      type: text
      headers:
        [
          债权人,
          债权人名称,
          担保权人,
          贷款银行,
          贷款机构,
          债权银行,
          金融机构,
          受益人,
          creditor,
          lender,
          beneficiary,
          in favour of,
          bank,
        ]
    guaranteed_amount:
      label: { zh: 担保金额, en: Amount guaranteed }
      type: amount
      headers:
        [
          担保余额,
          在保余额,
          实际担保金额,
          担保金额,
          保证金额,
          担保本金,
          guaranteed amount,
          amount guaranteed,
          guarantee amount,
          outstanding guarantee,
        ]
      looseHeaders: [余额, 金额, balance, amount]
    end_date:
      label: { zh: 到期日, en: End date }
      type: date
      headers:
        [
          担保到期日,
          担保终止日,
          担保截止日,
          到期日,
          到期日期,
          到期时间,
          终止日期,
          end date,
          expiry date,
          expiry,
          expires,
          maturity date,
          maturity,
        ]
  identity: { by: likeness, name: debtor, values: [guaranteed_amount], apart: [creditor, end_date] }
  table:
    needs: [[debtor], [guaranteed_amount]]
    titles: [对外担保, 担保明细, 提供担保, 或有负债, guarantees, contingent liabilities]
    lookAlikes: [作为被担保方, 接受担保, 担保措施, 增信措施, 已解除, 履行完毕, guarantees received, released]
    whose: [担保人, 担保方, 担保单位, 担保主体, 保证人, 担保方名称, guarantor, given by]
    currency: *currency
    span: { headers: [担保期限, 担保期间, 起止日期, 期限, guarantee period, term, period], to: end_date }
  closingRows: *closingRows
  placeholders: *placeholders
