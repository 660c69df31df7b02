id: leasing.assets
kind: rule_set
version: 2
title: { zh: 租赁物, en: Leased assets }
effectiveFrom: "2026-01-01"

body:
  settings:
    least_asset_value_coverage:
      label: { zh: 租赁物价值 ÷ 融资金额的下限, en: Least asset value ÷ amount financed }
      value: "1.2"
      format: percent
      example: true
    most_appraisal_age_months:
      label: { zh: 评估基准日距今月数的上限, en: Most months since the appraisal's base date }
      value: "12"
      format: integer
      example: true
    most_appraisal_premium:
      label: { zh: 评估增值率的上限, en: Most appraisal premium over book value }
      value: "0.3"
      format: percent
      example: true

  needs:
    asset_list:
      has: KNOWN(assets)
      what:
        zh: '{IF(is_new, "拟购设备清单（列明名称、规格型号、供应商、价值和使用年限）", "租赁物清单（列明名称、出厂编号、发票号码、账面净值、使用状况和剩余使用年限）")}'
        en: '{IF(is_new, "A list of the assets to be bought, with the name, model, supplier, value and useful life of each", "A list of the assets to be leased, with the name, serial and invoice numbers, net book value, condition and remaining life of each")}'
    asset_details:
      has: OR(NOT(KNOWN(assets)), COUNT(details_lacking) = 0)
      what: &details
        zh: 在租赁物清单中补全各项设备的{details_lacking}
        en: "The list of assets again, with these filled in for every asset: {details_lacking}"
    asset_values:
      has: OR(NOT(KNOWN(assets)), KNOWN(asset_value), COUNT(details_lacking) = 0)
      what: *details
    appraisal:
      has: OR(NOT(KNOWN(assets)), KNOWN(appraisal_age_months), COUNT(MATERIALS("appraisal")) > 0)
      what:
        zh: 租赁物评估报告（载明评估基准日）
        en: The appraisal report on the assets, with its base date

  metrics:
    asset_value:
      label: { zh: 租赁物价值, en: Asset value }
      formula: SUM(MAP(UNIQUE(assets), COALESCE(appraised_value, net_book_value)))
      format: money
      method:
        zh: 各项设备的评估价值之和；无评估价值的取账面净值；重复列示的只计一次
        en: The sum of each asset's appraised value, or else its net book value, with each duplicate counted once
    asset_count:
      label: { zh: 租赁物项数, en: Number of assets }
      formula: COUNT(UNIQUE(assets))
      format: integer
      method:
        zh: 清单中的设备项数，重复列示的只计一次
        en: The entries in the list, with each duplicate counted once
    asset_value_coverage:
      label: { zh: 租赁物价值 ÷ 融资金额, en: Asset value ÷ amount financed }
      formula: asset_value / amount
      format: percent
      method: { zh: 租赁物价值除以融资金额, en: Asset value divided by the amount financed }
    appraisal_premium:
      label: { zh: 评估增值率, en: Appraisal premium over book value }
      formula: SUM(MAP(appraised_assets, appraised_value)) / SUM(MAP(appraised_assets, net_book_value)) - 1
      format: percent
      method:
        zh: 有评估价值的设备，其评估价值之和 ÷ 账面净值之和 − 1
        en: For the assets that were appraised, their appraised value ÷ their net book value − 1
    appraisal_age_months:
      label: { zh: 评估基准日距今月数, en: Months since the appraisal's base date }
      formula: MONTHS(MIN(MAP(appraised_assets, appraisal_date)), review_date)
      format: integer
      method:
        zh: 最早的评估基准日至评审基准日的整月数
        en: The whole months from the earliest base date to the review date

    # Those in the format `text` are steps on the way, and no figures.
    is_new:
      label: { zh: 租赁物为新购设备, en: The assets are to be bought new }
      formula: COALESCE(lease_type = "direct", FALSE())
      format: text
      method:
        zh: 直接租赁的设备尚未购入，没有发票、账面净值和使用状况
        en: In a direct lease they have no invoice, book value or condition yet
    details_lacking:
      label: { zh: 清单未填全的栏目, en: What the list leaves blank }
      formula: >-
        NOT_EMPTY(
        IF(OR(is_new, ALL(assets, OR(KNOWN(invoice), KNOWN(title_papers)))), "", WORDS("发票号码", "invoice number")),
        IF(OR(is_new, ALL(assets, KNOWN(net_book_value))), "", WORDS("账面净值", "net book value")),
        IF(AND(is_new, NOT(KNOWN(asset_value))), WORDS("价值", "value"), ""),
        IF(OR(is_new, ALL(assets, KNOWN(condition))), "", WORDS("使用状况", "condition")),
        IF(KNOWN(shortest_life), "", WORDS("剩余使用年限", "remaining life")))
      format: text
      method: { zh: 至少有一项设备未填的栏目, en: The columns that at least one asset lacks }
    appraised_assets:
      label: { zh: 经评估的租赁物, en: Appraised assets }
      formula: FILTER(UNIQUE(assets), KNOWN(appraised_value))
      format: text
      method: { zh: 清单中有评估价值的设备, en: The assets that have an appraised value }
    scrapped_assets:
      label: { zh: 已报废的租赁物, en: Scrapped assets }
      formula: >-
        FILTER(UNIQUE(assets), OR(
        CONTAINS(COALESCE(name, ""), "已报废", "待报废", "(报废)", "(scrapped)"),
        IF(KNOWN(condition), AND(
        LIKE(condition, "*报废*|*毁损*|*灭失*|*已处置*|*已拆除*|*已出售*|*scrapped*|*written off*|*destroyed*|*disposed*|*dismantled*"),
        NOT(LIKE(condition, "*未报废*|*非报废*|*无报废*|*未达*|*未到*|*无毁损*|*未毁损*|*无灭失*|*not scrapped*|*not written off*"))), FALSE())))
      format: text
      method:
        zh: 名称或使用状况注明已报废、毁损或处置的设备
        en: The assets whose name or condition says that they are scrapped, destroyed or disposed of
    structures:
      label: { zh: 疑似构筑物, en: Likely structures }
      formula: >-
        FILTER(UNIQUE(assets), OR(
        LIKE(COALESCE(category, ""), "*构筑物*|*建筑物*|*房屋*|*不动产*|*buildings*|*structures*|*real estate*"),
        LIKE(COALESCE(name, ""), "*构筑物|*建筑物|*厂房|*办公楼|*宿舍楼|*房屋|*道路|*围墙|*桥梁|*隧道|*码头|*管网|*地坪|*水池|*处理池|*沉淀池|*烟囱|*水塔|*大坝|*土建工程|*道路工程|*管网工程|*building|*buildings|*access road|*roads|*wharf|*pipe network|*civil works")))
      format: text
      method:
        zh: 类别或名称显示为房屋、道路、管网等的项目
        en: The entries whose category or name is that of a building, a road, a pipe network or the like
    untitled_assets:
      label: { zh: 无权属凭证的租赁物, en: Assets with no title papers }
      formula: >-
        FILTER(UNIQUE(assets), LIKE(COALESCE(title_papers, invoice, ""), "无|暂无|没有|缺|缺失|遗失|丢失|无发票|发票遗失|none|missing|lost|no invoice|not available"))
      format: text
      method:
        zh: 权属凭证一栏（没有这一栏时看发票）注明没有或遗失的设备
        en: The assets whose title papers, or else whose invoice, the list gives as none or lost
    months_of_life_left:
      label: { zh: 一项设备的剩余使用月数, en: One asset's remaining life in months }
      formula: >-
        COALESCE(remaining_life_years * 12,
        useful_life_years * 12 - IF(KNOWN(purchase_date), MONTHS(purchase_date, review_date), IF(is_new, 0, purchase_date)))
      format: text
      method:
        zh: 剩余使用年限；未列明的，按使用年限减去购置以来的月数
        en: Its stated remaining life, or else its useful life less the months since it was bought
    shortest_life:
      label: { zh: 最短的剩余使用月数, en: The shortest remaining life in months }
      formula: MIN(MAP(assets, months_of_life_left))
      format: text
      method: { zh: 各项设备剩余使用月数的最小值, en: The least that any asset has left }
    outlived_assets:
      label: { zh: 剩余寿命短于租期的租赁物, en: Assets that the lease outlasts }
      formula: FILTER(UNIQUE(assets), COALESCE(months_of_life_left < term_months, FALSE()))
      format: text
      method:
        zh: 剩余使用月数已知且少于租赁期限的设备
        en: The assets whose remaining life is known, and shorter than the term

  rules:
    - code: asset.duplicate
      kind: hard
      severity: high
      name:
        zh: 租赁物没有重复列示
        en: No asset is listed twice
      each: DUPLICATES(assets)
      whenNone: pass
      holds: COUNT(ENTRIES()) <= 1
      needs: [asset_list]
      sideBySide: true
      title:
        zh: 设备重复列示：{label}
        en: "An asset is listed more than once: {label}"
      detail:
        zh: 编号为 {label} 的设备在清单中出现 {COUNT(ENTRIES()) | integer} 次，计算租赁物价值时只计一次。
        en: The asset numbered {label} appears {COUNT(ENTRIES()) | integer} times in the list. Asset value counts it once.
      advice:
        zh: 请核对铭牌和发票，并上传更正后的清单。
        en: Check its nameplate and invoice, and add the corrected list.

    - code: asset.value_coverage
      kind: hard
      severity: high
      name:
        zh: 租赁物价值 ÷ 融资金额不低于下限
        en: Asset value ÷ amount financed meets the threshold
      holds: asset_value_coverage >= least_asset_value_coverage
      needs: [asset_list, asset_values]
      title:
        zh: 租赁物价值 ÷ 融资金额低于下限
        en: Asset value ÷ amount financed is below the threshold
      detail:
        zh: 租赁物价值 {asset_value}，融资金额 {amount}，比值为 {asset_value_coverage}，低于 {least_asset_value_coverage}。
        en: Assets worth {asset_value} against {amount} financed give {asset_value_coverage}, below {least_asset_value_coverage}.
      advice:
        zh: 可降低融资金额，或追加租赁物。
        en: Finance less, or add assets to the lease.

    - code: asset.scrapped
      kind: hard
      severity: high
      name:
        zh: 租赁物中没有已报废的设备
        en: No asset is scrapped
      applies: OR(NOT(is_new), COUNT(scrapped_assets) > 0)
      holds: AND(COUNT(scrapped_assets) = 0, ALL(assets, condition <> ""))
      needs: [asset_list, asset_details]
      title:
        zh: 清单中有已报废或毁损的设备
        en: The list includes scrapped assets
      detail:
        zh: 清单注明已报废、毁损或处置的设备有 {COUNT(scrapped_assets) | integer} 项（{FIRST_FEW(scrapped_assets)}），租赁物价值中尚未扣除。
        en: "Assets that the list gives as scrapped, destroyed or disposed of: {COUNT(scrapped_assets) | integer} ({FIRST_FEW(scrapped_assets)}). Asset value still counts them."
      advice:
        zh: 请将其从清单中剔除，并上传更正后的清单。
        en: Take them off the list, and add the corrected list.

    - code: asset.structures
      kind: expert
      severity: high
      name:
        zh: 租赁物中的构筑物已经判断
        en: Any structure among the assets has been judged
      applies: COUNT(structures) > 0
      needs: [asset_list]
      title:
        zh: 清单中可能有构筑物
        en: The list may include structures
      detail:
        zh: 类别或名称像房屋或构筑物的有 {COUNT(structures) | integer} 项（{MAP(TAKE(structures, 5), COALESCE(name, label))}{IF(COUNT(structures) > 5, " 等", "")}）。这类财产未必能单独取回和处置。
        en: 'Entries whose category or name suggests a building or a structure: {COUNT(structures) | integer} ({MAP(TAKE(structures, 5), COALESCE(name, label))}{IF(COUNT(structures) > 5, " and others", "")}). Such things may not be recoverable or saleable on their own.'
      advice:
        zh: 请主审员判断其能否作为租赁物。
        en: A reviewer must judge whether they can be leased.

    - code: asset.title_papers
      kind: hard
      listedOnly: true
      severity: medium
      name:
        zh: 已提供租赁物的权属证明
        en: The assets' title papers are supplied
      applies: COUNT(assets) > 0
      holds: COUNT(MATERIALS("title_papers")) > 0
      needs: [asset_list]
      title:
        zh: 缺少租赁物的权属证明
        en: No title papers for the assets
      detail:
        zh: 材料中没有租赁物的发票、购置合同或其他权属证明。清单上的发票号码不能代替发票。
        en: The materials hold no invoices, purchase contracts or other title papers. An invoice's number in a list is not the invoice.
      advice:
        zh: 请企业补充权属证明。
        en: Ask the company for them.
      asksFor:
        zh: '{IF(is_new, "与供应商签订的购置合同", "租赁物的权属证明（购置合同、发票和付款凭证）")}'
        en: '{IF(is_new, "The purchase contracts with the suppliers", "Title papers for the assets: purchase contracts, invoices and proof of payment")}'

    - code: asset.untitled
      kind: hard
      severity: high
      name:
        zh: 每项租赁物都有发票或权属凭证
        en: Every asset has an invoice or other title paper
      applies: NOT(is_new)
      holds: AND(COUNT(untitled_assets) = 0, ALL(assets, COALESCE(title_papers, invoice) <> ""))
      needs: [asset_list, asset_details]
      title:
        zh: 部分租赁物没有权属凭证
        en: Some assets have no title papers
      detail:
        zh: 清单注明没有发票或权属凭证的设备有 {COUNT(untitled_assets) | integer} 项（{FIRST_FEW(untitled_assets)}）。
        en: "Assets that the list gives as having no invoice or title papers: {COUNT(untitled_assets) | integer} ({FIRST_FEW(untitled_assets)})."
      advice:
        zh: 请企业另行证明权属，或将其从清单中剔除。
        en: Ask for other proof of title, or take them off the list.

    - code: asset.appraisal_age
      kind: hard
      listedOnly: true
      severity: medium
      name:
        zh: 评估结论仍在有效期内
        en: The appraisal is recent enough
      applies: COUNT(appraised_assets) > 0
      holds: appraisal_age_months < most_appraisal_age_months
      needs: [asset_list, appraisal]
      title:
        zh: 评估结论已过期
        en: The appraisal is out of date
      detail:
        zh: 评估基准日为{MIN(MAP(appraised_assets, appraisal_date)) | date}，至评审基准日已满 {appraisal_age_months} 个月，月数上限为 {most_appraisal_age_months}。
        en: Its base date is {MIN(MAP(appraised_assets, appraisal_date)) | date}, {appraisal_age_months} months before the review date. The limit in months is {most_appraisal_age_months}.
      advice:
        zh: 请重新评估租赁物。
        en: Have the assets appraised again.
      asksFor:
        zh: 新的租赁物评估报告（现有评估的基准日为{MIN(MAP(appraised_assets, appraisal_date)) | date}，已过期）
        en: A new appraisal of the assets, since that as of {MIN(MAP(appraised_assets, appraisal_date)) | date} is out of date

    - code: asset.appraisal_premium
      kind: hard
      severity: medium
      name:
        zh: 评估增值率不高于上限
        en: The appraisal's premium over book value is within the limit
      applies: IF(is_new, ANY(appraised_assets, KNOWN(net_book_value)), COUNT(appraised_assets) > 0)
      holds: SUM(MAP(appraised_assets, appraised_value)) <= SUM(MAP(appraised_assets, net_book_value)) * (1 + most_appraisal_premium)
      needs: [asset_list, asset_details]
      title:
        zh: 评估价值明显高于账面净值
        en: The appraisal is far above book value
      detail:
        zh: 评估价值 {SUM(MAP(appraised_assets, appraised_value)) | money}，同一批设备的账面净值 {SUM(MAP(appraised_assets, net_book_value)) | money}，增值率高于 {most_appraisal_premium}。
        en: Assets appraised at {SUM(MAP(appraised_assets, appraised_value)) | money} have a net book value of {SUM(MAP(appraised_assets, net_book_value)) | money}, a premium above {most_appraisal_premium}.
      advice:
        zh: 请核对评估方法、重置价格和成新率，以及企业是否加速折旧。
        en: Check the appraiser's method, replacement prices and wear, and whether the company depreciates quickly.

    - code: asset.remaining_life
      kind: hard
      severity: medium
      name:
        zh: 租赁期限不超过租赁物的剩余寿命
        en: The term is within the assets' remaining life
      holds: IF(COALESCE(shortest_life >= term_months, FALSE()), TRUE(), AND(COUNT(outlived_assets) = 0, shortest_life >= term_months))
      needs: [asset_list, asset_details]
      title:
        zh: 租赁期限长于部分租赁物的剩余寿命
        en: The term outlasts some of the assets
      detail:
        zh: 租赁期限为 {term_months} 个月，剩余寿命不足的设备有 {COUNT(outlived_assets) | integer} 项（{FIRST_FEW(outlived_assets)}）。
        en: "Assets with less life left than the term of {term_months} months: {COUNT(outlived_assets) | integer} ({FIRST_FEW(outlived_assets)})."
      advice:
        zh: 可缩短租期，或更换这些设备。
        en: Shorten the term, or lease other assets in their place.
