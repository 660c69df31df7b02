export { type EarlierSubject, readIdentity } from "./apply-rule.ts";
export type { Summary } from "./executors.ts";
export { latestPublishedRun, type OpenSnapshot, type Snapshots } from "./snapshots.ts";
export { hasChangedSince, startRun } from "./start.ts";
export { briefly, evidenceShown, type WordedCheck, wordingOf } from "./stored-checks.ts";
