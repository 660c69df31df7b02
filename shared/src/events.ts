import type { View } from "./audience.ts";
import type { FindingStatus, Outcome, Severity } from "./findings.ts";
import type { Description } from "./guidance.ts";

/** What can happen in a project, with the detail that its event carries. */
export type Happening =
  | { type: "project.created" }
  | { type: "project.changed"; name: string; company: string }
  | { type: "project.profiled"; profile: Record<string, string>; planKey: string | null }
  | { type: "member.changed"; role: "manager" | "reviewer" | "viewer"; owner: boolean; exporter: boolean }
  | { type: "member.removed" }
  | { type: "material.added" | "material.replaced"; file: string }
  | { type: "material.read"; file: string }
  | { type: "material.kept" | "material.withdrawn" | "material.restored"; file: string }
  | { type: "material.described"; file: string; changes: Description }
  | { type: "material.joined" | "material.separated"; file: string }
  | { type: "material.linked" | "material.unlinked" | "material.refreshed"; file: string }
  | { type: "material.shared"; view: View }
  | { type: "party.changed"; name: string; role: string; aliases: string[] }
  | { type: "party.removed"; name: string }
  | { type: "fact.ruled"; file: string; made: string[]; ended: string[]; reason: string }
  | { type: "fact.chosen" | "fact.unchosen"; file: string; figure: string | null; reason: string }
  | { type: "register.changed"; register: string; entries: number }
  | { type: "terms.adopted"; version: number }
  | { type: "run.queued" | "run.progressed" | "run.finished"; run: number }
  | { type: "finding.raised" | "finding.resolved" | "finding.reopened" | "finding.changed"; run: number }
  | { type: "finding.askedAgain"; run: number }
  | { type: "finding.written" | "finding.edited" }
  | {
      type: "finding.moved";
      from: FindingStatus;
      to: FindingStatus;
      reason: string | null;
      outcome?: Outcome;
    }
  | { type: "finding.answered"; answer: string }
  | { type: "finding.supplied"; materialId: string; versionId: string; file: string }
  | { type: "finding.rated"; severity: Severity }
  | { type: "finding.shared"; view: View }
  | { type: "finding.assigned"; ownerId: string | null }
  | { type: "board.exported"; findings: number; hash: string }
  | { type: "comment.added" | "comment.edited" | "comment.withdrawn" }
  | { type: "report.requested" | "report.drafted" }
  | { type: "report.exported"; hash: string }
  | { type: "suggestion.made" | "suggestion.reconsidered" }
  | { type: "suggestion.accepted" | "suggestion.rejected"; suggestionId: string }
  | { type: "section.confirmed"; epoch: number; contentHash: string }
  | { type: "section.unlocked"; epoch: number; reason: string };

export type ProjectEvent = Happening & {
  /** Counts from 1 in each project, in the order of commits. */
  number: number;
  subjectId: string;
  /** Null when Tieout itself acted. */
  actorId: string | null;
  at: string;
};
