insurance:
  label: { zh: 保险, en: Insurance }
  fields:
    policy_number:
      label: { zh: 保单号, en: Policy number }
      type: text
      headers:
        [
          保单号,
          保单号码,
          保单编号,
          保险单号,
          保险单号码,
          保险合同号,
          policy number,
          policy no,
          policy ref,
          policy,
        ]
    insurer:
      label: { zh: 保险公司, en: Insurer }
      type: text
      headers:
        [
          保险公司,
          保险公司名称,
          保险人,
          承保公司,
          承保人,
          承保机构,
          insurer,
          insurance company,
          underwriter,
          carrier,
        ]
    covers:
      label: { zh: 保险标的或险种, en: Covers }
      type: text
      headers:
        [
          保险标的,
          承保标的,
          投保标的,
          承保范围,
          保险范围,
          险种,
          险别,
          保险种类,
          标的,
          covers,
          property insured,
          insured property,
          type of cover,
          cover,
          coverage,
        ]
    sum_insured:
      label: { zh: 保险金额, en: Sum insured }
      type: amount
      headers:
        [
          保险金额,
          保额,
          总保险金额,
          总保额,
          投保金额,
          承保金额,
          sum insured,
          insured amount,
          amount insured,
          insured value,
          coverage amount,
        ]
    start_date:
      label: { zh: 起保日, en: Start date }
      type: date
      headers:
        [
          起保日,
          起保日期,
          保险起期,
          保险起始日,
          生效日,
          生效日期,
          起始日,
          起始日期,
          开始日期,
          start date,
          inception date,
          inception,
          effective date,
          start,
          from,
        ]
    end_date:
      label: { zh: 到期日, en: End date }
      type: date
      headers:
        [
          保险止期,
          保险到期日,
          终保日期,
          到期日,
          到期日期,
          终止日,
          终止日期,
          截止日期,
          结束日期,
          end date,
          expiry date,
          expiration date,
          expiry,
          expires,
          end,
          to,
        ]
    beneficiary:
      label: { zh: 受益人, en: Beneficiary }
      type: text
      headers: [第一受益人, 受益人, 保险受益人, first beneficiary, beneficiary, loss payee, first loss payee]
  identity:
    {
      by: likeness,
      name: policy_number,
      otherName: insurer,
      values: [sum_insured],
      apart: [start_date, end_date],
    }
  table:
    needs: [[policy_number, insurer], [sum_insured]]
    lookAlikes: [社会保险, 社保, 理赔, 已失效, claims, lapsed]
    isOfDeal: true
    currency: *currency
    span:
      {
        headers: [保险期间, 保险期限, 起止日期, 有效期, period of insurance, policy period, period, term],
        from: start_date,
        to: end_date,
      }
  closingRows: *closingRows
  placeholders: *placeholders

