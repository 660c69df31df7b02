import { type FindingStatus, openStatuses, type View } from "@tieout/shared";
import type { CheckResult } from "../platform/index.ts";

export interface EarlierFinding {
  identity: string;
  view: View;
  status: FindingStatus;
  /** The hash of what its check read. */
  basis: string;
  /** The hash of what a reviewer saw, while their decision stands. */
  decidedOn: string | null;
  /** True when a material that it cites has been replaced by one that cannot be read. */
  blinded: boolean;
  /** True when a reviewer kept it for reviewers. */
  keptBack: boolean;
}

export interface NewCheck {
  identity: string;
  view: View;
  result: CheckResult;
  raises: boolean;
  basis: string;
  /** True when it cites a material that is for reviewers only. */
  citesRestricted?: boolean;
}

/** "changed" is still open, on other figures. "kept" is as it was, whether open or closed. */
type Change = "reopened" | "askedAgain" | "resolved" | "changed" | "kept";

export type Reconciled<Finding, Check> =
  | { change: "raised"; check: Check; finding?: undefined; released?: undefined }
  /** `released` when a finding for reviewers now follows from what every member sees. */
  | { change: Change; check: Check | undefined; finding: Finding; released: boolean };

/** An issue that would raise no new finding, since another covers it, still speaks for the one that it has. */
export function findsFault({ raises, result }: Pick<NewCheck, "raises" | "result">): boolean {
  return raises || result === "issue";
}

function changeOf(
  { status, basis, decidedOn, blinded }: EarlierFinding,
  check: NewCheck | undefined,
): Change {
  if (!check || check.result === "error") return "kept";
  if (check.basis === decidedOn) return "kept";

  const open = openStatuses.includes(status);
  if (check.result === "pass" && !blinded) return open || decidedOn !== null ? "resolved" : "kept";
  if (decidedOn !== null) return "askedAgain";
  if (!findsFault(check)) return "kept";

  if (!open) return "reopened";
  return check.basis === basis ? "kept" : "changed";
}

/**
 * A finding is resolved only by its own check passing. One that did not run, could not tell, or could not read its
 * material resolves nothing. A reviewer's decision stands for as long as the figures that they saw.
 *
 * The reviewers' view has only the checks that differ in it. Where both views raise, the members' finding serves
 * for both, unless the reviewers' check cites what only they may see.
 */
export function reconcile<Finding extends EarlierFinding, Check extends NewCheck>(
  earlier: Finding[],
  checks: Check[],
): Reconciled<Finding, Check>[] {
  const keyOf = (view: View, { identity }: { identity: string }) => `${view} ${identity}`;
  const raisedForAll = new Set(
    checks.filter(({ view, raises }) => view === "members" && raises).map(({ identity }) => identity),
  );
  const distinct = checks.filter(
    ({ view, identity, raises, citesRestricted }) =>
      view === "members" || citesRestricted || !raises || !raisedForAll.has(identity),
  );
  const checked = new Map(distinct.map((check) => [keyOf(check.view, check), check]));
  const known = new Set(earlier.map((finding) => keyOf(finding.view, finding)));

  const followed = earlier.map((finding) => {
    const shared = keyOf("members", finding);
    const check = checked.get(keyOf(finding.view, finding)) ?? checked.get(shared);
    const released = check?.view === "members" && check.raises && !known.has(shared);
    if (released) known.add(shared);

    // The members never saw why it was closed, so it cannot reach them closed.
    const change =
      released && !finding.keptBack && finding.decidedOn !== null ? "askedAgain" : changeOf(finding, check);
    return { change, check, finding, released };
  });

  const raised = distinct.filter((check) => check.raises && !known.has(keyOf(check.view, check)));

  return [...followed, ...raised.map((check) => ({ change: "raised" as const, check }))];
}
