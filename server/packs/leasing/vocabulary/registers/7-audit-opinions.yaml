audit_opinions:
  label: { zh: 审计意见, en: Audit opinions }
  fields:
    year:
      label: { zh: 审计年度, en: Year audited }
      type: number
    audit_opinion:
      label: { zh: 意见类型, en: Opinion }
      type: choice
      options:
        unmodified:
          label: { zh: 无保留意见, en: Unmodified }
          words: [标准无保留意见, 标准的无保留意见, 无保留, unqualified, clean]
        qualified: { label: { zh: 保留意见, en: Qualified }, words: [保留] }
        adverse: { label: { zh: 否定意见, en: Adverse }, words: [否定] }
        disclaimer: { label: { zh: 无法表示意见, en: Disclaimer }, words: [无法表示, 不发表意见] }
    audit_emphasis:
      label: { zh: 提请关注的事项, en: Matter emphasised }
      type: choice
      options:
        going_concern:
          label: { zh: 持续经营存在重大不确定性, en: Doubt about going concern }
          words: [持续经营, going concern]
        other: { label: { zh: 强调事项, en: Emphasis of matter } }
  identity: { by: likeness, name: year, values: [audit_opinion], isOnePerName: true }