credit_searches:
  label: { zh: 征信与涉诉查询, en: Credit searches }
  fields:
    searched_party:
      label: { zh: 查询对象, en: Party searched }
      type: text
      headers:
        [
          查询对象,
          被查询人,
          被查询对象,
          被查询单位,
          被查询主体,
          查询主体,
          核查对象,
          searched party,
          party searched,
          search subject,
          name searched,
        ]
      looseHeaders: [主体, 主体名称, 名称, 企业名称, 姓名, 名称/姓名, 对象, subject, party, name]
    search_source:
      label: { zh: 查询渠道, en: Source }
      type: text
      headers:
        [
          查询渠道,
          查询来源,
          查询平台,
          查询网站,
          查询系统,
          查询途径,
          查询类型,
          查询项目,
          查询事项,
          信息来源,
          数据来源,
          渠道,
          来源,
          search source,
          search type,
          source,
          registry,
          bureau,
        ]
    search_date:
      label: { zh: 查询日期, en: Date }
      type: date
      headers:
        [
          查询日期,
          查询时间,
          查询日,
          核查日期,
          报告日期,
          日期,
          search date,
          date searched,
          date of search,
          date,
        ]
    search_result:
      label: { zh: 查询结果, en: Result }
      type: choice
      headers: [查询结果, 查询结论, 核查结果, 结果, 结论, search result, result, outcome]
      options:
        clean:
          label: { zh: 无不良记录, en: Clean }
          words:
            [
              正常,
              良好,
              无,
              无异常,
              未见异常,
              未发现异常,
              无不良,
              未见不良,
              未见不良记录,
              未发现不良记录,
              无记录,
              无相关记录,
              未查到,
              未查询到,
              未查询到记录,
              未查询到相关记录,
              无逾期,
              无逾期记录,
              无被执行记录,
              无失信记录,
              clear,
              none,
              nil,
              no record,
              no records,
              no adverse record,
              no adverse records,
              nothing found,
            ]
        adverse:
          label: { zh: 有不良记录, en: Adverse }
          words:
            [
              不良,
              有不良,
              异常,
              有异常,
              有记录,
              逾期,
              有逾期,
              存在逾期,
              有逾期记录,
              被执行,
              被执行人,
              有被执行记录,
              失信,
              失信被执行人,
              限制高消费,
              存在不良记录,
              adverse record,
              adverse records,
              overdue,
              default,
              judgment,
              record found,
            ]
    overdue_amount:
      label: { zh: 逾期或执行金额, en: Amount overdue }
      type: amount
      headers:
        [
          逾期金额,
          当前逾期金额,
          逾期余额,
          逾期总额,
          执行标的,
          执行金额,
          被执行金额,
          涉案金额,
          overdue amount,
          amount overdue,
          past due amount,
          arrears,
        ]
    remark:
      label: { zh: 说明, en: Remark }
      type: text
      headers: [说明, 情况说明, 备注, 详情, remark, remarks, details, notes, comment, comments]
  identity:
    {
      by: likeness,
      name: searched_party,
      values: [overdue_amount],
      apart: [search_source, search_date, search_result],
    }
  table:
    needs: [[searched_party], [search_result]]
    isOfDeal: true
    titles:
      [
        征信,
        信用查询,
        被执行,
        失信,
        涉诉,
        查询记录,
        查询情况,
        credit search,
        credit searches,
        credit check,
        credit checks,
      ]
  closingRows: *closingRows

customers:
  label: { zh: 主要客户, en: Largest customers }
  fields:
    name:
      label: { zh: 客户名称, en: Customer }
      type: text
      headers:
        [
          客户名称,
          客户,
          主要客户,
          下游客户,
          下游客户名称,
          购货单位,
          customer,
          customer name,
          name of customer,
          client,
          client name,
        ]
      looseHeaders: [单位名称, 名称, 公司名称, 企业名称, name]
    sales:
      label: { zh: 销售额, en: Sales }
      type: amount
      headers:
        [
          销售额,
          销售金额,
          销售收入,
          年销售额,
          营业收入,
          收入金额,
          收入,
          sales,
          sales amount,
          annual sales,
          revenue,
          turnover,
        ]
      looseHeaders: [金额, 交易金额, amount]
    share:
      label: { zh: 占比, en: Share of sales }
      type: percent
      headers:
        [
          销售占比,
          收入占比,
          占*比例,
          占*比重,
          占比,
          比例,
          share of sales,
          share of revenue,
          of total sales,
          of total revenue,
          of revenue,
          of sales,
          of total,
          share,
          percentage,
        ]
    year:
      label: { zh: 年度, en: Year }
      type: number
      isAside: true
      headers: [年度, 年份, 期间, year, fiscal year]
  identity: { by: likeness, name: name, values: [sales, share], apart: [year], isOnePerName: true }
  table:
    needs: [[name], [sales, share]]
    titles:
      [
        大客户,
        名客户,
        主要客户,
        下游客户,
        客户集中度,
        销售客户,
        largest customers,
        major customers,
        top customers,
        top 5 customers,
        top five customers,
        top 10 customers,
        top ten customers,
        key customers,
        customer concentration,
      ]
    needsTitle: true
    lookAlikes:
      [
        供应商,
        采购,
        应收,
        预收,
        欠款,
        账龄,
        合同负债,
        在手订单,
        supplier,
        suppliers,
        purchases,
        receivable,
        receivables,
        ageing,
        aging,
      ]
    lumps: [其他, 其它, 其余, 其他客户, 其余客户, other, others, other customers, all other customers]
    currency: *currency
    year: year
  closingRows: *closingRows
  placeholders: *placeholders
