auditReports:
  register: audit_opinions
  openings:
    [
      我们审计了,
      我们已审计,
      我们已审核,
      我们接受委托,
      我们获委聘,
      我们获委任,
      我们受聘,
      本核数师已审核,
      本核数师已审计,
      we have audited,
      we audited,
      we were engaged to audit,
    ]
  statements: [财务报表, 会计报表, 资产负债表, financial statements, balance sheet, balance sheets]
  otherAudits: [内部控制, internal control]
  opinions:
    disclaimer:
      headings:
        [
          无法表示意见,
          无法发表意见,
          不发表意见,
          不作出意见,
          disclaimer of opinion,
          disclaimer of opinion on the financial statements,
        ]
      phrases:
        [
          我们不对后附的,
          我们无法对上述,
          we do not express an opinion on the accompanying,
          we do not express an opinion on the financial statements,
          we do not express an opinion on the consolidated financial statements,
        ]
    adverse:
      headings: [否定意见, adverse opinion]
      phrases:
        [
          未能公允反映,
          未能在所有重大方面公允反映,
          没有按照企业会计准则,
          do not present fairly,
          do not give a true and fair view,
        ]
    qualified:
      headings: [保留意见, qualified opinion]
      phrases: ["我们认为,除", "in our opinion, except for"]
    unmodified:
      phrases:
        [
          公允反映了,
          公允地反映了,
          真实而中肯地反映,
          真实而公平地反映,
          真实公平地反映,
          present fairly,
          presents fairly,
          give a true and fair view,
        ]
  emphases:
    going_concern:
      headings:
        [
          与持续经营相关的重大不确定性,
          与持续经营有关的重大不确定性,
          有关持续经营的重大不确定性,
          与持续经营有关的重大不确定因素,
          material uncertainty related to going concern,
          material uncertainty relating to going concern,
          going concern uncertainty,
        ]
      phrases: [prepared assuming that the company will continue, prepared assuming the company will continue]
    other:
      headings: [强调事项, 强调事项段, emphasis of matter, emphasis of a matter]
  ends:
    [
      关键审计事项,
      其他信息,
      其他资料,
      管理层和治理层对财务报表的责任,
      key audit matters,
      critical audit matter,
      critical audit matters,
      other information,
    ]
