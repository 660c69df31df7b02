id: leasing.review
kind: plan
version: 2
title: { zh: 标准评审, en: Standard review }
effectiveFrom: "2026-01-01"
dependencies: [leasing.financial, leasing.assets]

body:
  steps:
    - key: sources
      executor: read_sources
      title: { zh: 读取数据源, en: Read the data sources }
    - key: read
      executor: read_materials
      title: { zh: 读取材料, en: Read the materials }
    - key: snapshot
      executor: take_snapshot
      title: { zh: 固定本次数据, en: Freeze the data }
    - key: financial
      executor: apply_rules
      ruleSet: leasing.financial
      title: { zh: 勾稽财务报表, en: Tie out the statements }
    - key: assets
      executor: apply_rules
      ruleSet: leasing.assets
      title: { zh: 核对租赁物, en: Check the leased assets }
    - key: findings
      executor: publish_findings
      title: { zh: 更新问题看板, en: Update the board }
    - key: wait
      executor: wait_for_input
      title: { zh: 确认有材料可查, en: See that there is something to check }
      until: OR(KNOWN(period), KNOWN(assets))
      waitsFor: { zh: 财务报表或租赁物清单, en: "Financial statements, or the list of leased assets" }
