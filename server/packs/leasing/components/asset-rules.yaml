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
      title:
        zh: 租赁物价值 ÷ 融资金额低于下限
        en: Asset value ÷ amount financed is below the threshold
      detail:
        zh: 租赁物价值 {asset_value}，融资金额 {amount}，比值为 {asset_value_coverage}，低于 {least_asset_value_coverage}（示例阈值）。
        en: Assets worth {asset_value} against {amount} financed give {asset_value_coverage}, below {least_asset_value_coverage} (an example threshold).
      advice:
        zh: 可降低融资金额，或追加租赁物。
        en: Finance less, or add assets to the lease.
