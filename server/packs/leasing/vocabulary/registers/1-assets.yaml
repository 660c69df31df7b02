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
    category:
      label: { zh: 类别, en: Category }
      type: text
      isAside: true
      headers:
        [设备类别, 资产类别, 租赁物类别, 设备类型, 资产分类, 类别, asset category, asset class, category]
    condition:
      label: { zh: 状况, en: Condition }
      type: text
      isAside: true
      headers: [使用状况, 使用状态, 设备状况, 设备状态, 运行状况, 技术状况, 现状, 状况, condition]
    purchase_date:
      label: { zh: 购置日期, en: Purchase date }
      type: date
      isAside: true
      headers:
        [
          购置日期,
          购置时间,
          购买日期,
          购入日期,
          取得日期,
          购置年月,
          purchase date,
          date of purchase,
          acquisition date,
          date acquired,
        ]
    useful_life_years:
      label: { zh: 使用年限（年）, en: Useful life (years) }
      type: number
      isAside: true
      headers:
        [
          经济使用年限,
          经济寿命年限,
          预计使用年限,
          经济寿命,
          耐用年限,
          使用年限,
          折旧年限,
          useful life,
          economic life,
          useful life years,
        ]
    remaining_life_years:
      label: { zh: 剩余年限（年）, en: Remaining life (years) }
      type: number
      isAside: true
      headers:
        [
          剩余使用年限,
          尚可使用年限,
          剩余经济寿命,
          剩余年限,
          剩余寿命,
          remaining useful life,
          remaining life,
          remaining life years,
        ]
    title_papers:
      label: { zh: 权属凭证, en: Title papers }
      type: text
      isAside: true
      headers:
        [
          权属凭证,
          权属证明,
          权属文件,
          权属资料,
          产权证明,
          title papers,
          title documents,
          proof of title,
          proof of ownership,
        ]
    appraisal_date:
      label: { zh: 评估基准日, en: Appraisal date }
      type: date
      isAside: true
      headers: [评估基准日, 评估日期, 估值日期, appraisal date, valuation date]
  statedOnce: appraisal_date
  identity:
    by: numbers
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
  # The files that follow use these two lists too.
  closingRows:
    &closingRows [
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
    &placeholders [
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
