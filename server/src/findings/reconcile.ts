import type { CheckResult, FindingStatus } from "../platform/index.ts";

export interface EarlierFinding {
  identity: string;
  status: FindingStatus;
  /** True when a reviewer closed it, and not its own check. */
  closedByPerson: boolean;
  /** The hash of what its check read. */
  basis: string;
  /** True when a material that it cites has been replaced by one that cannot be read. */
  blinded: boolean;
}

export interface NewCheck {
  identity: string;
  result: CheckResult;
  basis: string;
}

export interface FindingChange {
  identity: string;
  /** "changed" is still open, on other figures. "kept" is as it was, whether open or closed. */
  change: "raised" | "reopened" | "resolved" | "changed" | "kept";
}

export const openStatuses: FindingStatus[] = ["todo", "awaiting_material", "to_review"];

function changeOf(finding: EarlierFinding, check: NewCheck | undefined): FindingChange["change"] {
  const open = openStatuses.includes(finding.status);

  const passed = check?.result === "pass" && !finding.blinded;
  if (passed) return open || finding.closedByPerson ? "resolved" : "kept";
  if (check?.result !== "issue") return "kept";

  const sameBasis = check.basis === finding.basis;
  if (open) return sameBasis ? "kept" : "changed";

  return finding.closedByPerson && sameBasis ? "kept" : "reopened";
}

/**
 * A finding is resolved only by its own check passing: one that did not run, could not tell, or could not read its material resolves
 * nothing. A reviewer's decision stands for as long as the figures that they saw.
 */
export function reconcile(earlier: EarlierFinding[], checks: NewCheck[]): FindingChange[] {
  const byIdentity = new Map(checks.map((check) => [check.identity, check]));
  const known = new Set(earlier.map(({ identity }) => identity));
  const raised = checks.filter(({ identity, result }) => result === "issue" && !known.has(identity));

  return [
    ...earlier.map((finding) => ({
      identity: finding.identity,
      change: changeOf(finding, byIdentity.get(finding.identity)),
    })),
    ...raised.map(({ identity }) => ({ identity, change: "raised" as const })),
  ];
}
