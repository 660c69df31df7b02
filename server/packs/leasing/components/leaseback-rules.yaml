id: leasing.leaseback
kind: rule_set
version: 1
title: { zh: 售后回租, en: Sale and leaseback }
effectiveFrom: "2026-01-01"
scope: { lease_type: [leaseback] }
dependencies: [leasing.assets]

body:
  metrics:
    asset_book_value:
      label: { zh: 租赁物账面净值, en: Net book value of the assets }
      formula: SUM(MAP(UNIQUE(assets), net_book_value))
      format: money
      method:
        zh: 各项设备的账面净值之和，重复列示的只计一次
        en: The sum of each asset's net book value, with each duplicate counted once

  rules:
    - code: leaseback.book_value
      kind: hard
      severity: high
      name:
        zh: 回租的融资金额不超过租赁物账面净值
        en: A leaseback finances no more than the assets' book value
      holds: asset_book_value >= amount
      needs: [asset_list, asset_details]
      title:
        zh: 融资金额超过租赁物账面净值
        en: The amount financed exceeds the assets' book value
      detail:
        zh: 租赁物账面净值 {asset_book_value}，低于融资金额 {amount}。据对金规〔2025〕25号的解读，售后回租按账面价值计价，融资不得超过租赁物价值。本项依据的是解读文章，未核对文件原文。
        en: The assets' net book value of {asset_book_value} is below the {amount} financed. Commentary on the Chinese regulator's 金规〔2025〕25号 says that a leaseback is valued on book value, and may not finance more. This check rests on that commentary, and not on the official text.
      advice:
        zh: 请对照文件原文确认是否适用；如适用，可降低融资金额，或追加租赁物。
        en: Confirm against the official text that it applies. If so, finance less, or add assets to the lease.
