id: leasing.screening
kind: plan
version: 1
title: { zh: 立项初筛, en: Screening }
effectiveFrom: "2026-01-01"
scope: { stage: [screening] }
dependencies:
  - leasing.financial
  - leasing.completeness_screening
  - leasing.ratios
  - leasing.warnings
  - leasing.construction
  # These have no step. The report names their figures.
  - leasing.assets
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
      ruleSet: leasing.completeness_screening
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
    - key: findings
      executor: publish_findings
      title: { zh: 更新问题看板, en: Update the board }
    - key: wait
      executor: wait_for_input
      title: { zh: 确认可供检查的材料, en: Confirm there are materials to check }
      until: KNOWN(period)
      waitsFor: { zh: 财务报表, en: Financial statements }
