id: leasing.review
kind: plan
version: 2
title: { zh: 标准评审, en: Standard review }
effectiveFrom: "2026-01-01"
dependencies:
  - leasing.financial
  - leasing.completeness
  - leasing.ratios
  - leasing.warnings
  - leasing.construction
  - leasing.assets
  - leasing.leaseback
  - leasing.revenue
  - leasing.credit_support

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
    - key: completeness
      executor: apply_rules
      ruleSet: leasing.completeness
      title: { zh: 清点材料, en: See what is missing }
    - key: ratios
      executor: apply_rules
      ruleSet: leasing.ratios
      title: { zh: 计算财务比率, en: Work out the ratios }
    - key: warnings
      executor: apply_rules
      ruleSet: leasing.warnings
      title: { zh: 查找预警信号, en: Look for warning signs }
    - key: construction
      executor: apply_rules
      ruleSet: leasing.construction
      title: { zh: 核对未收回的工程款, en: Check unpaid construction work }
    - key: assets
      executor: apply_rules
      ruleSet: leasing.assets
      title: { zh: 核对租赁物, en: Check the leased assets }
    - key: leaseback
      executor: apply_rules
      ruleSet: leasing.leaseback
      title: { zh: 核对回租的账面价值, en: Check the leaseback's book value }
    - key: revenue
      executor: apply_rules
      ruleSet: leasing.revenue
      title: { zh: 核实收入, en: Verify revenue }
    - key: support
      executor: apply_rules
      ruleSet: leasing.credit_support
      title: { zh: 核对增信与或有事项, en: Check credit support and contingencies }
    - key: findings
      executor: publish_findings
      title: { zh: 更新问题看板, en: Update the board }
    - key: wait
      executor: wait_for_input
      title: { zh: 确认可供检查的材料, en: Confirm there are materials to check }
      until: OR(KNOWN(period), KNOWN(assets))
      waitsFor: { zh: 财务报表或租赁物清单, en: "Financial statements, or the list of leased assets" }
