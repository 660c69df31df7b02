import type { Evidence, FindingChange, Localized, Subject, Terms, View } from "@tieout/shared";
import type { Budget, PlanStep, Skill } from "@tieout/shared/components";
import type { Logger } from "pino";
import type { PublishedVersion } from "../../components/index.ts";
import type { Intake, Readings } from "../../facts/index.ts";
import type { Pack } from "../../packs/index.ts";
import type { Db, Project, Run, Tx } from "../../platform/index.ts";
import type { Supply } from "../../sources/index.ts";
import type { EarlierSubject } from "../apply-rule.ts";
import type { OpenSnapshot, Snapshots } from "../snapshots.ts";

/** The ids of the findings that a run changed in each way. */
export type Summary = Record<FindingChange, string[]>;

/** What a run needs from the features after it. */
export interface Downstream {
  adoptedTerms(db: Db | Tx, projectId: string): Promise<Terms>;
  subjectsOfFindings(db: Db, projectId: string): Promise<(EarlierSubject & { code: string; view: View })[]>;
  /** Gives all that it did, and the part of that which every member may see. */
  publishFindings(tx: Tx, run: Run): Promise<Record<View, Summary>>;
}

export interface Question {
  question: string;
  skill: Skill | null;
  subject: Partial<Subject>;
  /** What the rule gathered. */
  evidence: Evidence[];
  snapshot: OpenSnapshot;
  signal: AbortSignal;
}

/** A model that answers semantic rules. */
export interface Adviser {
  /** Changes whenever its answers might, so that the old ones are not reused. */
  version: string;
  answer(
    question: Question,
  ): Promise<{ result: "pass" | "issue" | "unknown"; opinion: Localized; evidence: Evidence[] }>;
}

export interface Workshop {
  db: Db;
  log: Logger;
  intake: Intake;
  readings: Readings;
  snapshots: Snapshots;
  supply: Supply;
  downstream: Downstream;
  /** Null when no model is set. */
  adviser: Adviser | null;
}

export interface Job<Executor extends PlanStep["executor"] = PlanStep["executor"]> {
  run: Run;
  project: Project;
  pack: Pack;
  /** The versions that the run froze. */
  parts: PublishedVersion[];
  budget: Budget;
  step: PlanStep & { executor: Executor };
  position: number;
  /** Aborted when the run is cancelled or out of time, and when the server shuts down. */
  signal: AbortSignal;
}

/** A file's reading, a source's records or a model's answer, with the number of the run that first had it. */
export type Used = { run: number } & (
  | { kind: "reading"; versionId: string; key: string }
  | {
      kind: "records";
      versionId: string;
      key: string;
      /** The versions of the card and its source. */
      componentIds: string[];
      readAt: string;
      failure: Localized | null;
    }
  | { kind: "answer"; code: string; view: View; key: string }
);

/** Every member reads the note and the error, so they speak of the members' view alone. */
export interface Outcome {
  /** A step that is `partial` or `skipped` lets the run go on. `waiting` ends it. */
  status: "done" | "partial" | "waiting" | "skipped";
  note: Localized;
  error?: Localized;
  inputHash: string;
  used?: Used[];
}

/**
 * An executor does its slow work first. It returns the writes that are committed with its step, under the
 * project's lock, so a step that a crash interrupts has written nothing. They give null to have the step run again.
 */
export type Commit = (tx: Tx) => Promise<Outcome | null>;

export interface Executor<Name extends PlanStep["executor"]> {
  /** True when the steps after it would mean nothing without it. If it fails, so does the run. */
  essential: boolean;
  /** True when its time counts against the run's budget. */
  metered: boolean;
  /** True when the steps after it need its writes before they begin. */
  leads?: true;
  /** True when it seldom waits. It is then worked before the previous step is committed, and shares that commit. */
  isQuick?(workshop: Workshop, job: Pick<Job<Name>, "parts" | "step">): boolean;
  execute(workshop: Workshop, job: Job<Name>): Promise<Commit>;
}

/** One note from the clauses that apply. */
export function noteOf(...clauses: (Localized | false)[]): Localized {
  const said = clauses.filter((clause) => clause !== false);
  return { zh: said.map(({ zh }) => zh).join("，"), en: said.map(({ en }) => en).join(", ") };
}
