inflows:
  ledger: bank_transactions
  register: bank_inflows
  label: { zh: 银行流水, en: Bank statements }
  # The first list with a word in the memo or the purpose decides. A discounted bill (贴现) is a customer's payment.
  words:
    transfers_in:
      [
        同名划转,
        同名转账,
        同名账户,
        同户名,
        内部划转,
        内部转账,
        内部调拨,
        资金调拨,
        资金划拨,
        资金归集,
        资金下拨,
        own account,
        internal transfer,
        between accounts,
        sweep,
      ]
    loans_in: [贷款, 借款, 放款, 放贷, 融资款, 拆借, 透支, 押汇, loan, loans, drawdown, overdraft]
    other_in:
      [
        结息,
        利息,
        理财,
        赎回,
        结构性存款,
        定期存款,
        通知存款,
        往来款,
        投资款,
        增资,
        注资,
        退税,
        补贴,
        补助,
        退款,
        退回,
        退汇,
        保证金,
        interest,
        redemption,
        time deposit,
        capital injection,
        capital contribution,
        tax refund,
        subsidy,
        refund,
      ]
