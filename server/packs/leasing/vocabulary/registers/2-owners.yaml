owners:
  label: { zh: 股东, en: Owners }
  fields:
    name:
      label: { zh: 股东名称, en: Owner }
      type: text
      headers:
        [
          股东名称,
          股东姓名,
          股东名称或姓名,
          股东姓名或名称,
          股东名称/姓名,
          股东姓名/名称,
          股东,
          出资人,
          出资人名称,
          出资方,
          投资人,
          投资人名称,
          投资者名称,
          发起人,
          shareholder,
          shareholders,
          shareholder name,
          name of shareholder,
          stockholder,
          owner,
          owner name,
        ]
      looseHeaders: [名称, 姓名, 名称/姓名, 姓名/名称, name]
    owner_type:
      label: { zh: 股东类型, en: Type }
      type: choice
      isAside: true
      headers: [股东类型, 股东性质, 股东类别, 投资人类型, 类型, 性质, shareholder type, owner type, type]
      options:
        person:
          label: { zh: 自然人, en: Person }
          words: [个人, 自然人股东, 境内自然人, 境外自然人, individual, natural person]
        company:
          label: { zh: 法人, en: Company }
          words:
            [
              企业,
              公司,
              机构,
              法人股东,
              企业法人,
              国有法人,
              境内法人,
              境外法人,
              境内非国有法人,
              合伙企业,
              有限合伙,
              corporate,
              corporation,
              entity,
              legal person,
              legal entity,
              partnership,
            ]
    share:
      label: { zh: 持股比例, en: Share }
      type: percent
      headers:
        [
          持股比例,
          股权比例,
          出资比例,
          认缴比例,
          认缴出资比例,
          股份比例,
          股权占比,
          持股占比,
          占注册资本比例,
          占股比例,
          持股,
          占比,
          比例,
          shareholding,
          ownership,
          ownership percentage,
          percentage held,
          equity interest,
          stake,
          holding,
          share,
          percentage,
          held,
        ]
    paid_in:
      label: { zh: 实缴出资, en: Paid in }
      type: amount
      headers:
        [
          实缴出资额,
          实缴出资,
          实缴金额,
          实缴资本,
          实缴额,
          实际出资额,
          实际出资,
          实收资本,
          出资额实缴,
          实缴,
          paid-in capital,
          paid-up capital,
          capital paid in,
          paid in,
          paid up,
        ]
    is_controller:
      label: { zh: 是否实际控制人, en: Controller }
      type: choice
      isAside: true
      headers:
        [
          是否实际控制人,
          是否为实际控制人,
          是否实控人,
          实际控制人,
          实控人,
          ultimate controller,
          controlling owner,
          controller,
        ]
      options:
        "yes": { label: { zh: 是, en: "Yes" }, words: [实际控制人, 实控人, "y", "true", √, ✓] }
        "no": { label: { zh: 否, en: "No" }, words: [不是, "n", "false", ×] }
  identity: { by: likeness, name: name, values: [share, paid_in], isOnePerName: true }
  table:
    needs: [[name], [share, paid_in]]
    titles:
      [
        股权结构,
        股东,
        出资情况,
        股本结构,
        shareholder,
        shareholders,
        shareholding,
        ownership,
        owners,
        cap table,
      ]
    lookAlikes:
      [
        被投资,
        对外投资,
        参股,
        变更前,
        变更后,
        转让前,
        转让后,
        增资前,
        增资后,
        设立时,
        成立时,
        历史沿革,
        股权质押,
        股份质押,
        质押比例,
        质押股数,
        无限售,
        流通股,
        分红,
        investee,
        investments,
        pledged,
        before,
        at incorporation,
      ]
    listsRole: owner
    currency: &currency [币种, 币别, 货币, currency, ccy]
  closingRows: *closingRows
  placeholders: *placeholders
