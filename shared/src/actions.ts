/** What a member may be allowed to do in a project. The server's policy decides who may. */
export type Action =
  | "project.read"
  | "project.change"
  | "members.manage"
  | "material.change"
  | "fact.rule"
  | "fact.choose"
  | "terms.adopt"
  | "run.start"
  | "finding.work"
  | "finding.close"
  | "comment.write"
  | "audience.set"
  | "report.draft"
  | "document.write"
  | "suggestion.decide"
  | "section.confirm"
  | "report.export";
