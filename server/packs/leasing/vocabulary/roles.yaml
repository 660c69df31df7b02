roles:
  lessee:
    label: { zh: 承租人, en: Lessee }
    names: [承租人, 承租方, 承租企业, 承租单位, 承租主体, 申请人, 申请企业, lessee, applicant]
  guarantor:
    label: { zh: 担保人, en: Guarantor }
    names:
      [
        担保人,
        保证人,
        担保方,
        保证方,
        担保单位,
        担保企业,
        担保公司,
        担保主体,
        保证单位,
        保证企业,
        增信方,
        guarantor,
      ]
    topics: [担保, 保证, 增信, guarantee, guarantees, guaranteed, credit support]
  owner:
    label: { zh: 股东, en: Owner }
    names:
      [控股股东, 大股东, 实际控制人, 实控人, controlling shareholder, majority shareholder, sole shareholder]
    givesWay: true
  other:
    label: { zh: 其他, en: Other }

underReviewRole: lessee
