export { type EarlierSubject, readIdentity } from "./apply-rule.ts";
export { hasChangedSince } from "./changes.ts";
export type { Downstream, Summary } from "./executors/executor.ts";
export { defaultPlan, glossaryOf, lineUp, needsOf, type Part, ruleSetOf } from "./line-up.ts";
export { type Reviewed, review } from "./review.ts";
export { latestPublishedRun, type OpenSnapshot, type Snapshots } from "./snapshots.ts";
export type { StartRun } from "./start.ts";
export { briefly, checksIn, evidenceShown, type WordedCheck, widest, wordingOf } from "./stored-checks.ts";
export { withExamplesMarked } from "./wording.ts";
