bank_transactions:
  label: { zh: 银行流水, en: Bank transactions }
  fields:
    date:
      label: { zh: 交易日期, en: Date }
      type: date
      headers:
        [
          交易日期,
          交易日,
          记账日期,
          记账日,
          入账日期,
          账务日期,
          会计日期,
          发生日期,
          日期,
          交易日期时间,
          交易时间,
          记账时间,
          入账时间,
          时间,
          transaction date,
          trans date,
          txn date,
          posting date,
          post date,
          posted date,
          booking date,
          date,
          date/time,
          value date,
        ]
    money_in:
      label: { zh: 收入, en: Money in }
      type: amount
      headers:
        [
          贷方发生额,
          贷方金额,
          发生额贷方,
          贷方,
          收入金额,
          收入,
          转入金额,
          转入,
          存入金额,
          存入,
          入账金额,
          收款金额,
          汇入金额,
          贷,
          credit amount,
          credit,
          credits,
          money in,
          paid in,
          deposit amount,
          deposit,
          deposits,
          deposits/credits,
          receipts,
        ]
    money_out:
      label: { zh: 支出, en: Money out }
      type: amount
      headers:
        [
          借方发生额,
          借方金额,
          发生额借方,
          借方,
          支出金额,
          支出,
          转出金额,
          转出,
          支取金额,
          支取,
          出账金额,
          付款金额,
          汇出金额,
          借,
          debit amount,
          debit,
          debits,
          money out,
          paid out,
          withdrawal amount,
          withdrawal,
          withdrawals,
          withdrawals/debits,
          payments,
        ]
    amount:
      label: { zh: 交易金额（单列）, en: Amount (one column) }
      type: amount
      headers: [交易金额, 发生额, 发生金额, 收入/支出金额, 收支金额, 记账金额, transaction amount]
      looseHeaders: [金额, amount]
    direction:
      label: { zh: 借贷标志, en: Debit or credit }
      type: text
      headers:
        [
          借贷标志,
          借贷标识,
          借贷标记,
          借贷方向,
          借贷状态,
          借/贷,
          收支标志,
          收支方向,
          收支类型,
          收/支,
          收入/支出,
          收付标志,
          交易方向,
          资金流向,
          方向,
          debit/credit,
          credit/debit,
          dr/cr,
          cr/dr,
          d/c,
          credit debit indicator,
        ]
    balance:
      label: { zh: 余额, en: Balance }
      type: amount
      headers:
        [
          账户余额,
          交易后余额,
          本次余额,
          联机余额,
          当前余额,
          余额,
          结余,
          结存,
          可用余额,
          running balance,
          running bal,
          ledger balance,
          account balance,
          balance,
        ]
    counterparty:
      label: { zh: 对方户名, en: Counterparty }
      type: text
      headers:
        [
          对方户名,
          对方单位名称,
          对方账户名称,
          对方账户名,
          对方账号名称,
          对方名称,
          对方单位,
          对方姓名,
          收(付)方名称,
          对手户名,
          对手名称,
          交易对手名称,
          交易对手,
          交易对方,
          对手信息,
          对方账号与户名,
          对方信息户名,
          counterparty name,
          counterparty,
          payee/payer,
          payer/payee,
        ]
    counterparty_account:
      label: { zh: 对方账号, en: Counterparty's account }
      type: text
      headers:
        [
          对方账号,
          对方账户,
          对方卡号,
          对方卡号/账号,
          对方账号/卡号,
          收(付)方账号,
          对手账号,
          交易对手账号,
          对方信息账号,
          counterparty account,
          counterparty account number,
          counterparty iban,
        ]
    memo:
      label: { zh: 摘要, en: Memo }
      type: text
      headers:
        [
          摘要,
          交易摘要,
          摘要说明,
          摘要描述,
          业务摘要,
          交易说明,
          交易描述,
          备注,
          交易类型,
          transaction description,
          description,
          transaction details,
          narrative,
          narration,
          particulars,
          details,
          memo,
        ]
    purpose:
      label: { zh: 用途或附言, en: Purpose }
      type: text
      headers:
        [用途, 交易用途, 附言, 交易附言, 客户附言, 交易地点/附言, payment reference, reference, remarks]
    account:
      label: { zh: 本方账号, en: Own account }
      type: text
      headers:
        [
          本方账号,
          账号,
          查询账号,
          银行账号,
          客户账号,
          企业账号,
          交易账号,
          账户号,
          账户号码,
          账号/卡号,
          卡号/账号,
          卡号,
          账户,
          account number,
          account no,
          a/c no,
          iban,
          account,
        ]
    holder:
      label: { zh: 本方户名, en: Account holder }
      type: text
      headers:
        [
          本方户名,
          户名,
          账户名称,
          账户名,
          账号名称,
          客户名称,
          客户姓名,
          单位名称,
          企业名称,
          姓名,
          account name,
          account holder,
          customer name,
        ]
    currency:
      label: { zh: 币种, en: Currency }
      type: text
      headers: [币种, 币别, 货币, 交易币种, 交易货币, currency, ccy]
    payer:
      label: { zh: 付款人, en: Payer }
      type: text
      headers: [付款人名称, 付款人户名, 付款方名称, 付款户名, 付款人, payer name, payer]
    payer_account:
      label: { zh: 付款人账号, en: Payer's account }
      type: text
      headers: [付款人账号, 付款方账号, 付款账号, payer account]
    payee:
      label: { zh: 收款人, en: Payee }
      type: text
      headers: [收款人名称, 收款人户名, 收款方名称, 收款户名, 收款人, payee name, payee, beneficiary]
    payee_account:
      label: { zh: 收款人账号, en: Payee's account }
      type: text
      headers: [收款人账号, 收款方账号, 收款账号, payee account]
  ledger:
    inWords: [贷, 贷方, 贷记, 收, 收入, 入, 进, 转入, 存入, 入账, 来账, "+", c, cr, crdt, credit, in]
    outWords: [借, 借方, 借记, 支, 支出, 付, 出, 转出, 支取, 出账, 往账, "-", d, dr, dbit, debit, out]
    bookWords:
      [科目, 日记账, 明细分类账, 存款明细账, 总账, 序时账, 凭证字, general ledger, cash book, journal]
    issuers: [银行, 信用社, 信用合作, bank, banking]
  closingRows:
    [
      合计,
      小计,
      总计,
      累计,
      本页合计,
      本页小计,
      本日合计,
      本日小计,
      本月合计,
      本年累计,
      笔数,
      总额,
      总金额,
      总收入,
      总支出,
      汇总,
      期初余额,
      期末余额,
      上期余额,
      上页余额,
      上日余额,
      昨日余额,
      日终余额,
      承前,
      承前页,
      承上页,
      承前余额,
      上期结转,
      过次页,
      total,
      totals,
      subtotal,
      opening balance,
      closing balance,
      beginning balance,
      ending balance,
      previous balance,
      brought forward,
      carried forward,
      balance brought forward,
      balance carried forward,
      balance b/f,
      balance c/f,
    ]
