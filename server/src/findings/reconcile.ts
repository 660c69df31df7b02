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
}

export interface NewCheck {
  identity: string;
  view: View;
  result: CheckResult;
  raises: boolean;
  basis: string;
}

/** "changed" is still open, on other figures. "kept" is as it was, whether open or closed. */
type Change = "reopened" | "askedAgain" | "resolved" | "changed" | "kept";

export type Reconciled<Finding, Check> =
  | { change: "raised"; check: Check; finding?: undefined; released?: undefined }
  /** `released` when a finding for reviewers now follows from what every member sees. */
  | { change: Change; check: Check | undefined; finding: Finding; released: boolean };

function changeOf(
  { status, basis, decidedOn, blinded }: EarlierFinding,
  check: NewCheck | undefined,
): Change {
  const open = openStatuses.includes(status);

  if (check?.result === "pass" && !blinded) return open || decidedOn !== null ? "resolved" : "kept";
  if (!check?.raises) return "kept";

  if (open) return check.basis === basis ? "kept" : "changed";
  if (decidedOn === null) return "reopened";
  return check.basis === decidedOn ? "kept" : "askedAgain";
}

/**
 * A finding is resolved only by its own check passing. One that did not run, could not tell, or could not read its
 * material resolves nothing. A reviewer's decision stands for as long as the figures that they saw.
 *
 * The reviewers' view has only the checks that differ in it. One raises a finding of its own unless the members' does.
 */
export function reconcile<Finding extends EarlierFinding, Check extends NewCheck>(
  earlier: Finding[],
  checks: Check[],
): Reconciled<Finding, Check>[] {
  const keyOf = (view: View, { identity }: { identity: string }) => `${view} ${identity}`;
  const checked = new Map(checks.map((check) => [keyOf(check.view, check), check]));
  const known = new Set(earlier.map((finding) => keyOf(finding.view, finding)));

  const followed = earlier.map((finding) => {
    const shared = keyOf("members", finding);
    const check = checked.get(keyOf(finding.view, finding)) ?? checked.get(shared);
    const released = check?.view === "members" && check.raises && !known.has(shared);
    if (released) known.add(shared);

    // The members never saw why it was closed, so it cannot reach them closed.
    const change = released && finding.decidedOn !== null ? "askedAgain" : changeOf(finding, check);
    return { change, check, finding, released };
  });

  const raised = checks.filter((check) => {
    const isSharedToo = check.view === "reviewers" && checked.get(keyOf("members", check))?.raises;
    return check.raises && !isSharedToo && !known.has(keyOf(check.view, check));
  });

  return [...followed, ...raised.map((check) => ({ change: "raised" as const, check }))];
}
