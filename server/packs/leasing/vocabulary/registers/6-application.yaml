application:
  label: { zh: 申请表, en: Application form }
  fields:
    applicant:
      label: { zh: 申请人, en: Applicant }
      type: text
      headers:
        [
          申请人,
          申请人名称,
          申请人全称,
          申请企业,
          申请企业名称,
          申请单位,
          申请单位名称,
          承租人,
          承租人名称,
          承租人全称,
          企业名称,
          公司名称,
          单位名称,
          客户名称,
          名称,
          applicant,
          applicant name,
          name of applicant,
          lessee,
          lessee name,
          company name,
          legal name,
          business name,
        ]
    credit_code:
      label: { zh: 统一社会信用代码, en: Credit code }
      type: text
      headers:
        [
          统一社会信用代码,
          社会信用代码,
          信用代码,
          营业执照号,
          营业执照号码,
          unified social credit code,
          credit code,
          registration number,
          company number,
        ]
    legal_representative:
      label: { zh: 法定代表人, en: Legal representative }
      type: text
      headers: [法定代表人, 法定代表人姓名, 法人代表, 法人, legal representative]
    registered_capital:
      label: { zh: 注册资本, en: Registered capital }
      type: amount
      headers: [注册资本, 注册资金, registered capital]
    founded:
      label: { zh: 成立日期, en: Founded }
      type: date
      headers:
        [
          成立日期,
          成立时间,
          注册日期,
          注册时间,
          设立日期,
          date of incorporation,
          incorporation date,
          date established,
          founded,
        ]
    amount:
      label: { zh: 申请金额, en: Amount requested }
      type: amount
      headers:
        [
          申请金额,
          申请融资金额,
          申请融资额,
          申请额度,
          融资金额,
          拟融资金额,
          融资额,
          租赁本金,
          amount requested,
          requested amount,
          financing amount,
          amount financed,
        ]
    term:
      label: { zh: 申请期限, en: Term requested }
      type: text
      headers: [申请期限, 租赁期限, 融资期限, 租期, term requested, requested term, lease term, term]
    purpose:
      label: { zh: 资金用途, en: Purpose }
      type: text
      headers: [资金用途, 融资用途, 申请用途, 用途, purpose, use of funds, use of proceeds]
    lease_type:
      label: { zh: 租赁方式, en: Lease type }
      type: text
      headers: [租赁方式, 租赁类型, 租赁形式, 业务类型, 业务模式, 融资方式, lease type, type of lease]
    guarantors:
      label: { zh: 担保人, en: Guarantors }
      type: text
      headers:
        [
          担保人,
          担保人名称,
          保证人,
          保证人名称,
          担保单位,
          担保企业,
          担保方,
          担保人一,
          担保人二,
          担保人1,
          担保人2,
          担保人3,
          guarantor,
          guarantors,
          guarantor name,
        ]
  form:
    roles: { applicant: lessee, guarantors: guarantor }
    ofApplicant: [credit_code, legal_representative, registered_capital, founded]
  placeholders: [无, 暂无, 待定, 不适用, n/a, none, nil, tbd]
